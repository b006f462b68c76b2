// The play loop's Workbook, in memory, for tests that need thousands of games. The browser tests cover the real one.

const { isDeepStrictEqual } = require("node:util");
const { BANK, BANK_USED } = require("../../src/boards/wordBank");
const { SHEETS } = require("../../src/catalog");
const { WorkbookError } = require("../../src/play/workbook");
const { DEFAULTS, inputsOf, wordsBank } = require("./games");

const USED_COLUMN = 4;

const newBook = () => ({ saved: undefined, cells: { ...DEFAULTS }, tables: { [BANK]: wordsBank(5), GameLog: [] } });

function apply(book, change) {
  const { cells, tables } = book;
  const { kind, table, at } = change;
  if (kind === "save") book.saved = change.text;
  if (kind === "cell") cells[change.name] = change.value;
  if (kind === "clear" && table === BANK_USED) tables[BANK].forEach((row) => (row[USED_COLUMN] = ""));
  else if (kind === "clear") tables[table] = [];
  if (kind === "rows" && table === BANK_USED) tables[BANK][at][USED_COLUMN] = change.rows[0][0];
  else if (kind === "rows") change.rows.forEach((row, index) => ((tables[table] ??= [])[at + index] = [...row]));
}

const peek = ({ tables }, { table, at }) => tables[BANK][at]?.[table === BANK_USED ? USED_COLUMN : 0] ?? "";

function holds({ tables }, change) {
  const rows = tables[change.table] ?? [];
  return !rows[change.length] && isDeepStrictEqual(rows[change.length - 1], change.lastRow && [...change.lastRow]);
}

/**
 * `excel.mishap()` says how each call goes: { fault, after } fails once that share of its changes is made, and
 * { wait } is a promise to wait for first. `excel.draw(spans)` is the chance.
 */
function memoryWorkbook(book, excel) {
  async function call(changes, result) {
    const { fault, after = 0, wait } = excel.mishap?.() ?? {};
    excel.calls?.push(changes);
    await wait;
    excel.beforeWrite?.(changes);
    const made = fault ? changes.slice(0, Math.round(after * changes.length)) : changes;
    const written = { wasIntact: true, peeked: [] };
    for (const change of made) {
      if (change.kind === "check") written.wasIntact &&= holds(book, change);
      else if (change.kind === "peek") written.peeked.push(peek(book, change));
      else apply(book, change);
    }
    if (fault) throw new WorkbookError(fault);
    return result(written);
  }

  const snapshot = ({ table, gameId } = {}) => ({
    saved: book.saved,
    isReadOnly: false,
    sheets: Object.fromEntries(SHEETS.map(({ key, name }) => [key, { id: key, name }])),
    inputs: inputsOf(book.cells),
    rows: structuredClone(book.tables[table] ?? []),
    firstRow: 2,
    logLength: book.tables.GameLog.length,
    hasGame: book.tables.GameLog.some((row) => row?.includes(gameId)),
  });

  return {
    listen: async () => {},
    read: (request) => call([], () => snapshot(request)),
    write: (changes) => call(changes, (written) => written),
    draw: (spans, changes) => call(changes, () => excel.draw(spans)),
  };
}

module.exports = { memoryWorkbook, newBook };
