// Lets Jest load the libraries that come only as ES modules.

const { transpileModule } = require("typescript");

const compilerOptions = { module: "commonjs", target: "es2022" };

exports.process = (source) => ({
  code: transpileModule(source, { compilerOptions, fileName: "library.js" }).outputText,
});
