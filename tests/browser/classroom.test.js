const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { gradebookOf } = require("../support/hunch");
const { withPreview } = require("../support/suite");

const excel = withPreview();

const nameBox = () => excel.pane.getByLabel("Your name");

async function playTwoGames() {
  await excel.set({ Rounds: 1, High: 30 });
  await excel.start("Number Game", 7);
  await excel.play(10, 7);
  await nameBox().fill("=Ada");
  await nameBox().press("Enter");
  await nameBox().waitFor({ state: "detached" });
  await excel.start("Word Game", 1);
  await excel.play("joy", "happy");
}

test("a game is reviewed in the pane, and with Coach on the board", async () => {
  await excel.set({ Coach: "On", Guesses: 3 });
  await excel.start("Number Game", 7);
  await excel.play(2, 1, 7);
  const review = await excel.pane.getByRole("region", { name: "Review" }).innerText();
  expect(review).toMatch(/2\s+21 → 18\s+10\s+33 → 28 → 16%/);
  expect(review).toContain("1 (ruled out)");
  expect(review).toContain("Halving always finds 0 to 20 in 5 guesses");
  expect((await excel.table("Hunch_NumberCoach"))[0]).toEqual(["21 → 18 left. Best: 10. Chance: 33 → 16%"]);
});

test("the name is asked for once", async () => {
  await excel.start("Number Game", 7);
  expect(await nameBox().count()).toBe(0);
  await excel.play(7);
  expect(await nameBox().count()).toBe(1);
  await excel.start("Number Game", 7);
  await excel.play(7);
  expect(await nameBox().count()).toBe(0);
});

test("the Report is up to date, and a saved workbook is graded", async () => {
  await excel.switches({ apostropheShows: true });
  await playTwoGames();
  expect(await excel.cell("PlayerName")).toBe("=Ada");
  expect(Object.fromEntries(await excel.table("Hunch_ReportNumber", 7))).toMatchObject({
    Games: 1,
    Wins: 1,
    "Best streak": 1,
  });
  expect(await excel.table("Hunch_ReportLatest", 7)).toEqual([["2 of 3, Novice", 66]]);

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  await excel.saveAsXlsx(path.join(folder, "ada.xlsx"));
  expect(await gradebookOf(folder)).toMatchObject([
    { Player: "=Ada", Games: 1, Wins: 1, "Word score": 2, Rating: "Novice", Flags: 0 },
  ]);
  fs.rmSync(folder, { recursive: true });
});

test("Prepare for students empties the log, the name and the marks for good, hides the bank, and keeps its words and the settings", async () => {
  await playTwoGames();
  await excel.byHand((book) => void book.getSheetByName("Game Log").insertColumnBefore(2));
  await excel.onSheet("Word Bank", (sheet) => sheet.showSheet().activate());
  await excel.button("Prepare for students", excel.pane).click();
  await excel.told("Save a copy first");
  await excel.button("Clear the games", excel.pane).click();
  await excel.told("ready to hand out");
  expect(await excel.table("WordOutput")).toEqual([]);
  expect(await excel.sheets()).toContain("Word Bank (hidden)");

  await excel.open(await excel.save());
  await excel.start("Number Game");
  const bank = await excel.table("Hunch_WordBank");
  expect([await excel.log(), bank.length, bank.filter((row) => row[4])]).toEqual([[], 20, []]);
  expect(await Promise.all(["PlayerName", "Wins", "High"].map(excel.cell))).toEqual(["", 0, 30]);
});

test("a workbook of format 1 opens whole, and its open game goes on", async () => {
  await excel.open(require("../workbooks/format-1.json"));
  expect([await excel.pane.getByRole("alert").count(), await excel.prompt(excel.pane)]).toEqual([
    0,
    expect.stringContaining("Guess 3 of 5"),
  ]);
  const before = await excel.log();
  await excel.guess(7, excel.pane);
  await excel.settled();
  expect(await excel.log()).toMatchObject([
    ...before,
    { Player: "Sample player", Guesses: "10 → Too high; 4 → Too low; 7 → Correct!" },
  ]);
  expect([await excel.cell("Wins"), await excel.cell("Losses"), (await excel.table("Standings")).length]).toEqual([
    3, 1, 2,
  ]);
});
