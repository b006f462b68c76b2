// play.html: what it loads before a first guess, and how soon it answers one on a slow processor.

const { gzipSync } = require("node:zlib");
const { linkAt } = require("../tests/support/links");
const starter = require("../assets/packs/starter.json");

const SLOWDOWN = 4;
const GUESSES = 20;
/** Lets the last response, and then the typed guess, finish drawing. */
const PAUSE = 300;

/** Runs in the page. Times from the next key press until the response is in the page and laid out. */
function timeNextKey() {
  window.timed = new Promise((resolve) => {
    let start;
    addEventListener("keydown", () => (start = performance.now()), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    observer.observe(document.querySelector(".status"), { childList: true, subtree: true });
  });
}

async function timeGuess(page, text) {
  await page.waitForTimeout(PAUSE);
  await page.keyboard.type(text);
  await page.evaluate(timeNextKey);
  await page.waitForTimeout(PAUSE);
  await page.keyboard.press("Enter");
  return page.evaluate(() => window.timed);
}

async function measure(browser, address, begin, guessAt) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".png") || bodies.push(response.body()));
  await page.goto(address);
  await begin?.(page);
  await page.getByLabel("Your guess").focus();
  const size = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
  page.removeAllListeners("response");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = [];
  for (let index = 0; index < GUESSES; index++) times.push(await timeGuess(page, guessAt(index)));
  await page.close();
  times.sort((one, other) => one - other);
  return [`${(size / 1000).toFixed(1)} KB`, ...[times[GUESSES / 2], times.at(-1)].map((ms) => `${ms.toFixed(0)} ms`)];
}

async function widenRange(page) {
  await page.getByText("Settings").click();
  await page.getByLabel("High").fill("1000000000");
  await page.getByLabel("Guesses", { exact: true }).fill("30");
  await page.getByRole("button", { name: "Start a new game" }).click();
  await page.getByText("Guess 1 of 30").waitFor();
}

async function giveName(page) {
  await page.getByLabel("Your name").fill("Pupil A");
  await page.keyboard.press("Enter");
}

async function pageRows(browser, url) {
  const homework = linkAt(url, { inputs: { Rounds: 20 }, words: starter.slice(0, 20) });
  return [
    ["Free play", ...(await measure(browser, `${url}play.html`, widenRange, String))],
    ["A homework of 20 words", ...(await measure(browser, homework, giveName, (index) => `wrong ${index}`))],
  ];
}

module.exports = { pageRows };
