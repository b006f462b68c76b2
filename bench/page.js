// play.html: what it loads before a first guess, and how soon it answers one on a slow processor.

const { gzipSync } = require("node:zlib");
const { linkAt } = require("../tests/support/links");
const starter = require("../assets/packs/starter.json");

const SLOWDOWN = 4;
const GUESSES = 20;
/** Lets the last response finish drawing, as it would while the next guess is typed. */
const PAUSE = 1000;

/** Runs in the page. From Enter until the response is in the page and laid out. */
function timeGuess(text) {
  const box = document.getElementById("guess");
  box.value = text;
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    observer.observe(document.querySelector(".status"), { childList: true, subtree: true });
    box.form.requestSubmit();
  });
}

async function measure(browser, address, begin, guessAt) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".png") || bodies.push(response.body()));
  await page.goto(address);
  await begin?.(page);
  await page.getByLabel("Your guess").waitFor();
  const size = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
  page.removeAllListeners("response");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = [];
  for (let index = 0; index < GUESSES; index++) {
    await page.waitForTimeout(PAUSE);
    times.push(await page.evaluate(timeGuess, guessAt(index)));
  }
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
