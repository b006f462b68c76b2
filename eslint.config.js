const js = require("@eslint/js");
const office = require("eslint-plugin-office-addins");
const imports = require("eslint-plugin-import-x");
const globals = require("globals");
const typescript = require("typescript-eslint");

/** Data goes one way, so each folder of src/ may import only the folders before it. */
const LAYERS = [
  "core",
  "log",
  "xlsx",
  "wordLists",
  "games",
  "play",
  "save",
  "classroom",
  "markbook",
  "ui",
  "web",
  "workbook",
  "addin",
  "teach",
  "excel",
  "dialog",
  "taskpane",
];

const message = "See docs/architecture.md for the layers.";

const importsOf = (folders) => ({ regex: `^(\\.\\./)+(${[...folders, "preview", "cli"].join("|")})(/|$)`, message });

const ONE_GAME = { regex: "/games/", message: "Shared code knows the games only through their list." };

const layerRules = LAYERS.map((layer, index) => {
  // The page is a host of its own, so the add-in takes nothing from it.
  const patterns = [importsOf([...LAYERS.slice(index + 1), "web"]), ONE_GAME];
  return {
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": [
        "error",
        ...(layer === "excel" ? [] : [{ name: "Excel", message: "Only src/excel calls Excel." }]),
      ],
    },
  };
});

module.exports = typescript.config(
  { ignores: ["dist/", "build/"] },
  js.configs.recommended,
  { rules: { curly: ["error", "multi-line"], eqeqeq: "error" } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    plugins: { "import-x": imports },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [imports.createNodeResolver({ extensions: [".ts", ".tsx"] })],
    },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { "office-addins": office },
    rules: {
      ...Object.fromEntries(Object.keys(office.rules).map((rule) => [`office-addins/${rule}`, "error"])),
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Chance comes from RANDBETWEEN, or on the page from crypto." },
      ],
    },
  },
  ...layerRules,
  {
    // A game's own components are built from the shared ones, and know no more of the add-in than those do.
    files: ["src/games/**/*.tsx"],
    rules: { "no-restricted-imports": ["error", { patterns: [importsOf(LAYERS.slice(LAYERS.indexOf("ui") + 1))] }] },
  },
  {
    // These say which games the page has.
    files: ["src/web/games/*.ts", "src/web/freeGames.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: [importsOf(LAYERS.slice(LAYERS.indexOf("web") + 1))] }] },
  },
  { files: ["src/web/**"], rules: { "no-restricted-globals": ["error", "Excel", "Office"] } },
  // Reading other people's files means looking for control characters.
  { files: ["src/{wordLists,classroom}/*.ts"], rules: { "no-control-regex": "off" } },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  {
    files: ["tests/**/*.js", "bench/*.js", "scripts/pictures.js"],
    languageOptions: { globals: { ...globals.jest, ...globals.browser, Excel: "readonly" } },
  },
);
