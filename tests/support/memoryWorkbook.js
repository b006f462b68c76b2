// The Workbook, answered in memory. tests/browser/contract.test.js holds it to what real Office.js does in the preview.

const { WHOLE_SHEET } = require("../../src/core/address");
const { Refusal } = require("../../src/workbook/port");
const { valueOf } = require("./memoryBook");

const READS = ["outline", "isShadowed", "setting", "area", "cells", "usedArea", "usedCells", "countIf", "randBetween"];
const STRUCTURAL = ["add sheet", "delete sheet", "title", "position", "visibility"];
const NEED_FOCUS = ["activate", "add sheet", "board view", "list view", "table view"];

const refuse = (code) => {
  throw new Refusal(code, { code, message: "Refused in memory" });
};

const doNothing = () => undefined;

/** Turns a batch into a list of calls, for `carryOut` to give the list of their results. */
const sendAsCalls = (carryOut) => async (queue) => {
  const calls = [];
  let results;
  const queueing =
    (method) =>
    (...values) => {
      const index = calls.push([method, ...values]) - 1;
      return () => results[index];
    };
  const later = queue(Object.fromEntries(["change", ...READS].map((method) => [method, queueing(method)])));
  results = await carryOut(calls);
  return later();
};

/** What each call does to a book. `draw` is the chance, and `undoing` collects what the cells held before. */
function callsOn(book, draw, undoing) {
  const { switches } = book;
  const sheetOf = (wanted) => book.find(wanted) ?? refuse("ItemNotFound");
  const twinOf = (name) => {
    const area = switches.twinsShadow && book.active.twins[name.toLowerCase()];
    return area ? { sheet: book.active, area } : undefined;
  };
  const lookUp = (name) => twinOf(name) ?? book.names.get(name.toLowerCase());
  const isProtected = (sheet) => switches.protectedSheet === sheet.title;
  const isShielded = (sheet, row) => switches.filterShields && sheet.hiddenRows?.includes(row);
  const filtersOn = ({ hiddenRows, id }) =>
    hiddenRows ? [switches.filterInTable ? { table: `table on ${id}` } : {}] : [];
  let settingsAdded = 0;
  const refuseWrite = () => refuse(switches.refusalCode ?? "AccessDenied");

  function locate({ sheet: title, area: given, name, rows, columns }) {
    if (!name) return { sheet: sheetOf(title), area: given };
    const { sheet, area } = lookUp(name) ?? refuse("ItemNotFound");
    if (!area || !book.sheets.includes(sheet)) refuse("InvalidOperation");
    if (!rows) return { sheet, area };
    if (rows === "all") return { sheet, area: { ...area, row: 0, height: WHOLE_SHEET.height } };
    const [across, width] = columns ?? [0, area.width];
    return { sheet, area: { row: area.row + rows[0], column: area.column + across, height: rows[1], width } };
  }

  function forEachInUse({ sheet, area: { row: top, column: left, height, width } }, act) {
    for (let row = top; row < Math.min(top + height, sheet.rows.length); row++) {
      const cells = isShielded(sheet, row) ? [] : (sheet.rows[row] ?? []);
      for (let column = left; column < Math.min(left + width, cells.length); column++) {
        if ((cells[column] ?? "") !== "") act(row, column, cells[column]);
      }
    }
  }

  function usedArea(at) {
    let [top, left, bottom, right] = [Infinity, Infinity, -1, -1];
    forEachInUse(locate(at), (row, column) => {
      [top, left, bottom, right] = [Math.min(top, row), Math.min(left, column), row, Math.max(right, column)];
    });
    return bottom < 0 ? undefined : { row: top, column: left, height: bottom - top + 1, width: right - left + 1 };
  }

  const grid = (sheet, { row, column, height, width }, read) =>
    Array.from({ length: height }, (_, down) =>
      Array.from({ length: width }, (_, across) => read(sheet.rows[row + down]?.[column + across])),
    );

  function put(sheet, row, column, cell) {
    if (cell === null || isShielded(sheet, row)) return;
    undoing.push([sheet, row, column, sheet.rows[row]?.[column] ?? ""]);
    book.put(sheet, row, column, cell);
  }

  /** A handler for a change to cells. It refuses what Excel would, and then gives `act` their sheet and area. */
  const onCells = (act) => (change) => {
    const { rows } = change;
    const { sheet, area } = locate(change.at);
    if (isProtected(sheet)) refuseWrite();
    if (rows && (rows.length !== area.height || rows.some(({ length }) => length !== area.width))) {
      refuse("InvalidArgument");
    }
    if (change.isForUsedRows && !usedArea(change.at)) refuse("ItemNotFound");
    act(change, sheet, area);
  };

  /** A handler for a change to a sheet, which must exist. As in Excel, a hidden sheet does not stay in view. */
  const onSheet = (act) => (change) => {
    act(change, sheetOf(change.sheet));
    if (!book.active.isVisible) book.active = book.sheets.find((other) => other.isVisible);
  };

  const handlers = {
    setting({ key, text }) {
      book.settings = { ...book.settings, [key]: text };
    },
    expect({ name, sheet }) {
      if (locate({ name }).sheet !== sheetOf(sheet)) refuse("InvalidArgument");
    },
    values: onCells(({ rows }, sheet, area) => {
      rows.forEach((cells, down) => cells.forEach((cell, at) => put(sheet, area.row + down, area.column + at, cell)));
    }),
    formulas: onCells(({ rows }, sheet, area) => {
      rows.forEach((cells, down) =>
        cells.forEach((formula, at) => put(sheet, area.row + down, area.column + at, formula && { formula, value: 0 })),
      );
    }),
    clear: onCells(({ what }, sheet, area) => {
      if (what !== "rules") forEachInUse({ sheet, area }, (row, column) => put(sheet, row, column, ""));
    }),
    "insert rows": onCells((change, sheet, area) => book.insertRows(sheet.id, area.row, area.height)),
    "add name"({ name, to }) {
      if (lookUp(name)) refuse("ItemAlreadyExists");
      book.names.set(name.toLowerCase(), typeof to === "number" ? { constant: to } : locate(to));
    },
    "delete name"({ name }) {
      if (!lookUp(name)) refuse("ItemNotFound");
      book.deleteName(name);
    },
    "add sheet"({ sheet }) {
      if (book.find(sheet)) refuse("ItemAlreadyExists");
      book.addSheet(sheet);
    },
    "delete sheet": onSheet((change, sheet) => book.deleteSheet(sheet.id)),
    "clear filter": onSheet(({ table }, sheet) => {
      if (table !== filtersOn(sheet)[0]?.table) refuse("InvalidOperation");
      if (isProtected(sheet)) refuseWrite();
      sheet.hiddenRows = undefined;
    }),
    title: onSheet(({ title }, sheet) => {
      const namesake = book.find(title);
      if (namesake && namesake !== sheet) refuse("ItemAlreadyExists");
      sheet.title = title;
    }),
    position: onSheet(({ position }, sheet) => {
      book.sheets = book.sheets.filter((other) => other !== sheet).toSpliced(position, 0, sheet);
    }),
    visibility: onSheet(({ isVisible }, sheet) => {
      sheet.isVisible = isVisible;
    }),
    activate({ at }) {
      const { sheet } = locate(at);
      if (!sheet.isVisible) refuse("GeneralException");
      book.active = sheet;
    },
    // A book in memory has no looks, so these change nothing. They can still be refused.
    "number formats": onCells(doNothing),
    styles: onCells(doNothing),
    merge: onCells(doNothing),
    height: onCells(doNothing),
    column: onCells(doNothing),
    validation: onCells(doNothing),
    highlight: onCells(doNothing),
    "colour scale": onCells(doNothing),
    "board view": onSheet(doNothing),
    "list view": onSheet(doNothing),
    "table view": onSheet(doNothing),
  };

  /** The refusals that a test has switched on, and that of a second setting in one batch. */
  function refuseIfBarred(kind) {
    if (kind === switches.refusedChange) refuse("GeneralException");
    if (switches.unfocused && NEED_FOCUS.includes(kind)) refuse("GeneralException");
    if (kind === "setting" && ++settingsAdded > 1) refuse("GeneralException");
    if (kind !== "activate" && switches.readOnly === "refuses") refuseWrite();
    if (STRUCTURAL.includes(kind) && switches.protectedStructure) refuseWrite();
  }

  return {
    change(change) {
      const { kind } = change;
      if (!Object.hasOwn(handlers, kind)) throw new RangeError(`The workbook in memory has no handler for "${kind}".`);
      // An "expect" only reads, so nothing that bars a change bars it.
      if (kind !== "expect") refuseIfBarred(kind);
      handlers[kind](change);
    },
    outline(lookedUp, seesFilters) {
      if (seesFilters && switches.refusedChange === "see filters") refuse("GeneralException");
      const listed = ([name, own]) => [name, book.formulaOf(switches.twinsListed ? lookUp(name) : own)];
      return {
        sheets: book.sheets.map((sheet) => ({
          id: sheet.id,
          title: sheet.title,
          isVisible: sheet.isVisible,
          isProtected: isProtected(sheet),
          filters: seesFilters ? filtersOn(sheet) : [],
        })),
        formulas: Object.fromEntries([...book.names].map(listed)),
        shadowed: lookedUp.filter(twinOf),
        isReadOnly: Boolean(switches.readOnly),
        isStructureProtected: Boolean(switches.protectedStructure),
      };
    },
    isShadowed: (name) => twinOf(name) !== undefined,
    setting: (key) => book.settings[key],
    area: (at) => locate(at).area,
    cells: (at) => ({ ...locate(at).area, values: grid(locate(at).sheet, locate(at).area, valueOf) }),
    usedArea,
    usedCells(place, how) {
      const at = place === "selection" ? book.selection : place;
      const [{ sheet }, area] = [locate(at), usedArea(at)];
      if (area?.height > switches.mostRowsRead) refuse("ResponsePayloadSizeLimitExceeded");
      const formulas =
        area && how === "with formulas" ? grid(sheet, area, (cell) => cell?.formula ?? valueOf(cell)) : undefined;
      return (
        area && {
          ...area,
          values: grid(sheet, area, how === "as shown" ? (cell) => cell?.text ?? String(valueOf(cell)) : valueOf),
          formulas,
        }
      );
    },
    countIf(at, text) {
      let count = 0;
      forEachInUse(locate(at), (row, column, cell) => (count += Number(cell === text)));
      return count;
    },
    randBetween: draw,
  };
}

/**
 * `excel.mishap(calls)` says how a batch goes: { failAt } fails once that share of its calls is made, and { wait } is
 * a promise to wait for first. `excel.draw(span)` is the chance.
 */
const memoryWorkbook = (book, excel) => ({
  async listen(onClick, onSheetShown) {
    if (book.switches.editing) refuse("InvalidOperationInCellEditMode");
    excel.click = onClick;
    excel.sheetShown = onSheetShown;
    onSheetShown(book.active.id);
  },
  loadWithWorkbook: () => void (book.loadsHunch = true),
  send: sendAsCalls(async (calls) => {
    const { failAt, wait } = excel.mishap?.(calls) ?? {};
    excel.batches?.push(calls);
    await wait;
    if (book.switches.editing) refuse(book.switches.editingCode ?? "InvalidOperationInCellEditMode");
    const before = { cells: [], settings: book.settings };
    const wasActive = book.active;
    const methods = callsOn(book, excel.draw, before.cells);
    try {
      const made = failAt === undefined ? calls : calls.slice(0, Math.round(failAt * calls.length));
      const results = made.map(([method, ...values]) => methods[method](...values));
      return failAt === undefined ? results : refuse("GeneralException");
    } finally {
      if (before.cells.length > 0) book.history.push(before);
      if (book.active !== wasActive) excel.sheetShown?.(book.active.id);
    }
  }),
});

module.exports = { memoryWorkbook, sendAsCalls };
