// What axe-core finds that is serious, in a page or a frame.

const { source } = require("axe-core");

async function seriousIn(frame) {
  await frame.evaluate(source);
  const { violations } = await frame.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

module.exports = { seriousIn };
