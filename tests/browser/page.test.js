// play.html, at the size of a small phone.

const { gzipSync } = require("node:zlib");
const { seriousIn } = require("../support/axe");
const { launchBrowser, startServer } = require("../support/browser");
const { answerTo, linkAt } = require("../support/links");
const { Preview } = require("../support/preview");

let server, url, browser, context, page, problems;

beforeAll(async () => {
  ({ server, url } = await startServer());
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser?.close();
  server?.kill();
});
beforeEach(async () => {
  problems = [];
  context = await browser.newContext({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  context.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  context.on("weberror", (error) => problems.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page = await context.newPage();
});
afterEach(async () => {
  await context.close();
  expect(problems).toEqual([]);
});

const button = (name, tab = page) => tab.getByRole("button", { name, exact: true });
const told = (text, tab = page) => tab.getByText(text).first().waitFor();
const stored = () => page.evaluate(() => ({ ...localStorage }));
const savedHomework = async () => JSON.parse(Object.entries(await stored()).find(([key]) => key.endsWith(".save"))[1]);

/** With no click first: the box must have the keyboard already. */
async function guess(text, tab = page) {
  await tab.locator("#guess:focus").waitFor();
  await tab.keyboard.type(text);
  await tab.keyboard.press("Enter");
}

async function answer(times = 1, tab = page) {
  for (let left = times; left > 0; left--) await guess(answerTo(await tab.locator(".clues").innerText()), tab);
}

async function begin(name, choice = "Start Game") {
  await page.getByLabel("Your name").fill(name);
  await button(choice).click();
}

test("free play starts at once, and keeps its game, settings and statistics", async () => {
  await page.goto(`${url}play.html`);
  await told("between 0 and 20");
  expect(await page.getByLabel("Your guess").getAttribute("inputmode")).toBe("numeric");
  await page.getByText("Settings").click();
  await page.getByLabel("Low").fill("-1");
  await page.getByLabel("High").fill("-1");
  await button("Start a new game").click();
  await told("between -1 and -1");
  await page.reload();
  expect(await page.getByLabel("Your guess").getAttribute("inputmode")).toBe("text");
  await guess("-1");
  await told("You win");
  expect(await seriousIn(page)).toEqual([]);
  await page.reload();
  await page.getByText("Statistics").click();
  await told("100%");
  await button("Words").click();
  await told("Round 1 of 5");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator("[data-theme=dark]").waitFor();
  expect(await seriousIn(page)).toEqual([]);
});

test("a pupil learns the words, plays through a reload, and gets the code again later", async () => {
  await page.goto(linkAt(url, { handIn: "https://forms.example/?answer=HUNCH" }));
  await button("Start Game").click();
  expect(await seriousIn(page)).toEqual([]);
  await begin("Ann", "Learn the words first");
  await told("la natation");
  expect(await seriousIn(page)).toEqual([]);
  await button("Hide them and ask me").click();
  await answer();
  await button("Back to the homework").click();
  await button("Start Game").click();
  await told("Round 1 of 3");
  await answer();
  await page.reload();
  await told("Round 2 of 3");
  await button("Pause").click();
  await button("Resume").waitFor();
  expect(await button("Learn the words first").count()).toBe(0);
  await button("Resume").click();
  await button("I don’t know").click();
  await answer(2);
  await told("8 of 9 points. This attempt counts.");
  const code = await page.getByLabel("Your result").inputValue();
  expect(code).toMatch(/^HUNCH\w+$/);
  expect(await seriousIn(page)).toEqual([]);
  await button("Practise my misses").click();
  await told("0 of 1 word learnt");
  await answer();
  await told("All learnt!");
  await page.reload();
  expect(await page.getByLabel("Your result").inputValue()).toBe(code);
});

test("with the keyboard up, the clue, the box and the response are in view", async () => {
  await page.goto(linkAt(url));
  await begin("Ann");
  await page.setViewportSize({ width: 360, height: 330 });
  await answer();
  for (const typed of ["xxxxx", "yyyyy"]) {
    for (const part of [".clues div:last-child", "#guess", ".status p"]) {
      const { y, height } = await page.locator(part).boundingBox();
      expect({ part, isTopInView: y >= 0, isBottomInView: y + height <= 331 }).toEqual({
        part,
        isTopInView: true,
        isBottomInView: true,
      });
    }
    await guess(typed);
  }
});

test("two tabs share one first attempt", async () => {
  const other = await context.newPage();
  // This tab hears nothing from the first, as when a phone has put it to sleep.
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [other, page]) await tab.goto(linkAt(url));
  await other.getByLabel("Your name").fill("Ann");
  await begin("Ann");
  await answer();
  await button("Start Game", other).click();
  await told("Round 2 of 3", other);
  await answer(1, other);
  await told("Round 3 of 3");
  expect((await savedHomework()).attempts).toHaveLength(1);
});

test("Not you? starts afresh, and the first pupil's attempt waits", async () => {
  await page.goto(linkAt(url));
  await begin("Ann");
  await answer();
  await button("Pause").click();
  await button("Not you?").click();
  await begin("Ben");
  await answer(3);
  await told("This attempt counts.");
  await button("Close").click();
  await button("Not you?").click();
  await begin("ann");
  await told("Round 2 of 3");
});

test("blocked storage is warned of, and the homework plays on", async () => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.goto(linkAt(url));
  await told("closing the page would lose it");
  await begin("Ann");
  await answer(3);
  await told("9 of 9 points");
});

test("a save that cannot be read is kept until it is discarded", async () => {
  await page.goto(`${url}play.html`);
  await told("Guess 1 of 5");
  await page.evaluate(() => localStorage.setItem("hunch.Number.save", "{"));
  await page.reload();
  await guess("3");
  await told("cannot be read");
  expect((await stored())["hunch.Number.save"]).toBe("{");
  await button("Discard it").click();
  expect((await savedHomework()).match.moves).toEqual([3]);
});

test("a cut link says so, and a new link is followed with its text as text", async () => {
  await page.goto(linkAt(url).slice(0, -3));
  await told("This link was cut short or changed");
  const markup = "<img src=x>";
  await page.goto(linkAt(url, { title: markup, inputs: { Rounds: 1 }, words: [["chat", markup]] }));
  await begin(markup);
  await page.locator(".clues").waitFor();
  expect(await page.getByText(markup).count()).toBe(3);
  expect(await page.locator("img").count()).toBe(0);
});

const SEVENS = { game: "Number", inputs: { Low: 7, High: 7, Guesses: 1 }, words: [], games: 2, learn: false };

test.each([
  ["free play", () => `${url}play.html`, []],
  ["a number homework", () => linkAt(url, SEVENS), ["Start Game"]],
  ["a word homework", () => linkAt(url), ["Start Game"]],
  ["learning the words", () => linkAt(url), ["Learn the words first", "Hide them and ask me"]],
])("%s fetches under 40 KB, gzipped, before its first guess", async (_, address, choices) => {
  const bodies = [];
  // Nothing waits for the icon on the tab.
  page.on("response", (response) => response.url().endsWith(".png") || bodies.push(response.body()));
  await page.goto(address());
  if (choices.length > 0) await page.getByLabel("Your name").fill("Ann");
  for (const choice of choices) await button(choice).click();
  await page.locator("#guess:focus").waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(40_000);
});

test("a browser that cannot inflate opens a link too", async () => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(linkAt(url));
  await begin("Ann");
  await told("Round 1 of 3");
});

test("a link that unpacks to megabytes is refused", async () => {
  await page.goto(linkAt(url, { title: " ".repeat(5_000_000) }));
  await told("holds more than a homework can");
});

test("a homework is finished with the connection lost after its first guess", async () => {
  await page.goto(linkAt(url));
  await begin("Ann");
  const marking = page.waitForEvent("requestfinished", (request) => request.url().includes("standing"));
  await answer();
  await marking;
  await context.setOffline(true);
  await answer(2);
  expect(await page.getByLabel("Your result").inputValue()).toMatch(/^HUNCH\w+$/);
});

test("a script that does not arrive is said to be missing", async () => {
  await page.route(/free\.\w+\.js/, (route) => route.abort());
  await page.goto(`${url}play.html`);
  expect(await page.getByRole("main").innerText()).toContain("Check your connection");
  expect(problems.splice(0)).toEqual([expect.stringContaining("Failed to load")]);
});

test("a number homework is one attempt of several games", async () => {
  await page.goto(linkAt(url, SEVENS));
  await begin("Ann");
  await guess("7");
  expect(await seriousIn(page)).toEqual([]);
  await button("Next game").click();
  await told("Game 2 of 2");
  await guess("7");
  await told("2 of 2 points. This attempt counts.");
});

test("the add-in's dialog, which has the same components, has nothing serious either", async () => {
  const excel = await Preview.launch(browser, url, { reducedMotion: "reduce" });
  await excel.setUp();
  await excel.ribbon("Word Game");
  await excel.box().waitFor();
  const dialog = excel.page.frames().find((frame) => frame.url().includes("dialog.html"));
  expect(await seriousIn(dialog)).toEqual([]);
  await excel.page.context().close();
});
