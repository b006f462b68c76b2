// Runs the hunch command, and measures its time and its peak memory.

const { hunch } = require("../tests/support/hunch");

const REPORT_MEMORY =
  "--import=data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

exports.measured = (args, cwd) => {
  const begun = performance.now();
  const { status, stderr } = hunch(args, { cwd, env: { ...process.env, NODE_OPTIONS: REPORT_MEMORY }, maxBuffer: 1e8 });
  const kilobytes = Number(stderr.trim().split("\n").at(-1));
  return {
    status,
    time: `${((performance.now() - begun) / 1000).toFixed(1)} s`,
    memory: `${Math.round(kilobytes / 1024)} MB`,
  };
};
