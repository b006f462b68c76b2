// Reads .xlsx files. hucre holds each part of a file whole, which can take gigabytes, so it reads only where formats matter.

import { formatValue } from "hucre";
import { readXlsx, type Sheet } from "hucre/xlsx";
import { cellAddress } from "../core/address";
import { tidy } from "../core/text";
import { outlineOf, type SheetInfo } from "./outline";
import { MOST_COLUMNS, valuesOn, type SheetValues } from "./values";

export type { SheetInfo };
export { TooLarge } from "./tooLarge";

/** The workbook's sheets and names, with no cell read. It may be refused as `TooLarge`. */
export const readOutline = (bytes: Uint8Array) => Promise.resolve(bytes).then(outlineOf);

/** Just the values on some of an outline's sheets, where a date is Excel's number for it. They may be `TooLarge`. */
export const readSheets = (bytes: Uint8Array, sheets: readonly SheetInfo[], rows: number): Promise<SheetValues[]> =>
  Promise.resolve().then(() => valuesOn(bytes, sheets, rows));

const boundedTo = (rows: number) => ({ maxRows: rows, range: `A1:${cellAddress(rows - 1, MOST_COLUMNS - 1)}` });

/** Undefined for what is no worksheet, such as a chart on a sheet of its own. */
const readStyled = (bytes: Uint8Array, { index }: SheetInfo, rows: number): Promise<Sheet | undefined> =>
  readXlsx(bytes, { sheets: [index], ...boundedTo(rows), readStyles: true }).then(
    ({ sheets: [sheet] }) => sheet,
    () => undefined,
  );

/** Each worksheet's cells as Excel shows them, those in view first. */
export async function readShownCells(bytes: Uint8Array, rows: number) {
  const { sheets } = await readOutline(bytes);
  const read = [];
  for (const info of sheets.sort((one, other) => Number(one.isHidden) - Number(other.isHidden))) {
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
