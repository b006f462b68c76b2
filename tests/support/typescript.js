// Lets a script that Jest does not run require Hunch's TypeScript.

const fs = require("node:fs");
const ts = require("typescript");

const compilerOptions = { module: "commonjs", target: "es2022" };

require.extensions[".ts"] = (module, file) =>
  module._compile(ts.transpileModule(fs.readFileSync(file, "utf8"), { compilerOptions }).outputText, file);
