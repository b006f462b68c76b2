// What the Workbook does, asked in the same words of the one in memory and of src/excel on real Office.js.
// The tests in tests/addin can be believed as far as these two agree.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const webpack = require("webpack");
const { areaOf, WHOLE_SHEET } = require("../../src/core/address");
const { common } = require("../../webpack.config");
const { MemoryBook } = require("../support/memoryBook");
const { memoryWorkbook, sendAsCalls } = require("../support/memoryWorkbook");
const { withPreview } = require("../support/suite");

const excel = withPreview({ isBlank: true });

let adapter;

beforeAll(async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  const output = { path: folder, library: "adapter" };
  await new Promise((done) => webpack({ ...common, mode: "none", entry: "./src/excel/workbook.ts", output }, done));
  adapter = `${fs.readFileSync(path.join(folder, "main.js"), "utf8")}; void (window.adapter = adapter)`;
  fs.rmSync(folder, { recursive: true });
});

function inMemory() {
  const book = new MemoryBook();
  const switches = (changes) => Object.assign(book.switches, changes);
  return { workbook: memoryWorkbook(book, { draw: ({ low }) => low }), hand: book, switches };
}

async function inThePreview() {
  const pane = excel.page.frame("taskpane");
  await pane.evaluate(adapter);
  const send = sendAsCalls(async (given) => {
    const { results, code } = await pane.evaluate(async (calls) => {
      const queue = (batch) => {
        const later = calls.map(([method, ...values]) => batch[method](...values));
        return () => ({ results: later.map((result) => result?.()) });
      };
      return window.adapter.excelWorkbook.send(queue).catch((error) => ({ code: error.code ?? error.stack }));
    }, given);
    return results ?? Promise.reject(Object.assign(new Error(code), { code }));
  });
  const onSheet =
    (act) =>
    (title, ...values) =>
      excel.onSheet(title, act, ...values);
  const hand = {
    insertRows: onSheet((sheet, book, at, count) => sheet.insertRowsBefore(at, count)),
    insertColumns: onSheet((sheet, book, at, count) => sheet.insertColumnsBefore(at, count)),
    deleteRows: onSheet((sheet, book, at, count) => sheet.deleteRows(at, count)),
    deleteColumns: onSheet((sheet, book, at, count) => sheet.deleteColumns(at, count)),
    deleteSheet: onSheet((sheet, book) => book.deleteSheet(sheet)),
    renameSheet: onSheet((sheet, book, title) => sheet.setName(title)),
    copySheet: onSheet((sheet, book, title) => book.duplicateSheet(sheet).setName(title)),
    // The one filter that these tests need: it hides the row that holds "c".
    filter: onSheet((sheet) =>
      sheet
        .getRange("B2:C4")
        .createFilter()
        .setColumnFilterCriteria(1, { colId: 1, filters: { filters: ["a"] } }),
    ),
    undo: () => excel.byHand((book) => void book.undo()),
  };
  return { workbook: { send }, hand, switches: excel.switches };
}

const TABLE_VIEW = { kind: "table view", rows: 3, tabColour: "#334155" };
const COLOUR_SCALE = {
  kind: "colour scale",
  stops: [
    { percent: 30, fill: "#ff0000" },
    { percent: 65, fill: "#ffff00" },
    { percent: 100, fill: "#00ff00" },
  ],
};

describe.each([
  ["in memory", inMemory],
  ["on Office.js", inThePreview],
])("%s", (_, open) => {
  let workbook, hand, switches;

  const sheet = "My board";
  const on = (address) => ({ sheet, area: areaOf(address) });
  const read = (method, ...values) => workbook.send((batch) => batch[method](...values));
  const change = (...changes) => workbook.send((batch) => (changes.forEach(batch.change), () => undefined));
  const refusalOf = (sending) =>
    sending.then(
      () => "none",
      ({ code }) => code,
    );
  const write = (at, ...rows) => ({ kind: "values", at, rows });
  const outline = () => read("outline", ["Table"], true);
  const formula = async () => (await outline()).formulas.table;
  const body = async () => (await read("usedCells", { name: "Table", rows: [1, 50] }))?.values;

  beforeEach(async () => {
    ({ workbook, hand, switches } = await open());
    await change({ kind: "add sheet", sheet }, write(on("B2:C4"), ["One", "Two"], ["a", 1], ["c", 2]), {
      kind: "add name",
      name: "Table",
      to: on("B2:C2"),
      isHidden: false,
    });
  });

  test("cells are found from a name, text stays text, and a null spares its cell", async () => {
    const texts = ["=1+1", "007", "TRUE", "1/2", "'quoted", "#N/A"];
    await change(write({ name: "Table", rows: [2, 1], columns: [1, 7] }, [null, ...texts]));
    expect(await read("cells", { name: "table", rows: [2, 1], columns: [0, 9] })).toEqual({
      ...areaOf("B4:J4"),
      values: [["c", 2, ...texts, ""]],
    });
    expect(await read("usedArea", { name: "Table", rows: "all" })).toEqual(areaOf("B2:C4"));
    expect(await read("countIf", { name: "Table", rows: "all" }, "c")).toBe(1);
    expect(await read("usedArea", on("A9:Z20"))).toBeUndefined();

    await change(
      { kind: "formulas", at: on("A1"), rows: [["=0*1"]] },
      { kind: "clear", at: { name: "Table", rows: [1, 9] }, what: "contents" },
    );
    expect(await read("usedCells", on("A1:B9"), "with formulas")).toMatchObject({
      values: [
        [0, ""],
        ["", "One"],
      ],
      formulas: [
        ["=0*1", ""],
        ["", "One"],
      ],
    });
    expect(await body()).toBeUndefined();
  });

  test("formulas are written as a block, in which a null spares its cell", async () => {
    const rows = [
      ["=0*1", null],
      [null, "=0*2"],
    ];
    await change({ kind: "formulas", at: on("B3:C4"), rows });
    await change({ kind: "formulas", at: on("B3:C3"), rows: [[null, null]] });
    expect((await read("usedCells", on("B3:C4"), "with formulas")).formulas).toEqual([
      ["=0*1", 1],
      ["c", "=0*2"],
    ]);
  });

  test("a table view and a colour scale change no cell, and put none in use", async () => {
    const before = await read("usedCells", on("A1:Z50"));
    await change({ ...TABLE_VIEW, sheet }, { ...COLOUR_SCALE, at: on("C3:F40") });
    expect(await read("usedCells", on("A1:Z50"))).toEqual(before);
  });

  test("cells are read as they are shown", async () => {
    expect((await read("usedCells", on("B3:C3"), "as shown")).values).toEqual([["a", "1"]]);
  });

  test("a refused batch stays half applied, and Ctrl+Z takes back a whole batch", async () => {
    expect(
      await refusalOf(change(write(on("B3"), ["x"]), write({ name: "Gone" }, ["y"]), write(on("B4"), ["z"]))),
    ).toBe("ItemNotFound");
    await change(write(on("C3"), [8]), write(on("C4"), [9]));
    await hand.undo();
    expect(await body()).toEqual([
      ["x", 1],
      ["c", 2],
    ]);
  });

  test("settings, chance, sheets and names", async () => {
    await change(
      { kind: "setting", key: "key", text: "text" },
      { kind: "position", sheet, position: 0 },
      { kind: "add name", name: "Hunch_Version", to: 2, isHidden: true },
      { kind: "add name", name: "Anchor", to: { sheet, area: { ...WHOLE_SHEET, width: 26 } }, isHidden: true },
      { kind: "add name", name: "Alias", to: { name: "Table" }, isHidden: true },
      { kind: "delete name", name: "table" },
      { kind: "insert rows", at: { sheet, area: { ...WHOLE_SHEET, height: 1 } } },
      { kind: "visibility", sheet, isVisible: false },
      { kind: "title", sheet, title: "Ada's" },
      { kind: "add sheet", sheet: "Other" },
      { kind: "delete sheet", sheet: "other" },
    );
    const { sheets, formulas } = await outline();
    expect(sheets).toMatchObject([
      { title: "Ada's", isVisible: false },
      { title: "Sheet1", isVisible: true },
    ]);
    expect(formulas).toEqual({ hunch_version: "=2", anchor: "='Ada''s'!$A:$Z", alias: "='Ada''s'!$B$3:$C$3" });
    expect(await read("setting", "key")).toBe("text");
    expect(await read("setting", "other")).toBeUndefined();
    expect(await read("randBetween", { low: -4, high: -4 })).toBe(-4);
  });

  test("refuses each bad request with Excel's code for it", async () => {
    const writing = write(on("A1"), [1]);
    const usual = { protectedSheet: "", protectedStructure: false, readOnly: "", editing: false, unfocused: false };
    for (const [given, refused, code] of [
      [{}, { kind: "expect", name: "Table", sheet }, "none"],
      [{}, { kind: "expect", name: "Table", sheet: "Sheet1" }, "InvalidArgument"],
      [{}, { kind: "add sheet", sheet: "MY BOARD" }, "ItemAlreadyExists"],
      [{}, { kind: "add name", name: "TABLE", to: 1 }, "ItemAlreadyExists"],
      [{}, write(on("A1:A2"), [1]), "InvalidArgument"],
      [{}, { kind: "height", at: on("H9:H10"), pixels: 30, isForUsedRows: true }, "ItemNotFound"],
      [{ protectedSheet: sheet }, writing, "AccessDenied"],
      [{ protectedStructure: true }, { kind: "visibility", sheet, isVisible: false }, "AccessDenied"],
      [{ readOnly: "refuses" }, { kind: "setting", key: "key", text: "" }, "AccessDenied"],
      [{ editing: true }, writing, "InvalidOperationInCellEditMode"],
      [{ unfocused: true }, { kind: "activate", at: { name: "Table" } }, "GeneralException"],
      [{ unfocused: true }, { kind: "add sheet", sheet: "Other" }, "GeneralException"],
      [{ unfocused: true }, { kind: "board view", sheet }, "GeneralException"],
      [{ unfocused: true }, { kind: "list view", sheet }, "GeneralException"],
      [{ unfocused: true }, { ...TABLE_VIEW, sheet }, "GeneralException"],
      [{ protectedSheet: sheet }, { ...COLOUR_SCALE, at: on("C3:C4") }, "AccessDenied"],
      [{}, ["one", "two"].map((key) => ({ kind: "setting", key, text: "" })), "GeneralException"],
    ]) {
      await switches({ ...usual, ...given });
      expect({ given, refused, code: await refusalOf(change(...[refused].flat())) }).toEqual({ given, refused, code });
    }
    await switches({ protectedSheet: sheet, protectedStructure: true, readOnly: "ignores" });
    expect(await outline()).toMatchObject({
      sheets: [{ isProtected: false }, { isProtected: true }],
      isStructureProtected: true,
      isReadOnly: true,
    });
  });

  test("a name follows its cells, and breaks with them", async () => {
    for (const [edit, at, count, address] of [
      ["insertRows", 1, 2, "$B$4:$C$4"],
      ["insertRows", 4, 1, "$B$4:$C$4"],
      ["insertColumns", 2, 2, "$B$4:$E$4"],
      ["deleteColumns", 0, 2, "$A$4:$C$4"],
      ["deleteRows", 3, 1, "#REF!"],
    ]) {
      await hand[edit](sheet, at, count);
      expect({ edit, formula: await formula() }).toEqual({ edit, formula: `='My board'!${address}` });
    }
    expect(await refusalOf(body())).toBe("InvalidOperation");
  });

  test("a name follows its sheet, and breaks with it", async () => {
    await hand.renameSheet(sheet, "Mine");
    expect(await formula()).toBe("=Mine!$B$2:$C$2");
    await hand.deleteSheet("Mine");
    expect(await formula()).toBe("=#REF!$B$2:$C$2");
    await switches({ refError: "BEZUG", r1c1: "ZS" });
    expect(await formula()).toBe("=#BEZUG!Z2S2:Z2S3");
    await switches({ bareRef: true, refError: "REF" });
    expect(await formula()).toBe("=#REF!");
  });

  test("the copy of a sheet may shadow its names", async () => {
    await hand.copySheet(sheet, "Copy");
    await change(write(on("B3"), ["x"]));
    expect((await outline()).shadowed).toEqual([]);
    expect((await body())[0][0]).toBe("x");
    await switches({ twinsShadow: true });
    expect((await outline()).shadowed).toEqual(["Table"]);
    expect((await body())[0][0]).toBe("a");
    expect(await formula()).toBe("='My board'!$B$2:$C$2");
    await switches({ twinsListed: true });
    expect(await formula()).toBe("=Copy!$B$2:$C$2");
    await change({ kind: "activate", at: on("A1") });
    expect((await outline()).shadowed).toEqual([]);
  });

  test("a name is shadowed only while a copy with its own is in view", async () => {
    await hand.copySheet(sheet, "Copy");
    expect(await read("isShadowed", "Table")).toBe(false);
    await switches({ twinsShadow: true });
    expect(await read("isShadowed", "Table")).toBe(true);
    expect(await read("isShadowed", "Gone")).toBe(false);
    await change({ kind: "activate", at: on("A1") });
    expect(await read("isShadowed", "Table")).toBe(false);
  });

  test.each([false, true])(
    "a filter is seen, may shield its rows, and is cleared; in a table: %s",
    async (filterInTable) => {
      await hand.filter(sheet, [3]);
      await switches({ filterShields: true, filterInTable });
      await change(write(on("C3:C4"), [8], [9]));
      const { filters } = (await outline()).sheets[1];
      expect(filters.map(({ table }) => Boolean(table))).toEqual([filterInTable]);
      expect(await body()).toEqual([["a", 8]]);
      await change({ kind: "clear filter", sheet, ...filters[0] });
      expect((await outline()).sheets[1].filters).toEqual([]);
      expect(await body()).toEqual([
        ["a", 8],
        ["c", 2],
      ]);
    },
  );
});

test("in the preview, a table view keeps its first rows and column in view, and a colour scale has its stops", async () => {
  const { workbook } = await inThePreview();
  await workbook.send((batch) => {
    batch.change({ ...TABLE_VIEW, sheet: "Sheet1" });
    batch.change({ ...COLOUR_SCALE, at: { sheet: "Sheet1", area: areaOf("B4:C9") } });
    return () => undefined;
  });
  const { frozen, stops } = await excel.byHand((book) => {
    const sheet = book.getSheetByName("Sheet1");
    const [{ rule }] = sheet.getConditionalFormattingRules();
    return {
      frozen: { rows: sheet.getFrozenRows(), columns: sheet.getFrozenColumns() },
      stops: rule.config.map(({ value, color }) => ({ percent: Math.round(100 * value.value), fill: color })),
    };
  });
  expect(frozen).toEqual({ rows: 3, columns: 1 });
  expect(stops).toEqual(COLOUR_SCALE.stops);
});

test("the preview refuses what is past Excel's limits, and takes what is just within them", async () => {
  const { workbook } = await inThePreview();
  const at = (address) => ({ sheet: "Sheet1", area: areaOf(address) });
  const text = (length) => "x".repeat(length);
  const validation = (rule, warning = "") => ({
    kind: "validation",
    at: at("A1"),
    rule: { label: "", ...rule },
    warning,
  });
  const outcomeOf = (change) =>
    workbook.send((batch) => (batch.change(change), () => "taken")).catch(({ code }) => code);
  await outcomeOf({ kind: "merge", at: at("C3:D4") });
  for (const [changeOf, within, past] of [
    [(length) => ({ kind: "values", at: at("A1"), rows: [[text(length)]] }), 32_767, 32_768],
    [(pixels) => ({ kind: "height", at: at("A1"), pixels }), 545, 546],
    [(length) => validation({ label: text(length) }), 32, 33],
    [(length) => validation({ help: text(length) }), 255, 256],
    [(length) => validation({ accepts: [text(length)] }), 255, 256],
    [(length) => validation({}, text(length)), 225, 226],
    [(address) => ({ kind: "values", at: at(address), rows: [[1]] }), "C3", "D3"],
    [(address) => ({ kind: "clear", at: at(address), what: "contents" }), "B3:D4", "B3:C4"],
  ]) {
    expect({ within, outcome: await outcomeOf(changeOf(within)) }).toEqual({ within, outcome: "taken" });
    expect({ past, outcome: await outcomeOf(changeOf(past)) }).toEqual({
      past,
      outcome: expect.stringMatching(/^Invalid/),
    });
  }
  const wholeColumn = excel.excel(async (context) => {
    const column = context.workbook.worksheets.getItem("Sheet1").getRange("A:A").load("values");
    await context.sync();
    const read = column.values;
    column.values = [[1]];
    return [read, await context.sync().catch(({ message }) => message)];
  });
  expect(await wholeColumn).toEqual([null, expect.stringContaining("Whole rows and columns")]);
});
