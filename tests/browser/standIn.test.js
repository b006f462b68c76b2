// Where the preview itself must act as Excel does: on a sheet's far cells, and in a batch that fails at its very end.

const { withPreview } = require("../support/suite");

const excel = withPreview();

describe("past the engine's rows and columns", () => {
  /** Does something to a range of a new sheet, and then gives what `look` finds on the engine's sheet. */
  async function after(address, act, look) {
    await excel.excel(`(context) => {
      const sheet = context.workbook.worksheets.add("Far");
      (${act})(sheet.getRange("${address}"));
      return context.sync();
    }`);
    return excel.byHand(`(book) => (${look})(book.getSheetByName("Far"))`);
  }

  test.each([
    ["a width", "DA:DA", (range) => (range.format.columnWidth = 75), (sheet) => sheet.getColumnWidth(104), 100],
    ["a height", "900:900", (range) => (range.format.rowHeight = 75), (sheet) => sheet.getRowHeight(899), 100],
    ["a style", "DA900", (range) => (range.format.wrapText = true), (sheet) => sheet.getRange("DA900").getWrap(), true],
    ["a merge", "DA900:DB900", (range) => range.merge(), (sheet) => sheet.getRange("DA900:DB900").isMerged(), true],
    [
      "a selection",
      "DA900",
      (range) => (range.worksheet.activate(), range.select()),
      (sheet) => sheet.getActiveRange().getA1Notation(),
      "DA900",
    ],
    [
      "a drop-down",
      "DA900",
      (range) => (range.dataValidation.rule = { list: { source: "a,b" } }),
      (sheet) => sheet.getDataValidations().length,
      1,
    ],
    ["a new row", "900:900", (range) => range.insert("Down"), (sheet) => sheet.getMaxRows() > 900, true],
  ])("%s is set", async (_, address, act, look, expected) => {
    expect(await after(address, act, look)).toBe(expected);
  });

  test("a cell's text is blank", async () => {
    const text = await excel.excel(async (context) => {
      const range = context.workbook.worksheets.getItem("Sheet1").getRange("DA900").load("text");
      await context.sync();
      return range.text;
    });
    expect(text).toEqual([[""]]);
  });
});

describe("a batch that is applied, but reported as failed", () => {
  /** Makes a guess, with one of its batches failing in that way, and gives the batches once a retry has gone through. */
  async function guessFailing(guess, skipBatches) {
    await excel.start("Number Game", 7);
    await excel.switches({ failAt: 1, skipBatches });
    return excel.tripsOf(async () => {
      await excel.guess(guess);
      await excel.page.waitForFunction(() => {
        const { trips, switches } = window.preview.host;
        return switches.failAt < 0 && trips.at(-1).endedAt && !trips.at(-1).error;
      });
    });
  }

  test("leaves a guess on the board once", async () => {
    const trips = await guessFailing(10, 0);
    expect(trips[0].error).toBe("GeneralException");
    expect((await excel.table("NumberOutput", 2)).map(([, guess]) => guess)).toEqual([10, ""]);
    expect(await excel.prompt()).toContain("Guess 2 of 5");
  });

  test.each([
    ["the winning guess", 0],
    ["logging", 2],
  ])("logs the game once, if it is that of %s", async (_, skipBatches) => {
    const trips = await guessFailing(7, skipBatches);
    expect(trips[skipBatches].error).toBe("GeneralException");
    expect(trips[skipBatches].cellsWritten).toBeGreaterThan(0);
    expect(await excel.log()).toMatchObject([{ Result: "Won", Tries: 1 }]);
    expect(await excel.cell("Wins")).toBe(1);
  });
});
