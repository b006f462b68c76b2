// Starts the browser and the preview's server.

const { spawn } = require("node:child_process");
const path = require("node:path");
const { chromium } = require("playwright-core");
const { findBrowser } = require("../../scripts/findBrowser");

const HUNCH = path.join(__dirname, "../../build/cli/hunch.js");

/** No name but loopback resolves, so nothing in the browser can reach an outside host. */
const launchBrowser = () =>
  chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });

/** Runs the preview on a free port, and gives its process and URL. */
function startServer(command = HUNCH) {
  const server = spawn(process.execPath, [command, "preview"], {
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  return new Promise((resolve, reject) => {
    server.once("exit", (code) => reject(new Error(`The preview ended with code ${code}.`)));
    server.stdout.once("data", (text) => resolve({ server, url: /http:\S+/.exec(text)[0] }));
  });
}

module.exports = { HUNCH, launchBrowser, startServer };
