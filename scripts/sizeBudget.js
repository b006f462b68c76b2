// A webpack plugin that fails the build when a page loads too much at its start.

const { gzipSync } = require("node:zlib");

/**
 * `budgets` has the most gzipped bytes for each entry, or for an entry and the chunks that it goes on to fetch, joined
 * by " + ". `counted` picks the files that count, and `page` is one more.
 */
exports.sizeBudget =
  (budgets, { counted = /\.js$/, page } = {}) =>
  (compiler) => {
    compiler.hooks.emit.tap("sizeBudget", (compilation) => {
      for (const [names, budget] of Object.entries(budgets)) {
        const fetched = names.split(" + ").flatMap((name) => compilation.namedChunkGroups.get(name).getFiles());
        const files = [...new Set(fetched)].filter((file) => counted.test(file)).concat(page ?? []);
        const size = files.reduce((total, file) => total + gzipSync(compilation.assets[file].source()).length, 0);
        if (size > budget) {
          compilation.errors.push(new Error(`${names} loads ${size} bytes gzipped; its budget is ${budget}.`));
        }
      }
    });
  };
