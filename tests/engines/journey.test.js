// Excel for Mac runs add-ins in WebKit, and Excel on the web in any browser. One journey shows that Hunch works there too.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { startServer } = require("../support/browser");
const { firefox, webKit } = require("./drivers");
const { handsOn } = require("./hands");

describe.each([
  ["WebKit", webKit],
  ["Firefox", firefox],
])("in %s", (_, launch) => {
  let server, url, home, hands;

  beforeAll(async () => {
    ({ server, url } = await startServer());
    home = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
    hands = handsOn(await launch(home));
  });
  afterAll(async () => {
    server.kill();
    await hands?.close();
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  beforeEach(async () => {
    await hands.goto(`${url}?fresh&laptop`);
    await hands.click("Set up the boards");
    await hands.told("The boards are ready");
  });
  afterEach(async () => {
    const requests = await hands.run(() =>
      [window, frames.taskpane].flatMap((page) =>
        page.performance.getEntriesByType("resource").map(({ name }) => name),
      ),
    );
    expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
  });

  const nextDraws = (...draws) => hands.run((given) => void window.preview.host.nextDraws.push(...given), draws);

  async function start(game, ...draws) {
    await nextDraws(...draws);
    await hands.click(game, "none");
  }

  async function valuesAt(address) {
    await hands.settled();
    return hands.inExcel(async (context, [sheet, cells]) => {
      const range = context.workbook.worksheets.getItem(sheet).getRange(cells).load("values");
      await context.sync();
      return JSON.parse(JSON.stringify(range.values));
    }, address.split("!"));
  }

  test("every game is played and logged", async () => {
    await hands.inExcel(async ({ workbook: { names } }) => {
      for (const name of ["Rounds", "PlayerCount"]) names.getItem(name).getRange().getCell(0, 0).values = [[2]];
    });
    await start("Number Game", 7);
    await hands.guess("10", "Too high");
    await hands.guess("7", "You win");
    await hands.click("Close", "dialog");

    await start("Word Game", 1, 1);
    await hands.guess("happy", "Round 2");
    await hands.guess("cross", "Synonym");
    await hands.guess("aggressive", "Practise my misses");
    await hands.click("Practise my misses", "dialog");
    await hands.guess("aggressive", "Play again");
    await hands.click("Close", "dialog");

    await start("Multiplayer", 25, 62);
    await hands.guess("25", "Player 2");
    await hands.guess("62", "Play again");
    await hands.click("Close", "dialog");

    await start("Teams", 1, 1);
    await hands.guess("oops", "Blue, for 2 points");
    await hands.press("ArrowUp");
    await hands.told("2 points to Blue!", "dialog");
    await hands.click("Quit", "dialog");
    await hands.click("Quit the game", "dialog");
    await hands.told("1st", "dialog");

    const logged = (await valuesAt("Game Log!C2:C12")).flat().filter(Boolean);
    expect([...new Set(logged)]).toEqual(["Number", "Word", "Practice", "Multiplayer", "Teams"]);
  });

  test("a notice leaves the focused button in view", async () => {
    await start("Number Game", 7);
    await hands.guess("7", "You win");
    await hands.click("Close", "dialog");
    await hands.click("Teach");
    await hands.told("No homework yet");
    await hands.click("More");
    await hands.click("Repair the boards");
    await hands.told("The boards are repaired");
    const inView = await hands.run(() => {
      const page = frames.taskpane.document;
      const { x, y, width, height } = page.activeElement.getBoundingClientRect();
      return page.elementFromPoint(x + width / 2, y + height / 2).textContent;
    });
    expect(inView).toBe("Repair the boards");
  });

  test("a list is brought in, set as homework, done and marked", async () => {
    const { click, guess, run, told, type } = hands;
    await click("Teach");
    await told("No homework yet");
    await click("Word lists");
    await click("Paste your own");
    for (const line of ["le cahier;exercise book", "le stylo (m);pen"]) {
      await type(line).then(() => hands.press("Enter"));
    }
    await click("Add the list");
    await told("Added 2 words");

    await click("Set homework");
    await click("Set the homework");
    await click("Make a workbook");
    await click("Your name");
    await type("Pupil A");
    await nextDraws(1, 1);
    await click("Start Game");
    await guess("cahier", "Round 2");
    await guess("crayon", "Letters");
    await guess("stylo", "5 of 6 points. This attempt counts.");

    // A browser's own windows for files are out of a driver's reach, so the file is handed over within the page.
    await run(() => {
      HTMLAnchorElement.prototype.click = function () {
        void fetch(this.href).then(async (saved) => (window.handedIn = await saved.arrayBuffer()));
      };
    });
    await click("Save as .xlsx", "none");
    await hands.until(() => window.handedIn !== undefined);
    await click("Back to the last workbook", "none");
    await click("Teach");
    await click("Add hand-ins");
    await told("Pick the workbooks");
    await run(() => {
      const { document: page, DataTransfer, File, Event } = frames.taskpane;
      const [picker, picked] = [page.querySelector("[type=file][multiple]"), new DataTransfer()];
      picked.items.add(new File([window.handedIn], "a.xlsx"));
      picker.files = picked.files;
      picker.dispatchEvent(new Event("change"));
    });
    await told("Added 1 hand-in");
    expect(await valuesAt("Marks!A4:B4")).toEqual([["Pupil A", 0.83]]);
  });
});
