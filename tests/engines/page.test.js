// An iPhone's browser is WebKit. One homework shows that play.html works there, and in Firefox.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { startServer } = require("../support/browser");
const { answerTo, linkAt } = require("../support/links");
const { firefox, webKit } = require("./drivers");
const { handsOn } = require("./hands");

test.each([
  ["WebKit", webKit],
  ["Firefox", firefox],
])("in %s, a homework is played from its link, through a reload", async (_, launch) => {
  const { server, url } = await startServer();
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  let hands;
  try {
    hands = handsOn(await launch(home));
    const told = (words) => hands.until((text) => document.body.innerText.includes(text), words);
    async function enter(box, text) {
      await hands.until((id) => document.activeElement.id === id, box);
      await hands.type(text);
      await hands.press("Enter");
    }
    await hands.goto(linkAt(url));
    await enter("name", "Ann");
    for (const round of [1, 2, 3]) {
      await told(`Round ${round} of 3`);
      await hands.goto("about:blank");
      await hands.goto(linkAt(url));
      const clues = await hands.until(() => document.querySelector(".clues")?.innerText);
      await enter("guess", answerTo(clues));
    }
    await told("9 of 9 points");
    expect(await hands.until(() => document.querySelector("textarea")?.value)).toMatch(/^HUNCH/);
  } finally {
    server.kill();
    await hands?.close();
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
});
