// Builds what the hunch command needs into build/: the add-in, the preview and the command itself.

const path = require("node:path");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const { BannerPlugin } = require("webpack");
const { common, addIn, webPage } = require("./webpack.config");
const { dependencies } = require("./package.json");

const into = (folder, filename) => ({ path: path.resolve(__dirname, "build", folder), filename, clean: true });

const unminified = { ...common, mode: "production", optimization: { minimize: false, concatenateModules: false } };

module.exports = [
  { ...addIn({ folder: "build/addin" }), name: "addin" },
  webPage({ folder: "build/addin" }),
  {
    // Minified, Univer draws a blank page.
    ...unminified,
    name: "preview",
    entry: "./preview/main.ts",
    output: into("preview", "preview.js"),
    plugins: [new HtmlPlugin({ template: "preview/index.html" }), new CssPlugin()],
  },
  {
    ...unminified,
    name: "cli",
    target: "node20",
    entry: "./cli/main.ts",
    output: into("cli", "hunch.js"),
    externalsType: "commonjs",
    externals: Object.keys(dependencies),
    module: { ...common.module, parser: { javascript: { createRequire: false } } },
    plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, entryOnly: true })],
  },
];
