// Addresses and cell values as Excel has them, where that differs from the engine.

import { deserializeRangeWithSheet } from "@univerjs/preset-sheets-core";
import { ABCToNumber, CellValueType, numberToABC, type ICellData, type IRange, type Nullable } from "@univerjs/presets";
import type { Sheet } from "../engine";
import { ExcelError, type Host, type Trip } from "../host";

export type Value = string | number | boolean;

export interface Place {
  readonly host: Host;
  readonly trip: Trip;
  readonly sheet: Sheet;
  readonly area: IRange;
}

export const ROWS = 1_048_576;
export const COLUMNS = 16_384;

export function areaAt(row: number, column: number, height: number, width: number): IRange {
  const fits = row >= 0 && column >= 0 && height > 0 && width > 0 && row + height <= ROWS && column + width <= COLUMNS;
  if (!fits) throw new ExcelError("InvalidArgument", "That range does not fit on a sheet.");
  return { startRow: row, startColumn: column, endRow: row + height - 1, endColumn: column + width - 1 };
}

export const heightOf = (area: IRange): number => area.endRow - area.startRow + 1;
export const widthOf = (area: IRange): number => area.endColumn - area.startColumn + 1;

/** Undefined if the text is no reference to cells. */
export function parseReference(reference: string): { sheetName: string; area: IRange } | undefined {
  if (!/^=?(.+!)?(\$?[A-Z]{1,3})?(\$?\d+)?(:[$A-Z\d]+)?$/i.test(reference) || reference.includes("#REF!")) {
    return undefined;
  }
  const { sheetName, range } = deserializeRangeWithSheet(reference.replace(/^=/, ""));
  const or = (index: number, otherwise: number) => (Number.isNaN(index) ? otherwise : index);
  const area = {
    startRow: or(range.startRow, 0),
    startColumn: or(range.startColumn, 0),
    endRow: or(range.endRow, ROWS - 1),
    endColumn: or(range.endColumn, COLUMNS - 1),
  };
  return { sheetName, area };
}

export function addressOf(area: IRange, anchor = ""): string {
  const corner = (row: number, column: number) =>
    (widthOf(area) === COLUMNS ? "" : anchor + numberToABC(column)) +
    (heightOf(area) === ROWS ? "" : anchor + (row + 1));
  const [first, last] = [corner(area.startRow, area.startColumn), corner(area.endRow, area.endColumn)];
  return heightOf(area) * widthOf(area) === 1 ? first : `${first}:${last}`;
}

/** An address as the user would see it: "B2", or with two letters for R1C1 style, "R2C2". */
export const inStyle = (address: string, [row, column]: string): string =>
  row
    ? address.replace(
        /\$?\b([A-Z]*)\$?(\d*)(?=:|$)/g,
        (_, letters: string, digits: string) =>
          (digits && row + digits) + (letters && `${column}${ABCToNumber(letters) + 1}`),
      )
    : address;

export function referenceTo(sheet: Sheet, area: IRange, anchor = ""): string {
  const name = sheet.getSheetName();
  return `${/^[A-Za-z]\w*$/.test(name) ? name : `'${name.replace(/'/g, "''")}'`}!${addressOf(area, anchor)}`;
}

/** The part of an area that the engine's sheet has room for. Its sheets are only as large as they need to be. */
export function onSheet(sheet: Sheet, area: IRange) {
  const endRow = Math.min(area.endRow, sheet.getMaxRows() - 1);
  const endColumn = Math.min(area.endColumn, sheet.getMaxColumns() - 1);
  return endRow < area.startRow || endColumn < area.startColumn
    ? undefined
    : sheet.getRange({ ...area, endRow, endColumn });
}

/** Grows the engine's sheet to hold an area, and gives its cells. Whole columns add no rows, and whole rows no columns. */
export function withRoom(sheet: Sheet, area: IRange) {
  const endRow = heightOf(area) === ROWS ? sheet.getMaxRows() - 1 : area.endRow;
  const endColumn = widthOf(area) === COLUMNS ? sheet.getMaxColumns() - 1 : area.endColumn;
  if (endRow >= sheet.getMaxRows()) sheet.setRowCount(Math.min(endRow + 200, ROWS));
  if (endColumn >= sheet.getMaxColumns()) sheet.setColumnCount(endColumn + 1);
  return sheet.getRange({ ...area, endRow, endColumn });
}

export function valueIn(cell: Nullable<ICellData>): Value {
  if (cell?.p?.body) return cell.p.body.dataStream.replace(/\r\n$/, "").replace(/\r/g, "\n");
  if (cell?.v === undefined || cell.v === null) return "";
  return cell.t === CellValueType.BOOLEAN ? Boolean(cell.v) : cell.v;
}

export const filteredRows = (sheet: Sheet): number[] => sheet.getFilter()?.getFilteredOutRows() ?? [];

/** The rows that writing, clearing and the used range pass over. */
export const shieldedRows = ({ switches }: Host, sheet: Sheet): Set<number> =>
  new Set(switches.filterShields ? filteredRows(sheet) : []);

const numbersFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The smallest area that holds every value inside this one. */
export function usedArea(host: Host, sheet: Sheet, within: IRange): IRange | undefined {
  const shielded = shieldedRows(host, sheet);
  const cells = sheet.getSheet().getCellMatrix();
  function isUsed(row: number, column: number): boolean {
    const cell = cells.getValue(row, column);
    return valueIn(cell) !== "" || Boolean(cell?.f);
  }
  const allColumns = numbersFrom(within.startColumn, Math.min(within.endColumn, sheet.getMaxColumns() - 1));
  const allRows = numbersFrom(within.startRow, Math.min(within.endRow, cells.getLength() - 1));
  const rows = allRows.filter((row) => !shielded.has(row) && allColumns.some((column) => isUsed(row, column)));
  const columns = allColumns.filter((column) => rows.some((row) => isUsed(row, column)));
  const [startRow, startColumn] = [rows[0], columns[0]];
  if (startRow === undefined || startColumn === undefined) return undefined;
  return { startRow, startColumn, endRow: rows.at(-1) ?? startRow, endColumn: columns.at(-1) ?? startColumn };
}

export const EMPTY = { v: null, t: null, f: null, p: null };
const SERIAL_OF_1970 = 25_569;

/** What Excel makes of a value as it goes into a cell. `asText` is for a cell formatted as text. */
export function entered(value: Value, asText: boolean, apostropheShows: boolean): ICellData {
  const text = (v: string) => ({ ...EMPTY, v, t: CellValueType.STRING });
  if (typeof value === "number") return { ...EMPTY, v: value, t: CellValueType.NUMBER };
  if (typeof value === "boolean") return { ...EMPTY, v: Number(value), t: CellValueType.BOOLEAN };
  if (value === "") return EMPTY;
  if (value.startsWith("'")) return text(asText && apostropheShows ? value : value.slice(1));
  if (asText) return text(value);
  if (/^(true|false)$/i.test(value)) return entered(value.toLowerCase() === "true", false, false);
  if (/^[+-]?\d[\d,]*\.?\d*(e\d+)?%?$/i.test(value)) {
    return entered(parseFloat(value.replace(/,/g, "")) / (value.endsWith("%") ? 100 : 1), false, false);
  }
  const [, month, day] = /^(\d\d?)[/-](\d\d?)$/.exec(value) ?? [];
  if (day) {
    return entered(
      Date.UTC(new Date().getFullYear(), Number(month) - 1, Number(day)) / 86_400_000 + SERIAL_OF_1970,
      false,
      false,
    );
  }
  return /^[=+-]./.test(value) ? { ...EMPTY, f: value.replace(/^=?/, "=") } : text(value);
}
