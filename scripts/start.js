// "npm start": sideloads into desktop Excel where there is one, and runs the preview elsewhere.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const { install } = require("./ready");

const TEMPORARY_WORKBOOK = `
The workbook that has opened is temporary: the next "npm start" deletes it, with whatever Ctrl+S saved there.
To keep your games, choose File > Save As, and put it in a folder of your own.`;

function hasDesktopExcel() {
  if (process.platform === "darwin") {
    return ["", os.homedir()].some((root) => fs.existsSync(`${root}/Applications/Microsoft Excel.app`));
  }
  return process.platform === "win32" && spawnSync("reg", ["query", "HKCR\\Excel.Application"]).status === 0;
}

if (hasDesktopExcel()) {
  install();
  const cli = require.resolve("office-addin-debugging/cli.js");
  // Without --no-debug, Windows stops to ask for a debugger.
  const words = [cli, "start", "manifest.xml", "--no-debug", ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, words, { stdio: "inherit" });
  if (status === 0) console.error(TEMPORARY_WORKBOOK);
  process.exitCode = status ?? 1;
} else {
  console.error("There is no desktop Excel on this computer, so here is the preview.");
  process.argv.splice(2, Infinity, "preview");
  require("./hunch");
}
