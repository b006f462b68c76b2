const { availableParallelism } = require("node:os");

module.exports = {
  // tests/engines needs two more browsers, and has a command of its own. Its files run in turn, since two that start
  // together can pick the same X display.
  roots: ["tests/rules", "tests/play", "tests/addin", "tests/cli", "tests/browser"],
  transform: {
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", isolatedModules: true, rootDir: "." } }],
    "node_modules.*\\.m?js$": "./tests/support/esm.js",
  },
  transformIgnorePatterns: ["node_modules.(?!hucre|@exodus)"],
  setupFiles: ["./tests/support/seed.js"],
  // A global is slow to look up from inside a test's sandbox, and these are looked up for every cell.
  sandboxInjectedGlobals: ["Array", "Math", "Number", "Object", "String"],
  // Generous, since a slow computer is no failure. Speed is measured by "npm run bench".
  testTimeout: 180_000,
  // A browser can keep more than a core busy, but it also waits: two cores still carry two workers.
  maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
};
