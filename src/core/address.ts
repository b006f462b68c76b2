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

/** Undefined for whole rows, whole columns and several areas at once. A sheet prefix is passed over. */
export function parseArea(address: string): Area | undefined {
  const match = /^(?:(?:'(?:[^']|'')+'|[^!,]+)!)?([A-Z]+)(\d+)(?::([A-Z]+)(\d+))?$/.exec(address.replace(/\$/g, ""));
  if (!match) return undefined;
  const [, left = "", top = "", right = left, bottom = top] = match;
  const [row, column] = [Number(top) - 1, columnNumber(left)];
  return { row, column, height: Number(bottom) - row, width: columnNumber(right) - column + 1 };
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
