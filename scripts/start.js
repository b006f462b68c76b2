// "npm start": sideloads into desktop Excel where there is one, and runs the preview elsewhere.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const { install } = require("./ready");

function hasDesktopExcel() {
  if (process.platform === "darwin") {
    return ["", os.homedir()].some((root) => fs.existsSync(`${root}/Applications/Microsoft Excel.app`));
  }
  return process.platform === "win32" && spawnSync("reg", ["query", "HKCR\\Excel.Application"]).status === 0;
}

if (hasDesktopExcel()) {
  install();
  const cli = require.resolve("office-addin-debugging/cli.js");
  const { status } = spawnSync(process.execPath, [cli, "start", "manifest.xml", ...process.argv.slice(2)], {
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
} else {
  console.error("There is no desktop Excel on this computer, so here is the preview.");
  process.argv.splice(2, Infinity, "preview");
  require("./hunch");
}
