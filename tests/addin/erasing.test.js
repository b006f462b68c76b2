// What a start, a finish and Repair may erase, and what they must leave.

const { withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

const NOTE = "my note";
const COACH = "Hunch_NumberCoach";
const REPORT = "Hunch_Report";

/** Types a note in a table's first column, leaving `gap` rows beneath its last. */
const noteBeneath = (name, gap = 0) => book.fill(name, [[NOTE]], book.table(name).length + gap);
const sheetOf = (name) => book.named(name).sheet.title;
const deleteRowOf = (name) => book.deleteRows(sheetOf(name), book.named(name).area.row);

async function playWithCoach() {
  book.set({ Coach: "On" });
  await player.start("Number", 7);
  for (const guess of [1, 2, 7]) await player.play(guess);
}

describe("a start and a finish", () => {
  test.each([
    ["NumberOutput", 8],
    [COACH, 1],
    [REPORT, 1],
    [REPORT, 50],
  ])("leave a note under %s, after a gap of %i", async (name, gap) => {
    await player.winNumberGame();
    noteBeneath(name, gap);
    await player.winNumberGame();
    expect(book.valuesOn(sheetOf(name))).toContain(NOTE);
  });

  test("leave a note in a column that was inserted among a table's own", async () => {
    await player.winNumberGame();
    book.insertColumns("Number Game", book.named("NumberOutput").area.column + 1);
    book.fill("NumberOutput", [["Guess 1 of 5", NOTE]]);
    await player.winNumberGame();
    expect(book.valuesOn("Number Game")).toContain(NOTE);
  });

  test("clear all of a long game, across an inserted row and a reload", async () => {
    book.set({ Coach: "On", High: 100, Guesses: 50 });
    await player.start("Number", 40);
    for (let guess = 1; guess <= 40; guess++) await player.play(guess);
    book.insertRows("Number Game", book.named("NumberOutput").area.row + 5, 2);
    book.set({ Coach: "Off" });
    await player.reload();
    await player.winNumberGame();
    expect(book.table("NumberOutput")).toHaveLength(1);
    expect(book.table(COACH)).toEqual([]);
  });
});

describe("Repair", () => {
  beforeEach(playWithCoach);

  test.each(["Number Game", "Standings", "Game Log"])("puts a deleted %s back in its place", async (title) => {
    const titles = book.titles();
    book.deleteSheet(title);
    await player.repair();
    expect(book.titles()).toEqual(titles);
  });

  test("leaves an undamaged board and the Report as they are", async () => {
    ["NumberOutput", COACH, REPORT].forEach((name) => noteBeneath(name));
    const [board, report] = ["Number Game", "Report"].map(book.valuesOn);
    book.deleteSheet("Standings");
    await player.repair();
    expect(book.valuesOn("Number Game")).toEqual(board);
    expect(book.valuesOn("Report")).toEqual(report);
  });

  test("puts back the drop-downs of a board that it does not redraw", async () => {
    const changes = (await player.batchesOf(() => player.repair())).flat(2);
    expect(changes).toContainEqual(expect.objectContaining({ kind: "validation", at: { name: "Coach" } }));
  });

  test.each(["Number Game", "High", "Response", "Start Game"])("puts back the text “%s”", async (text) => {
    const before = book.valuesOn("Number Game");
    const row = book.find("Number Game").rows.find((cells) => cells?.includes(text));
    row[row.indexOf(text)] = "";
    await player.repair();
    expect(book.valuesOn("Number Game")).toEqual(before);
    expect(player.notices()).toBe("The boards are repaired.");
  });

  test.each([
    ["NumberOutput", 0],
    [COACH, 0],
    [COACH, 4],
    ["WordOutput", 0],
    ["Standings", 0],
    [REPORT, 0],
    [REPORT, 40],
  ])("sets aside a damaged board with a note under %s, after a gap of %i", async (name, gap) => {
    const title = sheetOf(name);
    noteBeneath(name, gap);
    book.deleteName(`Hunch_${title.replace(" Game", "")}Layout`);
    await player.repair();
    expect(book.valuesOn(`${title} (old)`)).toContain(NOTE);
  });

  test.each(["NumberOutput", REPORT])("sets nothing aside after the first row of %s is deleted", async (name) => {
    deleteRowOf(name);
    await player.repair();
    expect(player.notices()).toBe("The boards are repaired.");
  });
});

describe("the last game", () => {
  test("is put back after Ctrl+Z, with a notice", async () => {
    await player.winNumberGame();
    book.undo();
    await player.start();
    expect(player.notices()).toContain("put it back");
  });

  test("does not come back to a Game Log that was deleted", async () => {
    await player.winNumberGame();
    book.deleteSheet("Game Log");
    await player.repair();
    await player.reload();
    await player.start();
    expect(book.log()).toEqual([]);
  });

  test("does not come back when every game's row was deleted", async () => {
    await player.winNumberGame();
    await player.winNumberGame();
    book.rearrange("Game Log", () => []);
    await player.start();
    expect(book.log()).toEqual([]);
  });
});
