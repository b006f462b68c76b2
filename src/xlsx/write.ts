// Writes .xlsx files.

import { writeXlsx, type WriteOptions } from "hucre/xlsx";

/** A file spells odd characters as _x0041_, so a text that merely looks like that must have its underscore spelt too. */
const literal = <T>(value: T): T | string =>
  typeof value === "string" ? value.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") : value;

export const writeWorkbook = ({ sheets, ...rest }: WriteOptions): Promise<Uint8Array> =>
  writeXlsx({
    ...rest,
    sheets: sheets.map((sheet) => ({ ...sheet, rows: sheet.rows?.map((row) => row.map(literal)) })),
  });
