// Loads modules of src/, so that the benchmark's homeworks, codes and records are made as Hunch makes them.

const fs = require("node:fs");
const ts = require("typescript");

const compilerOptions = { module: "commonjs", target: "es2022" };

exports.loadSource = (...names) => {
  require.extensions[".ts"] = (module, file) =>
    module._compile(ts.transpileModule(fs.readFileSync(file, "utf8"), { compilerOptions }).outputText, file);
  return Object.assign({}, ...names.map((name) => require(`../src/${name}.ts`)));
};
