// What people do to the Game Log: they undo, sort, filter and edit it, and share it with co-authors.

const { withPreview } = require("../support/suite");
const { describeEachGame } = require("../support/threeGames");

const excel = withPreview();

/** Hides the rows in which a column, counted from A, holds anything but this. */
const filter = (name, address, column, shown) =>
  excel.onSheet(
    name,
    (sheet, book, at, colId, text) =>
      sheet
        .getRange(at)
        .createFilter()
        .setColumnFilterCriteria(colId, { colId, filters: { filters: [text] } }),
    address,
    column,
    shown,
  );
const hiddenRows = (name) =>
  excel.byHand((book, title) => book.getSheetByName(title).getFilter().getFilteredOutRows(), name);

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

describeEachGame(excel, ({ guesses, results, start }) => {
  test.each([false, true])(
    "goes beneath a co-author's rows, out of order and filtered, when a filter shields rows: %s",
    async (filterShields) => {
      const theirs = [theirRow(3, "Lost"), theirRow(1, "Lost (quit)"), theirRow(2, "Lost (quit)")];
      await excel.switches({ filterShields });
      await start();
      await excel.fill("GameLog", theirs);
      await filter("Game Log", "A1:M9", 4, "Lost");
      expect(await hiddenRows("Game Log")).toEqual([2, 3, 4, 5, 6, 7, 8]);
      await excel.play(...guesses);
      const rows = await excel.table("GameLog");
      expect(rows.slice(0, 3)).toEqual(theirs);
      expect(rows.slice(3).map((row) => [row[0], row[4]])).toEqual(results.map((result, at) => [4 + at, result]));
    },
  );
});

test("opening the pane leaves a filter as it is", async () => {
  await excel.fill("GameLog", [theirRow(1, "Won")]);
  await filter("Game Log", "A1:M2", 4, "Lost");
  await excel.reloadAddIn();
  expect(await hiddenRows("Game Log")).toEqual([1]);
});

test("a filter that Excel will not clear holds up only the log's own row, and is named", async () => {
  await excel.switches({ refusedMember: "ClearCriteria" });
  await excel.fill("GameLog", [theirRow(1, "Won")]);
  await filter("Game Log", "A1:M2", 4, "Lost");
  await excel.start("Number Game", 7);
  await excel.guess(7);
  await excel.told("A filter on the sheet “Game Log” is in the way", excel.dialog);
  await excel.onSheet("Game Log", (sheet) => sheet.getFilter().removeFilterCriteria());
  await excel.settled();
  expect(await excel.log()).toHaveLength(2);
});

test("an Excel that will not tell of filters is played in all the same", async () => {
  await excel.open(undefined, "refusedMember=isDataFiltered");
  await excel.setUp();
  await excel.winNumberGame();
  expect(await excel.log()).toHaveLength(1);
});

test("filtered standings are written whole", async () => {
  await excel.switches({ filterShields: true });
  await excel.set({ PlayerNames: ["Ada", "Bo"] });
  await excel.start("Multiplayer", 5, 6);
  await excel.play(5, 1, 6);
  await excel.start("Multiplayer", 5, 6);
  await filter("Standings", "B5:G7", 2, "Ada");
  await excel.play(1, 6, 2, 3, 5);
  expect((await excel.table("Standings")).map((row) => row.slice(0, 3))).toEqual([
    [1, "Bo", 1.5],
    [2, "Ada", 2.5],
  ]);
});

test("Prepare for students empties a filtered log, and not the copy of it that is in view", async () => {
  await excel.switches({ filterShields: true, twinsShadow: true });
  await excel.fill("GameLog", [theirRow(1, "Won"), theirRow(2, "Lost")]);
  await excel.onSheet("Game Log", (sheet, book) => book.duplicateSheet(sheet).setName("Backup"));
  await filter("Game Log", "A1:M3", 4, "Lost");
  await excel.show("Backup");
  await excel.button("Prepare for students", excel.pane).click();
  await excel.button("Clear the games", excel.pane).click();
  await excel.told("ready to hand out");
  expect([await excel.log(), (await excel.cellsOf("Backup")).length]).toEqual([[], 3]);
});

describe("the log", () => {
  test("gets back, at the next start, a game that Ctrl+Z took out", async () => {
    await excel.winNumberGame();
    const logged = await excel.log();
    await excel.byHand((book) => void book.undo());
    expect(await excel.log()).toEqual([]);
    await excel.start("Word Game");
    expect([await excel.log(), await excel.cell("Wins")]).toEqual([logged, 1]);
  });

  test("keeps a co-author's rows, a column of notes and a changed order, and reports a row that it cannot read", async () => {
    await excel.winNumberGame();
    const [mine] = await excel.table("GameLog");
    await excel.fill("GameLog", [
      mine.with(0, 2).with(10, "gtheirs"),
      mine,
      mine,
      mine.with(10, "gspoilt").with(4, "Draw"),
    ]);
    await excel.onSheet("Game Log", (sheet) =>
      sheet
        .insertColumnBefore(2)
        .getRange("C1:C2")
        .setValues([["Notes"], ["well done"]]),
    );
    await excel.start("Number Game", 7);
    await excel.play(7);
    await excel.told("1 unreadable row of the Game Log: row 5", excel.dialog);
    expect(await excel.cell("Wins")).toBe(3);
    expect(await excel.log()).toMatchObject([
      { Notes: "well done" },
      {},
      {},
      {},
      { "No.": 3, Notes: "", Game: "Number", Result: "Won" },
    ]);
  });

  test("is read in pieces when it is too large for one response", async () => {
    await excel.winNumberGame();
    const [row] = await excel.table("GameLog");
    const long = (index) =>
      row
        .with(0, index + 2)
        .with(10, `g${index}`)
        .with(8, "x".repeat(30_000));
    for (const from of [0, 100]) {
      await excel.fill(
        "GameLog",
        Array.from({ length: 100 }, (_, index) => long(from + index)),
        from + 1,
      );
    }
    await excel.start("Number Game", 7);
    const trips = await excel.tripsOf(() => excel.guess(7));
    expect([trips[1].error, await excel.cell("Wins")]).toEqual(["ResponsePayloadSizeLimitExceeded", 202]);
  });

  test("refuses a start at 100,000 rows", async () => {
    await excel.fill("GameLog", [["last"]], 99_999);
    await excel.ribbon("Number Game");
    await excel.told("The Game Log is full");
    expect(await excel.page.locator("#dialog").count()).toBe(0);
  });
});
