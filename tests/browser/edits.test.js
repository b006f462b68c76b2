// What people do to a workbook: they undo, insert, rename, copy, delete, sort, and have sheets of their own.

const { withPreview } = require("../support/suite");

const excel = withPreview();

const onSheet = (name, act, ...values) =>
  excel.byHand(`(book, ...values) => void (${act})(book.getSheetByName("${name}"), book, ...values)`, ...values);
const guessesOnBoard = async () =>
  (await excel.table("NumberOutput")).map((row) => row.filter((cell) => cell !== "").join(" "));
const THREE_GUESSES = ["Guess 1 of 5 10 Too high", "Guess 2 of 5 4 Too low", "Guess 3 of 5 5 Too low"];

async function winNumberGame() {
  await excel.start("Number Game", 7);
  await excel.play(7);
  await excel.button("Close").click();
}

async function repair() {
  await excel.ribbon("Repair");
  await excel.told("The boards are repaired");
  await excel.settled();
}

describe("in mid-game", () => {
  test.each([
    ["Ctrl+Z", (sheet, book) => book.undo()],
    ["a row inserted among the guesses", (sheet) => sheet.insertRowBefore(7)],
    ["rows and columns inserted before everything", (sheet) => sheet.insertRowsBefore(0, 3).insertColumnsBefore(0, 2)],
    ["a column inserted in the output", (sheet) => sheet.insertColumnBefore(5)],
    ["the sheet renamed", (sheet) => sheet.setName("Ada's game")],
    ["the sheet copied", (sheet, book) => book.duplicateSheet(sheet)],
  ])("%s does no harm", async (_, act) => {
    await excel.start("Number Game", 7);
    await excel.play(10, 4);
    await onSheet("Number Game", act);
    await excel.play(5);
    expect(await guessesOnBoard()).toEqual(THREE_GUESSES);
    await excel.play(7);
    expect(await excel.cell("Wins")).toBe(1);
  });

  test.each([
    ["the sheet deleted", (sheet, book) => book.deleteSheet(sheet), "the Number Game sheet"],
    ["a name deleted", (sheet, book) => book.deleteDefinedName("NumberOutput"), "the name NumberOutput"],
    ["a name made #REF!", (sheet) => sheet.deleteRow(5), "the name Level and the name NumberOutput"],
  ])("%s is named, and Repair brings the game back", async (_, act, part) => {
    await excel.start("Number Game", 7);
    await excel.play(10, 4);
    await onSheet("Number Game", act);
    await excel.guess(5);
    await excel.told(`Hunch cannot find ${part}`, excel.dialog);
    await excel.button("Repair").click();
    await excel.told("The boards are repaired");
    await excel.settled();
    expect(await guessesOnBoard()).toEqual(THREE_GUESSES);
  });

  test("a column inserted just before the last guess does no harm", async () => {
    await excel.start("Number Game", 7);
    await onSheet("Number Game", (sheet) => sheet.insertColumnBefore(5));
    await excel.play(7);
    expect(await excel.table("NumberOutput")).toEqual([["Guess 1 of 5", "", 7, "Correct!"]]);
  });

  test("a name pointed at the user's own sheet is never written through", async () => {
    await excel.start("Number Game", 7);
    await excel.byHand((book) => void book.getDefinedName("NumberOutput").setRef("Sheet1!$A$1:$C$1"));
    await excel.guess(10);
    await excel.told("its own name “NumberOutput”", excel.dialog);
    expect(await excel.table("NumberOutput")).toEqual([]);
  });
});

test("the button works where inserted rows have moved it, and not where it was", async () => {
  await onSheet("Number Game", (sheet) => sheet.insertRowsBefore(5, 2));
  const onOldPlace = await excel.tripsOf(() => excel.clickCell("Guesses"));
  expect(onOldPlace.flatMap(({ draws }) => draws)).toEqual([]);
  await onSheet("Number Game", (sheet) => sheet.insertRowsBefore(5, 3));
  await excel.clickCell("NumberStart");
  expect(await excel.prompt()).toContain("Guess 1 of 5");
});

describe("the log", () => {
  test("gets back, at the next start, a game that Ctrl+Z took out", async () => {
    await winNumberGame();
    const logged = await excel.log();
    await excel.byHand((book) => void book.undo());
    expect(await excel.log()).toEqual([]);
    await excel.start("Word Game");
    expect([await excel.log(), await excel.cell("Wins")]).toEqual([logged, 1]);
  });

  test("keeps a co-author's rows, a column of notes and a changed order, and reports a row that it cannot read", async () => {
    await winNumberGame();
    const [mine] = await excel.table("GameLog");
    await excel.fill("GameLog", [
      mine.with(0, 2).with(10, "gtheirs"),
      mine,
      mine,
      mine.with(10, "gspoilt").with(4, "Draw"),
    ]);
    await onSheet("Game Log", (sheet) =>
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
    await winNumberGame();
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

describe("Repair", () => {
  const INPUTS = { High: 50, Low: "=2+3", Coach: "On", PlayerNames: ["Ada", "007", "=1+1"], PlayerName: "1/2" };
  const kept = async () => ({
    inputs: await excel.excel(async (context, names) => {
      const ranges = names.map((name) => context.workbook.names.getItem(name).getRange().load("formulas,values"));
      await context.sync();
      return ranges.map(({ formulas, values }) => [formulas.flat().slice(0, 4), values.flat().slice(0, 4)]);
    }, Object.keys(INPUTS)),
    log: await excel.log(),
    bank: await excel.table("Hunch_WordBank"),
    board: await guessesOnBoard(),
    wins: await excel.cell("Wins"),
  });

  test("keeps the inputs, the bank and the log, even where their names or headers have gone", async () => {
    await excel.set(INPUTS);
    await winNumberGame();
    const before = await kept();
    await excel.switches({ apostropheShows: true });
    await onSheet("Number Game", (sheet) => sheet.insertRowsBefore(2, 4).insertColumnBefore(1));
    await onSheet("Word Bank", (sheet) => sheet.deleteRow(0));
    await excel.byHand((book) => ["High", "PlayerNames", "GameLog"].forEach((name) => book.deleteDefinedName(name)));
    await repair();
    expect(await kept()).toEqual(before);
  });

  test.each([0.02, 0.2, 0.5, 0.8])(
    "loses no input when it fails %d of the way through and the add-in reloads",
    async (failAt) => {
      await excel.set(INPUTS);
      await winNumberGame();
      const before = await kept();
      await excel.switches({ skipBatches: 2, failAt, latency: 200 });
      await excel.ribbon("Repair");
      await excel.page.waitForFunction(() =>
        window.preview.host.trips.some(({ error }) => error === "GeneralException"),
      );
      await excel.open(await excel.save());
      await repair();
      expect(await kept()).toEqual(before);
    },
  );

  test("leaves notes beside a board alone, and keeps the value of a formula that points into it", async () => {
    await excel.set({ Low: "=Sheet1!A1+1", High: "=C7+20" });
    await onSheet("Number Game", (sheet) => sheet.insertRowBefore(0).getRange("K2").setValue("my note"));
    await repair();
    const cells = await excel.byHand((book) => {
      const sheet = book.getSheetByName("Number Game");
      return [sheet.getRange("C7").getFormula(), sheet.getRange("C8").getValue(), sheet.getRange("K2").getValue()];
    });
    expect(cells).toEqual(["=Sheet1!A1+1", 21, "my note"]);
  });
});

describe("a workbook from before some sheets existed", () => {
  async function reopenWithoutThem() {
    await excel.byHand((book) => {
      const later = /^(Hunch_)?(Multi|Player(Count|Names|sAway)|Standings)/;
      book.getDefinedNames().forEach((name) => later.test(name.getName()) && name.delete());
      ["Multiplayer", "Standings"].forEach((name) => book.deleteSheet(book.getSheetByName(name)));
    });
    await excel.reloadAddIn();
  }
  const outcome = async () => [await excel.cell("MultiHigh"), await excel.cell("High"), (await excel.log()).length];

  beforeEach(() => excel.set({ High: 50 }));

  test("gains them at its next start, and keeps its inputs and log", async () => {
    await winNumberGame();
    await reopenWithoutThem();
    await excel.ribbon("Multiplayer");
    await excel.told("The boards are ready");
    expect(await outcome()).toEqual([100, 50, 1]);
  });

  test("gains them when its open game is finished", async () => {
    await excel.start("Number Game", 7);
    await reopenWithoutThem();
    await excel.guess(7, excel.pane);
    await excel.settled();
    expect(await outcome()).toEqual([100, 50, 1]);
  });
});

describe("setting up", () => {
  test.each([0.001, 0.002, 0.004, 0.4, 0.97, 1])(
    "is finished after a batch fails %d of the way through",
    async (failAt) => {
      await excel.open();
      await excel.switches({ skipBatches: 1, failAt, noPaneControl: true });
      await excel.setUp();
      expect([
        (await excel.sheets()).length,
        (await excel.table("Hunch_WordBank")).length,
        await excel.cell("High"),
      ]).toEqual([8, 20, 20]);
    },
  );

  test.each([
    ["sheet “report”", (sheet) => sheet.setName("report")],
    ["name “low”", (sheet, book) => book.insertDefinedName("low", "Sheet1!$A$1")],
    ["name “Wins”", (sheet, book) => book.insertDefinedName("Wins", "=42")],
  ])("changes nothing when the user has a %s", async (theirs, act) => {
    await excel.open();
    await onSheet("Sheet1", act);
    const before = await excel.save();
    await excel.ribbon("Number Game");
    await excel.told(new RegExp(`its own ${theirs}.*new workbook`, "i"), excel.dialog);
    expect(await excel.save()).toEqual(before);
  });

  test("makes plain boards when Excel refuses a decoration every time", async () => {
    await excel.open(undefined, "refusedMember=Gridlines");
    await excel.setUp();
    await excel.start("Number Game", 7);
    expect(await excel.guess(7)).toContain("You win");
  });

  test("says when the workbook's structure is protected", async () => {
    await excel.open(undefined, "protectedStructure");
    await excel.button("Set up the boards", excel.pane).click();
    await excel.told("Review > Protect Workbook");
    expect(await excel.sheets()).toEqual(["Sheet1"]);
  });
});
