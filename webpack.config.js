// Builds the add-in into dist/. "--env url=https://example.org/hunch/" says where it will be hosted.

const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const { ContextReplacementPlugin } = require("webpack");
const { manualFiles } = require("./scripts/manual");
const { sizeBudget } = require("./scripts/sizeBudget");
const { config } = require("./package.json");

const LOCAL_URL = `https://localhost:${config.dev_server_port}/`;

/** Types are checked by "npm run typecheck". */
const typeScript = {
  test: /\.tsx?$/,
  loader: "ts-loader",
  options: { transpileOnly: true, compilerOptions: { noEmit: false } },
};

/** What every build of the project has in common. */
const common = {
  context: __dirname,
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  module: {
    rules: [typeScript, { test: /\.css$/, use: [CssPlugin.loader, "css-loader"] }],
  },
  performance: false,
  stats: "errors-warnings",
};

function hostedUrl(given = LOCAL_URL) {
  const url = URL.canParse(given) && new URL(given);
  if (url && url.protocol === "https:" && !url.search && !url.hash) {
    return url.href.replace(/\/?$/, "/").replaceAll("&", "&amp;");
  }
  console.error(`url must be an HTTPS folder, such as https://example.org/hunch/, and "${given}" is not.`);
  process.exit(2);
}

/** Rewrites the manifest or the home page for the address at which it will be hosted. */
function addressedTo(url) {
  const base = hostedUrl(url);
  return (text) => text.toString().replaceAll(LOCAL_URL, () => base);
}

/** The page that plays from a link has these files to itself. */
const isOfPage = (file) => /^play(\.html$|\/|$)/.test(file);

/** For everything that the page loads before a first guess, however it starts. */
const PAGE_BUDGET = 40_000;

/** Each way to start, by its chunk, with its name in src/web/starts and src/web/games. */
const STARTS = { free: "free", numberHomework: "number", wordHomework: "words" };

const inSource = (file) => path.resolve(__dirname, "src", file);

/** A layer has its own copy of each file that it imports, with only the parts that it uses, and its own list of games. */
const startLayer = (layer) => [
  { test: inSource(`web/starts/${layer}`), layer },
  { issuerLayer: layer, resolve: { alias: { [inSource("games/list.ts")]: inSource(`web/games/${layer}.ts`) } } },
];

/** Built apart from the add-in, so that it carries only its own games, and only what it uses of each library. */
function webPage({ folder = "dist", isProduction = true }) {
  const budgets = Object.fromEntries(Object.keys(STARTS).map((chunk) => [`play + ${chunk}`, PAGE_BUDGET]));
  return {
    ...common,
    name: "page",
    mode: isProduction ? "production" : "development",
    devtool: isProduction ? false : "source-map",
    entry: { play: "./src/web/index.ts" },
    // Webpack minifies only the styles that it reads itself.
    experiments: { css: true },
    module: {
      rules: [
        { ...typeScript, sideEffects: false },
        ...Object.values(STARTS).flatMap(startLayer),
        { test: inSource("web/standing.ts"), layer: "standing" },
      ],
    },
    output: {
      path: path.resolve(__dirname, folder),
      filename: "play/[name].[contenthash:8].js",
      publicPath: "",
      clean: { keep: (file) => !isOfPage(file) },
    },
    optimization: isProduction
      ? {
          minimize: { html: false },
          mangleExports: "size",
          moduleIds: "size",
          splitChunks: false,
        }
      : {},
    plugins: [
      new HtmlPlugin({ template: "src/web/play.html", filename: "play.html", minify: false }),
      // None of the page's games has a panel of its own.
      new ContextReplacementPlugin(/[\\/]games$/, false, /^$/),
      isProduction && sizeBudget(budgets, { counted: /\.(js|css)$/, page: "play.html" }),
    ],
  };
}

function addIn({ url, folder = "dist", isProduction = true }) {
  const page = (name, filename = `${name}.html`) =>
    new HtmlPlugin({ template: "src/ui/page.html", filename, chunks: [name], minify: false });
  return {
    ...common,
    mode: isProduction ? "production" : "development",
    devtool: isProduction ? false : "source-map",
    entry: { taskpane: "./src/taskpane/index.tsx", dialog: "./src/dialog/index.tsx" },
    // Office caches hard, so a changed script gets a new name.
    output: { path: path.resolve(__dirname, folder), filename: "[name].[contenthash:8].js", clean: { keep: isOfPage } },
    optimization: isProduction
      ? // Only scripts are minified. Minified styles would lose their fallbacks for older browsers.
        { minimize: { html: false, xml: false, css: false }, mangleExports: "size", moduleIds: "size" }
      : {},
    plugins: [
      page("taskpane"),
      page("dialog"),
      new CssPlugin({ filename: "[name].[contenthash:8].css" }),
      new CopyPlugin({
        patterns: [
          { from: "assets/icons/*.png", to: "assets/[name][ext]" },
          ...manualFiles,
          { from: "site/{index.html,*.css}", to: "[name][ext]", transform: addressedTo(url) },
          { from: "manifest.xml", transform: addressedTo(url) },
        ],
      }),
      isProduction && sizeBudget({ taskpane: 40_000, dialog: 20_000 }),
    ],
  };
}

/** Excel on the web fetches the manifest from 127.0.0.1, and the icons from localhost, for a page of its own. */
const devServer = {
  host: "127.0.0.1",
  port: config.dev_server_port,
  allowedHosts: ["localhost", "127.0.0.1"],
  headers: { "Access-Control-Allow-Origin": "*" },
  client: { webSocketURL: { hostname: "localhost" } },
  static: false,
};

const overHttps = async () => ({
  server: { type: "https", options: await require("office-addin-dev-certs").getHttpsServerOptions() },
});

module.exports = async (env, { mode }) => [
  {
    ...addIn({ url: env.url, isProduction: mode !== "development" }),
    devServer: env.WEBPACK_SERVE ? { ...devServer, ...(await overHttps()) } : undefined,
  },
  webPage({ isProduction: mode !== "development" }),
];

Object.assign(module.exports, { common, addIn, webPage, addressedTo, devServer });
