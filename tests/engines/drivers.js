// WebKit and Firefox, each behind the few calls that a journey needs.

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { createServer } = require("node:net");
const { setTimeout: sleep } = require("node:timers/promises");
const puppeteer = require("puppeteer-core");
const { findOnPath } = require("../../scripts/findBrowser");

const SIZE = { width: 1366, height: 768 };

/** WebDriver's codes for keys that have no character. */
const KEYS = { Enter: "\uE007", Escape: "\uE00C", ArrowUp: "\uE013" };

const envIn = (home) => ({ ...process.env, HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, through plain WebDriver, on a screen of its own. */
async function webKit(home) {
  const port = await freePort();
  const words = ["-a", "-s", "-screen 0 1600x1000x24", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  // With no graphics card, WebKit's compositor now and then crashes in Mesa's software driver.
  const env = { ...envIn(home), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  // Detached, so that the screen, the driver and the browser can be ended as one group.
  const driver = spawn("xvfb-run", words, { env, detached: true, stdio: "ignore" });
  const endDriver = () => process.kill(-driver.pid);
  async function post(route, body) {
    const answer = await fetch(`http://127.0.0.1:${port}/session${route}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const isListening = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
  while (driver.exitCode === null && !(await isListening())) await sleep(100);
  const { sessionId } = await post("", { capabilities: {} }).catch((error) => (endDriver(), Promise.reject(error)));
  const send = (route, body) => post(`/${sessionId}/${route}`, body);
  const perform = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
  const type = (text) =>
    perform(
      "key",
      [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
    );
  await send("window/rect", SIZE);
  return {
    goto: (url) => send("url", { url }),
    evaluate: (expression) => send("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      perform("pointer", [
        { type: "pointerMove", x, y },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ]),
    type,
    press: (key) => type(KEYS[key]),
    close: () => (endDriver(), once(driver, "exit")),
  };
}

async function firefox(home) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findOnPath("firefox-esr", "firefox"),
    env: envIn(home),
    defaultViewport: SIZE,
    // No name resolves, so none of its background traffic can leave.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.trr.mode": 5 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

module.exports = { webKit, firefox };
