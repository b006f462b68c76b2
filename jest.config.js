module.exports = {
  // tests/engines needs two more browsers, and has a command of its own.
  roots: ["tests/rules", "tests/play", "tests/cli", "tests/browser"],
  transform: {
    "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", isolatedModules: true, rootDir: "." } }],
    "node_modules.*\\.m?js$": "./tests/support/esm.js",
  },
  transformIgnorePatterns: ["node_modules.(?!hucre|@exodus)"],
  setupFiles: ["./tests/support/seed.js"],
  // Generous, since a slow computer is no failure. Speed is measured by "npm run bench".
  testTimeout: 180_000,
  // A browser needs about a core and a half.
  maxWorkers: "50%",
};
