// What people do to the Game Log: they undo, sort, filter, edit and reset it, and hand the workbook out.

const { gradeLog } = require("../../src/classroom/grading");
const { GAMES } = require("../../src/games");
const { readLog } = require("../../src/log/rows");
const { prepareForStudents } = require("../../src/teach/commands");
const { resetScores } = require("../../src/teach/scores");
const { gameOf, withPlayer } = require("../support/player");
const { describeEachGame } = require("../support/threeGames");

let player, book;
withPlayer((...given) => ([player, book] = given));

const theirRow = (number, result) => [
  number,
  46000,
  "Number",
  "Cy",
  result,
  0,
  3,
  1,
  "1 → Too low",
  "",
  `gtheirs${number}`,
  "1 of 1",
  1,
];
const numbers = () => book.log().map((row) => row["No."]);

describeEachGame(
  () => player,
  ({ guesses, results, start }) => {
    test.each([{}, { filterShields: true }, { filterShields: true, filterInTable: true }])(
      "goes beneath rows that are out of order and filtered, with %j",
      async (switches) => {
        const theirs = [theirRow(3, "Lost"), theirRow(1, "Lost (quit)"), theirRow(2, "Lost (quit)")];
        book.switches = switches;
        await start();
        book.fill("GameLog", theirs);
        book.filter("Game Log", [2, 3, 4, 5, 6]);
        await player.play(...guesses);
        const rows = book.table("GameLog");
        expect(rows.slice(0, 3)).toEqual(theirs);
        expect(rows.slice(3).map((row) => [row[0], row[4]])).toEqual(results.map((result, at) => [4 + at, result]));
      },
    );
  },
);

describe("a filter", () => {
  test("is left as it is by opening the pane", async () => {
    book.filter("Game Log", [1]);
    await player.reload();
    expect(book.find("Game Log").hiddenRows).toEqual([1]);
  });

  test("that Excel will not clear holds up only the log's own row, and is named", async () => {
    book.switches.refusedChange = "clear filter";
    book.filter("Game Log", [1]);
    await player.winNumberGame();
    expect(player.notices()).toContain("A filter on the sheet “Game Log” is in the way");
    book.filter("Game Log", undefined);
    await player.settle();
    expect(book.results()).toEqual(["Won"]);
  });

  test("need not be told of by Excel", async () => {
    book.switches.refusedChange = "see filters";
    await player.reload();
    await player.winNumberGame();
    expect(book.results()).toEqual(["Won"]);
  });

  test("on the standings does not keep them from being written whole", async () => {
    book.switches.filterShields = true;
    book.set({ PlayerNames: ["Ada", "Bo"] });
    await player.start("Multiplayer", 5, 6);
    await player.play(5, 1, 6);
    await player.start("Multiplayer", 5, 6);
    book.filter("Standings", [book.named("Standings").area.row + 2]);
    await player.play(1, 6, 2, 3, 5);
    expect(book.table("Standings").map((row) => row.slice(0, 3))).toEqual([
      [1, "Bo", 1.5],
      [2, "Ada", 2.5],
    ]);
  });
});

describe("Ctrl+Z", () => {
  test("on the last game is put right at the next start", async () => {
    await player.winNumberGame();
    const logged = book.log();
    book.undo();
    expect(book.log()).toEqual([]);
    await player.start("Word");
    expect(book.log()).toEqual(logged);
    expect(book.cell("Wins")).toBe(1);
  });

  test.each([
    ["", {}, false],
    [", and a reload,", {}, true],
    [" and their saves", { withSettings: true }, false],
  ])("over several games%s leaves a gap that the grader sees", async (_, how, isReloaded) => {
    for (let game = 0; game < 4; game++) await player.winNumberGame();
    while (book.log().length > 1) book.undo(how);
    if (isReloaded) await player.reload();
    await player.winNumberGame();
    expect(numbers()).toEqual([1, 4, 5]);
    const { flags } = await gradeLog(readLog(book.table("GameLog"), GAMES), GAMES);
    expect(flags).toEqual(["No. 4: the row before it is missing"]);
  });
});

test("a co-author's rows, a column of notes and a changed order are kept, and an unreadable row is reported", async () => {
  await player.winNumberGame();
  const [mine] = book.table("GameLog");
  book.fill("GameLog", [mine.with(0, 2).with(10, "gtheirs"), mine, mine, mine.with(10, "gspoilt").with(4, "Draw")]);
  book.insertColumns("Game Log", 2);
  book.type("Game Log", "C1", "Notes");
  book.type("Game Log", "C2", "well done");
  await player.winNumberGame();
  expect(player.notices()).toContain("1 unreadable row of the Game Log: row 5");
  expect(book.cell("Wins")).toBe(3);
  expect(book.log()).toMatchObject([{ Notes: "well done" }, {}, {}, {}, { "No.": 3, Notes: "", Game: "Number" }]);
});

test("a log that is too large for one response is read in pieces", async () => {
  book.fill(
    "GameLog",
    Array.from({ length: 200 }, (_, index) => theirRow(index + 1, "Won")),
  );
  book.switches.mostRowsRead = 70;
  await player.winNumberGame();
  expect(book.cell("Wins")).toBe(201);
});

test("a full log refuses a start, but never a finish", async () => {
  book.fill("GameLog", [theirRow(1, "Won")], 99_998);
  book.set({ Rounds: 2 });
  await player.start("Word");
  await player.play("happy", "aggressive");
  await player.start();
  expect(book.find("Game Log").rows.length).toBe(100_002);
  expect(player.notices()).toContain("limit is 100,000 rows");
});

describe("a reset", () => {
  test("takes one marker, though it is applied but reports failure", async () => {
    await player.winNumberGame();
    player.failing({}, { failAt: 1 });
    await player.teach(resetScores(gameOf("Number"), new Date()));
    expect(book.results()).toEqual(["Won", "Reset the scoreboard"]);
    expect(book.cell("Wins")).toBe(0);
  });

  test.each([
    ["Number", [[0, 0, 0]]],
    ["Multiplayer", []],
  ])("of %s shows at once where the scores are on show", async (id, rows) => {
    book.set({ PlayerNames: ["Ada"] });
    await player.start(id, 7);
    await player.play(7);
    expect(player.view.game.scores.rows).not.toEqual(rows);
    await player.teach(resetScores(gameOf(id), new Date()));
    expect(player.view.game.scores.rows).toEqual(rows);
    expect(book.table("Standings")).toEqual([]);
  });
});

describe("Prepare for students", () => {
  test("empties the log, the name and the marks for good, hides the bank, and keeps the words and the settings", async () => {
    book.set({ Rounds: 1, High: 30, PlayerName: "Ada" });
    await player.winNumberGame();
    await player.start("Word");
    await player.play("happy");
    book.insertColumns("Game Log", 2);
    book.show("Word Bank");
    await player.do(prepareForStudents);
    expect(book.table("WordOutput")).toEqual([]);
    expect(book.find("Word Bank").isVisible).toBe(false);

    await player.reload();
    await player.start("Number", 7);
    const bank = book.table("Hunch_WordBank");
    expect(book.log()).toEqual([]);
    expect(bank).toHaveLength(20);
    expect(bank.filter((row) => row[4])).toEqual([]);
    expect(["PlayerName", "Wins", "High"].map(book.cell)).toEqual(["", 0, 30]);
    await player.play(7);
    expect(numbers()).toEqual([1]);
  });

  test("empties a filtered log, and not the copy of it that is in view", async () => {
    book.switches = { filterShields: true, twinsShadow: true };
    book.fill("GameLog", [theirRow(1, "Won"), theirRow(2, "Lost")]);
    book.copySheet("Game Log", "Backup");
    book.filter("Game Log", [1]);
    await player.do(prepareForStudents);
    expect(player.notices()).toContain("ready to hand out");
    expect(book.log()).toEqual([]);
    expect(book.valuesOn("Backup")).toContain("gtheirs2");
  });

  test("does not call a workbook ready while rows are left in its log", async () => {
    await player.winNumberGame();
    const [row] = book.table("GameLog");
    // As under the filter of a table, which Hunch does not see.
    player.mishap = () => book.fill("GameLog", [row]);
    await player.do(prepareForStudents);
    expect(player.notices()).toContain("A filter on the sheet “Game Log” is in the way");
  });
});
