// Gets a checkout ready, doing only what it lacks: packages always, and "build", "browser" and "engines" when asked.
// It needs nothing but Node, and reports on standard error, so that a command's own output stays clean.

const { spawnSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

const ROOT = path.join(__dirname, "..");
const inRoot = (...parts) => path.join(ROOT, ...parts);

/** What each part of build/ is made from. */
const SHARED_SOURCES = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "webpack.config.js",
  "webpack.package.js",
];
const SOURCES = {
  addin: ["src", "assets", "site", "manifest.xml", "docs", "scripts/manual.js"],
  preview: ["preview"],
  cli: ["cli", "src"],
};

function run(commandLine) {
  // Settings such as --global, from an npm that called us, are not meant for our own install.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location|json)$/i.test(name)),
  );
  const { status } = spawnSync(commandLine, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`"${commandLine}" failed.`);
    process.exit(status ?? 1);
  }
}

function install() {
  const { packages } = JSON.parse(fs.readFileSync(inRoot("package-lock.json"), "utf8"));
  const isInstalled = (name) => {
    const file = inRoot("node_modules", name, "package.json");
    return (
      fs.existsSync(file) &&
      JSON.parse(fs.readFileSync(file, "utf8")).version === packages[`node_modules/${name}`].version
    );
  };
  if (Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every(isInstalled)) return;
  console.error("Installing packages. This takes a minute or two, once.");
  run("npm ci --ignore-scripts --legacy-peer-deps --include=dev --no-dry-run --no-audit --no-fund --loglevel=error");
}

function fingerprint(sources) {
  const filesIn = (source) =>
    fs.statSync(inRoot(source)).isDirectory()
      ? fs
          .readdirSync(inRoot(source))
          .sort()
          .flatMap((name) => filesIn(path.join(source, name)))
      : [source];
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(inRoot(file)));
  return hash.digest("hex");
}

function build(parts = Object.keys(SOURCES)) {
  for (const part of parts) {
    const stamp = inRoot("build", `${part}.stamp`);
    const wanted = fingerprint([...SHARED_SOURCES, ...SOURCES[part]]);
    if (fs.existsSync(inRoot("build", part)) && fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === wanted) {
      continue;
    }
    console.error(`Building the ${part}…`);
    const configs = part === "addin" ? "addin page" : part;
    run(`node node_modules/webpack/bin/webpack.js --config webpack.package.js --config-name ${configs}`);
    fs.writeFileSync(stamp, wanted);
  }
}

const isRootOnDebian =
  process.getuid?.() === 0 &&
  fs.existsSync("/etc/debian_version") &&
  /^ID=debian$/m.test(fs.readFileSync("/etc/os-release", "utf8"));

const aptInstall = (packages) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages} fonts-liberation fonts-dejavu-core`;

function browser() {
  const { findBrowser } = require("./findBrowser");
  if (findBrowser()) return;
  console.error(
    `No Chrome, Edge or Chromium was found, and CHROME_PATH is not set. Installing ${isRootOnDebian ? "Debian's" : "Playwright's"} Chromium.`,
  );
  run(isRootOnDebian ? aptInstall("chromium") : "node node_modules/playwright-core/cli.js install --no-shell chromium");
}

function engines() {
  const { findOnPath } = require("./findBrowser");
  if (
    ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => findOnPath(name)) &&
    findOnPath("firefox-esr", "firefox")
  ) {
    return;
  }
  const packages = "webkit2gtk-driver xvfb xauth firefox-esr";
  if (isRootOnDebian) return run(aptInstall(packages));
  console.error(`These tests need Linux, with WebKitGTK's driver and Firefox. On Debian, install: ${packages}`);
  process.exit(2);
}

module.exports = { install, build, run };

if (require.main === module) {
  install();
  if (process.argv.includes("build")) build();
  if (process.argv.includes("browser")) browser();
  if (process.argv.includes("engines")) engines();
}
