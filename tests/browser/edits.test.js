// What people do to a board in mid-game: they undo, insert, rename, copy and delete.

const { withPreview } = require("../support/suite");
const { describeEachGame } = require("../support/threeGames");

const excel = withPreview();

const SHADOWING = [{ twinsShadow: true }, { twinsShadow: true, twinsListed: true }];

describeEachGame(excel, ({ game, prefix, guesses, start, expectBoard, expectWhole }) => {
  const output = `${prefix}Output`;
  const outputColumn = game === "Multiplayer" ? 10 : 5;

  /** The board is checked after the next guess too, since a finish paints it anew in any case. */
  async function playAround(edit) {
    await start();
    await excel.play(guesses[0]);
    await edit();
    await excel.settled();
    await expectBoard(2);
    await excel.play(guesses[2]);
    await expectWhole();
  }

  test.each([
    ["Ctrl+Z", (sheet, book) => book.undo()],
    ["a row inserted among the guesses", (sheet) => sheet.insertRowBefore(6)],
    ["a column inserted in the output", (sheet, book, column) => sheet.insertColumnBefore(column)],
    [
      "renaming the sheet, and inserting rows and columns before everything,",
      (sheet) => sheet.setName("Ada's game").insertRowsBefore(0, 3).insertColumnsBefore(0, 2),
    ],
  ])("%s does no harm", (_, act) =>
    playAround(async () => {
      await excel.onSheet(game, act, outputColumn);
      await excel.guess(guesses[1]);
    }),
  );

  test.each([{}, ...SHADOWING])("a copy of the sheet is left alone, with %j", async (switches) => {
    let copied;
    await excel.switches(switches);
    await playAround(async () => {
      await excel.onSheet(game, (sheet, book) => book.duplicateSheet(sheet).setName("Copy"));
      copied = await excel.cellsOf("Copy");
      await excel.guess(guesses[1]);
    });
    expect(await excel.cellsOf("Copy")).toEqual(copied);
  });

  test.each([
    ["the sheet deleted", (sheet, book) => book.deleteSheet(sheet), `the ${game} sheet`],
    ["a name deleted", (sheet, book, name) => book.deleteDefinedName(name), `the name ${output}`],
    ["a name made #REF!", (sheet) => sheet.deleteRow(5), `the name ${output}`],
  ])("%s is named, and Repair brings the game back", (_, act, part) =>
    playAround(async () => {
      await excel.onSheet(game, act, output);
      await excel.guess(guesses[1]);
      await excel.told(new RegExp(`Hunch cannot find .*${part}`), excel.dialog);
      await excel.button("Repair").click();
      await excel.told("The boards are repaired", excel.dialog);
    }),
  );

  test("a name pointed at the user's own sheet is never written through", async () => {
    await start();
    await excel.byHand((book, name) => void book.getDefinedName(name).setRef("Sheet1!$A$1:$F$1"), output);
    await excel.guess(guesses[0]);
    await excel.told(`its own name “${output}”`, excel.dialog);
    expect(await excel.cellsOf("Sheet1")).toEqual([[null]]);
  });
});

describe.each([false, true])("when a broken name is a bare #REF!: %s", (bareRef) => {
  test.each([
    ["its cell", (sheet) => sheet.deleteRow(6), "the name Low", "='Number Game'!#REF!", 50],
    ["its sheet", (sheet, book) => book.deleteSheet(sheet), "the Number Game sheet", "=#REF!$C$7", 20],
  ])("deleting %s stops a start, until Repair", async (_, act, part, formula, high) => {
    await excel.switches({ bareRef });
    await excel.set({ High: 50 });
    await excel.onSheet("Number Game", act);
    const reported = await excel.excel(async (context) => {
      const name = context.workbook.names.getItem("Low").load("formula");
      await context.sync();
      return name.formula;
    });
    expect(reported).toBe(bareRef ? "=#REF!" : formula);
    await excel.ribbon("Number Game");
    await excel.told(`Hunch cannot find ${part}.`, excel.dialog);
    await excel.repair();
    await excel.start("Number Game");
    expect(await excel.prompt()).toContain(`between 0 and ${high}`);
  });
});

describe.each(SHADOWING)("with %j", (switches) => {
  beforeEach(() => excel.switches(switches));

  test.each(["a start", "Repair"])("%s goes by the original, though Hunch opened with a copy in view", async (act) => {
    await excel.onSheet("Number Game", (sheet, book) =>
      book.duplicateSheet(sheet).setName("Copy").getRange("C8").setValue(99),
    );
    await excel.reloadAddIn();
    const copied = await excel.cellsOf("Copy");
    expect(await excel.cell("High")).toBe(99);
    if (act === "Repair") await excel.repair();
    await excel.start("Number Game");
    expect(await excel.prompt()).toContain("0 and 20");
    expect([await excel.activeSheet(), await excel.cellsOf("Copy")]).toEqual(["Number Game", copied]);
  });
});

describe("a name of the user's own sheet that shadows ours", () => {
  async function shadowHigh() {
    await excel.switches({ twinsShadow: true });
    await excel.onSheet("Sheet1", (sheet) =>
      sheet.setCustomMetadata({ twins: { high: sheet.getRange("A1").getRange() } }).activate(),
    );
  }

  test("is not taken for a setting, nor touched by Repair", async () => {
    await shadowHigh();
    await excel.repair();
    await excel.show("Sheet1");
    await excel.start("Number Game");
    expect(await excel.prompt()).toContain("0 and 20");
  });

  test("is named, when there is no board to go to", async () => {
    await excel.open();
    await shadowHigh();
    await excel.ribbon("Number Game");
    await excel.told("The sheet in view has its own name “High”", excel.dialog);
    expect(await excel.sheets()).toEqual(["Sheet1"]);
  });
});

test("a column inserted just before the last guess does no harm", async () => {
  await excel.start("Number Game", 7);
  await excel.onSheet("Number Game", (sheet) => sheet.insertColumnBefore(5));
  await excel.play(7);
  expect(await excel.table("NumberOutput")).toEqual([["Guess 1 of 5", "", 7, "Correct!"]]);
});

test("the button works where inserted rows have moved it, and not where it was", async () => {
  await excel.onSheet("Number Game", (sheet) => sheet.insertRowsBefore(5, 2));
  const onOldPlace = await excel.tripsOf(() => excel.clickCell("Guesses"));
  expect(onOldPlace.flatMap(({ draws }) => draws)).toEqual([]);
  await excel.onSheet("Number Game", (sheet) => sheet.insertRowsBefore(5, 3));
  await excel.clickCell("NumberStart");
  expect(await excel.prompt()).toContain("Guess 1 of 5");
});
