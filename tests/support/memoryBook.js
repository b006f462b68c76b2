// A workbook in memory, with what a person can do to it by hand, and ways to look at it by its names.

const { readXlsx } = require("hucre/xlsx");
const { writeWorkbook } = require("../../src/xlsx/write");
const { addressOf, areaOf, WHOLE_SHEET } = require("../../src/core/address");

/** A cell is its value, or { value } with its formula or the text that it shows. */
const valueOf = (cell) => cell?.value ?? cell ?? "";
const SIZE = { row: "height", column: "width" };

class MemoryBook {
  /** The same switches as the preview's, as far as they concern the workbook. */
  switches = {};
  settings = {};
  sheets = [];
  /** By the name in lower case: { sheet, area } or { constant }. A broken one has lost its sheet or its area. */
  names = new Map();
  /** For each batch that changed cells, what they held before. */
  history = [];
  sheetsMade = 0;

  constructor() {
    this.active = this.addSheet("Sheet1");
  }

  /** The values, names and settings of a workbook that the preview saved. */
  static fromPreview({ book: saved, settings }) {
    const book = Object.assign(new MemoryBook(), { sheets: [], settings: { ...settings } });
    for (const { name, hidden, cellData } of saved.sheetOrder.map((id) => saved.sheets[id])) {
      const sheet = Object.assign(book.addSheet(name), { isVisible: !hidden });
      for (const [row, cells] of Object.entries(cellData)) {
        for (const [column, cell] of Object.entries(cells)) book.put(sheet, +row, +column, cell?.v ?? "");
      }
    }
    const names = JSON.parse(saved.resources.find(({ name }) => name === "SHEET_DEFINED_NAME_PLUGIN").data);
    for (const { name, formulaOrRefString } of Object.values(names)) book.define(name, formulaOrRefString);
    return Object.assign(book, { active: book.sheets[0] });
  }

  /** The values and names of an .xlsx file. */
  static async inFile(bytes) {
    const { sheets, namedRanges } = await readXlsx(bytes);
    const book = Object.assign(new MemoryBook(), { sheets: [] });
    for (const { name, hidden, rows } of sheets) {
      Object.assign(book.addSheet(name), {
        isVisible: !hidden,
        rows: rows.map((row) => row.map((cell) => cell ?? "")),
      });
    }
    for (const { name, range } of namedRanges) book.define(name, range);
    return Object.assign(book, { active: book.sheets[0] });
  }

  define(name, formula) {
    const [title, address] = formula.replace(/['=]/g, "").split("!");
    if (address) this.setName(name, title, address === "$A:$Z" ? { ...WHOLE_SHEET, width: 26 } : address);
    else this.names.set(name.toLowerCase(), { constant: title });
  }

  asFile() {
    const rowsOf = ({ rows }) =>
      Array.from(rows, (cells = []) => Array.from(cells, (cell) => (valueOf(cell) === "" ? null : valueOf(cell))));
    return writeWorkbook({
      sheets: this.sheets.map((sheet) => ({ name: sheet.title, rows: rowsOf(sheet) })),
      namedRanges: [...this.names].map(([name, named]) => ({ name, range: this.formulaOf(named).slice(1) })),
    });
  }

  copy = () => {
    const { settings, sheets, names, active, sheetsMade } = this;
    return Object.assign(new MemoryBook(), structuredClone({ settings, sheets, names, active, sheetsMade }));
  };

  find = (wanted) => this.sheets.find(({ id, title }) => id === wanted || title.toLowerCase() === wanted.toLowerCase());

  addSheet(title) {
    this.sheets.push({ id: `id${++this.sheetsMade}`, title, isVisible: true, rows: [], twins: {} });
    return this.sheets.at(-1);
  }

  put(sheet, row, column, cell) {
    if (cell !== "" || sheet.rows[row]) (sheet.rows[row] ??= [])[column] = cell;
  }

  formulaOf({ sheet, area, constant }) {
    if (!sheet) return `=${constant}`;
    const isGone = !this.sheets.includes(sheet);
    const { bareRef, refError = "REF", r1c1 } = this.switches;
    if ((isGone || !area) && bareRef) return `=#${refError}!`;
    const title = /^\w+$/.test(sheet.title) ? sheet.title : `'${sheet.title.replace(/'/g, "''")}'`;
    const corner = (cell, end) => {
      const [hasColumn, hasRow] = [/[A-Z]/.test(cell), /\d/.test(cell)];
      const [row, column] = end ? [area.row + area.height, area.column + area.width] : [area.row + 1, area.column + 1];
      return r1c1
        ? (hasRow ? r1c1[0] + row : "") + (hasColumn ? r1c1[1] + column : "")
        : cell.replace(/[A-Z]+|\d+/g, "$$$&");
    };
    const cells = area ? [...new Set(addressOf(area).split(":").map(corner))].join(":") : `#${refError}!`;
    return `=${isGone ? `#${refError}` : title}!${cells}`;
  }

  // ---- By hand. Rows and columns count from 0.

  type(title, address, value, formula) {
    const { row, column } = areaOf(address);
    this.put(this.find(title), row, column, formula ? { formula, value } : value);
  }

  /** Sets named inputs. A list fills a column from its top. */
  set(inputs) {
    for (const [name, cells] of Object.entries(inputs)) {
      const { sheet, area } = this.named(name);
      [cells].flat().forEach((cell, index) => this.put(sheet, area.row + index, area.column, cell));
    }
  }

  /** Types rows beneath a table's header. */
  fill(name, rows, at = 0) {
    const { sheet, area } = this.named(name);
    rows.forEach((cells, down) =>
      cells.forEach((cell, across) => this.put(sheet, area.row + 1 + at + down, area.column + across, cell)),
    );
  }

  /** Sorts or weeds the rows of a list whose header is in the first row. */
  rearrange(title, change) {
    const sheet = this.find(title);
    sheet.rows = [sheet.rows[0], ...change(sheet.rows.slice(1))];
    this.history = [];
  }

  insertRows = (title, at, count = 1) => this.shift(title, "row", at, count);
  deleteRows = (title, at, count = 1) => this.shift(title, "row", at, -count);
  insertColumns = (title, at, count = 1) => this.shift(title, "column", at, count);
  deleteColumns = (title, at, count = 1) => this.shift(title, "column", at, -count);

  shift(title, axis, at, count) {
    const sheet = this.find(title);
    for (const line of axis === "row" ? [sheet.rows] : sheet.rows.filter(Boolean)) {
      if (at < line.length) line.splice(at, Math.max(0, -count), ...Array(Math.max(0, count)));
    }
    const size = SIZE[axis];
    for (const name of this.names.values()) {
      const { area } = name;
      if (name.sheet !== sheet || !area || area[size] === WHOLE_SHEET[size]) continue;
      const moved = (edge, isPast) => (isPast ? Math.max(at, edge + count) : edge);
      const end = area[axis] + area[size];
      const [first, last] = [moved(area[axis], area[axis] >= at), moved(end, end > at)];
      name.area = last > first ? { ...area, [axis]: first, [size]: last - first } : undefined;
    }
    this.history = [];
  }

  renameSheet = (title, newTitle) => void (this.find(title).title = newTitle);
  show = (title) => void (this.active = Object.assign(this.find(title), { isVisible: true }));

  deleteSheet(title) {
    this.sheets.splice(this.sheets.indexOf(this.find(title)), 1);
    if (!this.sheets.includes(this.active)) this.active = this.sheets.find(({ isVisible }) => isVisible);
  }

  /** The copy comes into view, and has a twin of each name on the original. */
  copySheet(title, newTitle) {
    const original = this.find(title);
    const twins = [...this.names].filter(([, { sheet }]) => sheet === original).map(([name, { area }]) => [name, area]);
    const rows = structuredClone(original.rows);
    this.active = Object.assign(this.addSheet(newTitle), { rows, twins: Object.fromEntries(twins) });
  }

  setName(name, title, at) {
    this.names.set(name.toLowerCase(), { sheet: this.find(title), area: typeof at === "string" ? areaOf(at) : at });
  }

  deleteName = (name) => void this.names.delete(name.toLowerCase());

  /** Hides these rows by a filter; with none, clears it. */
  filter = (title, hiddenRows) => void (this.find(title).hiddenRows = hiddenRows);

  /** Whether Ctrl+Z takes back a change of the workbook's settings too is unverified. */
  undo({ withSettings } = {}) {
    const { cells = [], settings = this.settings } = this.history.pop() ?? {};
    for (const [sheet, row, column, cell] of cells.reverse()) this.put(sheet, row, column, cell);
    if (withSettings) this.settings = settings;
  }

  // ---- Looking

  named(name) {
    const found = this.names.get(name.toLowerCase());
    if (!found?.area) throw new Error(`${name} is not a range.`);
    return found;
  }

  cell = (name) => this.column(name, 1)[0];

  column(name, length) {
    const { sheet, area } = this.named(name);
    return Array.from({ length }, (_, index) => valueOf(sheet.rows[area.row + index]?.[area.column]));
  }

  /** The rows beneath a table's header, down to the last one in use. */
  table(name, depth = Infinity) {
    const { sheet, area } = this.named(name);
    const rows = Array.from(sheet.rows.slice(area.row + 1, area.row + 1 + depth), (cells) =>
      Array.from({ length: area.width }, (_, index) => valueOf(cells?.[area.column + index])),
    );
    return rows.slice(0, rows.findLastIndex((cells) => cells.some((cell) => cell !== "")) + 1);
  }

  /** The log's rows as objects, by header. */
  log() {
    const { sheet, area } = this.named("GameLog");
    const headers = sheet.rows[area.row].slice(area.column);
    return this.table("GameLog").map((cells) => Object.fromEntries(cells.map((cell, at) => [headers[at], cell])));
  }

  results = () => this.log().map(({ Result }) => Result);

  /** Every value on a sheet, row by row. */
  valuesOn = (title) =>
    this.find(title)
      .rows.flat()
      .map(valueOf)
      .filter((value) => value !== "");

  titles = () => this.sheets.map(({ title, isVisible }) => (isVisible ? title : `${title} (hidden)`));
  savedGame = () => JSON.parse(this.settings["hunch.game"] ?? "null");
}

module.exports = { MemoryBook, valueOf };
