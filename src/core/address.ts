// Cell addresses such as "B11:C12", and the rectangles they stand for.

/** Rows and columns count from 0. */
export interface Area {
  readonly row: number;
  readonly column: number;
  readonly height: number;
  readonly width: number;
}

export const WHOLE_SHEET: Area = { row: 0, column: 0, height: 1_048_576, width: 16_384 };

const LETTERS = 26;

const columnLetters = (column: number): string =>
  (column >= LETTERS ? columnLetters(Math.floor(column / LETTERS) - 1) : "") +
  String.fromCharCode(65 + (column % LETTERS));

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * LETTERS + letter.charCodeAt(0) - 64, 0) - 1;

export const cellAddress = (row: number, column: number): string => `${columnLetters(column)}${row + 1}`;

export function addressOf({ row, column, height, width }: Area): string {
  if (width === WHOLE_SHEET.width) return `${row + 1}:${row + height}`;
  if (height === WHOLE_SHEET.height) return `${columnLetters(column)}:${columnLetters(column + width - 1)}`;
  return `${cellAddress(row, column)}:${cellAddress(row + height - 1, column + width - 1)}`;
}

/** Each language has its own letters for R1C1, such as Z1S1. */
function parseCell(cell: string): { row: number; column: number } | undefined {
  const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(cell) ?? [];
  if (letters) return { row: Number(digits) - 1, column: columnNumber(letters) };
  const [, row, column] = /^\p{L}+(\d+)\p{L}+(\d+)$/u.exec(cell) ?? [];
  return row ? { row: Number(row) - 1, column: Number(column) - 1 } : undefined;
}

/** In A1 or R1C1 style, after any sheet. Undefined for whole rows, whole columns and several areas at once. */
export function parseArea(address: string): Area | undefined {
  const cells = address.replace(/^(?:'(?:[^']|'')+'|[^!,]+)!|\$/g, "").split(":");
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell = "") => parseCell(cell));
  if (!first || !last || cells.length > 2) return undefined;
  return { ...first, height: last.row - first.row + 1, width: last.column - first.column + 1 };
}

/** For addresses written in the layouts, which are known to be good. */
export function areaOf(address: string): Area {
  const area = parseArea(address);
  if (!area) throw new RangeError(`${address} is not a block of cells.`);
  return area;
}

export const isInside = (inner: Area, outer: Area): boolean =>
  inner.row >= outer.row &&
  inner.column >= outer.column &&
  inner.row + inner.height <= outer.row + outer.height &&
  inner.column + inner.width <= outer.column + outer.width;
