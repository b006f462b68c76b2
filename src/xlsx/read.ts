// Reads .xlsx files, and no more of them than is needed: one formatted cell far down a sheet can cost hundreds of megabytes.

import { formatValue } from "hucre";
import { readXlsx, type Sheet } from "hucre/xlsx";
import { cellAddress } from "../core/address";
import { tidy } from "../core/text";
import { slimmed } from "./slim";

const MOST_COLUMNS = 40;

export interface SheetInfo {
  readonly name: string;
  readonly index: number;
  readonly hidden?: boolean;
  readonly veryHidden?: boolean;
}

/** The workbook's sheets and names, with no cell read. */
export async function readOutline(bytes: Uint8Array) {
  const sheets: SheetInfo[] = [];
  const { namedRanges = [] } = await readXlsx(slimmed(bytes, []), { sheets: (sheet) => sheets.push(sheet) < 0 });
  return { sheets, names: namedRanges };
}

const boundedTo = (rows: number) => ({ maxRows: rows, range: `A1:${cellAddress(rows - 1, MOST_COLUMNS - 1)}` });

/** Just their values. With no styles, a date is the number that Excel has for it. */
export async function readSheets(bytes: Uint8Array, sheets: readonly SheetInfo[], rows: number): Promise<Sheet[]> {
  const indexes = sheets.map(({ index }) => index);
  return (
    await readXlsx(slimmed(bytes, indexes), { sheets: ({ index }) => indexes.includes(index), ...boundedTo(rows) })
  ).sheets;
}

/** Undefined for what is no worksheet, such as a chart on a sheet of its own. */
const readStyled = (bytes: Uint8Array, { index }: SheetInfo, rows: number): Promise<Sheet | undefined> =>
  readXlsx(bytes, { sheets: [index], ...boundedTo(rows), readStyles: true }).then(
    ({ sheets: [sheet] }) => sheet,
    () => undefined,
  );

/** Each worksheet's cells as Excel shows them, those in view first. */
export async function readShownCells(bytes: Uint8Array, rows: number) {
  const { sheets } = await readOutline(bytes);
  const isHidden = ({ hidden, veryHidden }: SheetInfo) => Number(hidden ?? veryHidden ?? false);
  const read = [];
  for (const info of sheets.sort((one, other) => isHidden(one) - isHidden(other))) {
    const sheet = await readStyled(bytes, info, rows);
    const cells = sheet?.rows.map((values, row) =>
      values.map((value, column) => {
        if (typeof value === "string" || value === null) return value ?? "";
        return typeof value === "boolean"
          ? tidy(value)
          : formatValue(value, sheet.cells?.get(`${row},${column}`)?.style?.numFmt ?? "General");
      }),
    );
    if (cells) read.push({ title: info.name, cells });
  }
  return read;
}
