// Finds a Chrome, Edge or Chromium on this computer.

const fs = require("node:fs");
const path = require("node:path");

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const ON_MAC = ["Google Chrome", "Microsoft Edge", "Chromium"];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

const within = (folders, names) =>
  folders.filter(Boolean).flatMap((folder) => names.map((name) => path.join(folder, name)));

const firstFound = (files) => files.find((file) => file && fs.existsSync(file));

const findOnPath = (...names) => firstFound(within((process.env.PATH ?? "").split(path.delimiter), names));

function findBrowser() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;
  if (CHROME_PATH && !fs.existsSync(CHROME_PATH)) {
    console.error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
    process.exit(2);
  }
  return firstFound([
    CHROME_PATH,
    findOnPath(...ON_PATH),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], ON_WINDOWS),
    require("playwright-core").chromium.executablePath(),
  ]);
}

module.exports = { findBrowser, findOnPath };
