const js = require("@eslint/js");
const office = require("eslint-plugin-office-addins");
const globals = require("globals");
const typescript = require("typescript-eslint");

/** Data goes one way, so each folder of src/ may import only the folders before it. */
const LAYERS = ["games", "wordLists", "records", "boards", "prompts", "play", "workbook", "ui", "dialog", "taskpane"];
const FIRST_WITH_CATALOG = LAYERS.indexOf("play");

const layerRules = LAYERS.map((layer, index) => {
  const later = [...LAYERS.slice(index + 1), "preview", "cli"].map((folder) => `${folder}/`);
  const regex = `^(\\.\\./)+(${[...later, ...(index < FIRST_WITH_CATALOG ? ["catalog$"] : [])].join("|")})`;
  return {
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex, message: "See docs/architecture.md for the layers." }] },
      ],
      "no-restricted-globals": [
        "error",
        ...(layer === "workbook" ? [] : [{ name: "Excel", message: "Only src/workbook calls Excel." }]),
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
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { "office-addins": office },
    rules: {
      ...Object.fromEntries(Object.keys(office.rules).map((rule) => [`office-addins/${rule}`, "error"])),
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "All chance comes from RANDBETWEEN." },
      ],
    },
  },
  ...layerRules,
  // Reading other people's files means looking for control characters.
  { files: ["src/wordLists/*.ts"], rules: { "no-control-regex": "off" } },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  {
    files: ["tests/**/*.js", "bench/*.js", "scripts/pictures.js"],
    languageOptions: { globals: { ...globals.jest, ...globals.browser, Excel: "readonly" } },
  },
);
