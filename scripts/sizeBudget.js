// A webpack plugin that fails the build when a page loads too much JavaScript at its start.

const { gzipSync } = require("node:zlib");

/** `budgets` has the most gzipped bytes for each entry. */
exports.sizeBudget = (budgets) => (compiler) => {
  compiler.hooks.emit.tap("sizeBudget", (compilation) => {
    for (const [name, budget] of Object.entries(budgets)) {
      const scripts = compilation.entrypoints
        .get(name)
        .getFiles()
        .filter((file) => file.endsWith(".js"));
      const size = scripts.reduce((total, file) => total + gzipSync(compilation.assets[file].source()).length, 0);
      if (size > budget) {
        compilation.errors.push(new Error(`${name} loads ${size} bytes gzipped; its budget is ${budget}.`));
      }
    }
  });
};
