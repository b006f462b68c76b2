// Setting up and repairing: what is made, what is kept, and what is left alone.

const { withPreview } = require("../support/suite");

const excel = withPreview();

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
    board: await excel.table("NumberOutput"),
    wins: await excel.cell("Wins"),
  });

  test("keeps the inputs, the bank and the log, even where their names or headers have gone", async () => {
    await excel.set(INPUTS);
    await excel.winNumberGame();
    const before = await kept();
    await excel.switches({ apostropheShows: true });
    await excel.onSheet("Number Game", (sheet) => sheet.insertRowsBefore(2, 4).insertColumnBefore(1));
    await excel.onSheet("Word Bank", (sheet) => sheet.deleteRow(0));
    await excel.byHand((book) => ["High", "PlayerNames", "GameLog"].forEach((name) => book.deleteDefinedName(name)));
    await excel.repair();
    expect(await kept()).toEqual(before);
  });

  test.each([0.02, 0.2, 0.5, 0.8])(
    "loses no input when it fails %d of the way through and the add-in reloads",
    async (failAt) => {
      await excel.set(INPUTS);
      await excel.winNumberGame();
      const before = await kept();
      await excel.switches({ skipBatches: 2, failAt, latency: 200 });
      await excel.ribbon("Repair");
      await excel.page.waitForFunction(() =>
        window.preview.host.trips.some(({ error }) => error === "GeneralException"),
      );
      await excel.open(await excel.save());
      await excel.repair();
      expect(await kept()).toEqual(before);
    },
  );

  test("leaves notes beside a board alone, and keeps the value of a formula that points into it", async () => {
    await excel.set({ Low: "=Sheet1!A1+1", High: "=C7+20" });
    await excel.onSheet("Number Game", (sheet) => sheet.insertRowBefore(0).getRange("K2").setValue("my note"));
    await excel.repair();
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
    await excel.winNumberGame();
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
    await excel.onSheet("Sheet1", act);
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
