// Runs the hunch command, and measures its time and its peak memory.

const { spawnSync } = require("node:child_process");
const { HUNCH } = require("../tests/support/browser");

const REPORT_MEMORY =
  "--import=data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** On Linux a process's peak starts at its parent's size, so a small process comes between this one and the command. */
const GO_BETWEEN =
  "process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' }).status ?? 1";

exports.measured = (args, cwd) => {
  const begun = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["-e", GO_BETWEEN, "--", REPORT_MEMORY, HUNCH, ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  const kilobytes = Number(stderr.trim().split("\n").at(-1));
  return {
    status,
    time: `${((performance.now() - begun) / 1000).toFixed(1)} s`,
    memory: `${Math.round(kilobytes / 1024)} MB`,
  };
};
