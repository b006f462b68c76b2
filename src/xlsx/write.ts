// Writes .xlsx files.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx, type WriteOptions } from "hucre/xlsx";

/** A file spells odd characters as _x0041_, so a text that merely looks like that must have its underscore spelt too. */
const escapeUnderscores = <T>(value: T): T | string =>
  typeof value === "string" ? value.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") : value;

const STYLES = "xl/styles.xml";

/** hucre writes a font's colour before its size. Microsoft's file checker, the Open XML SDK, wants the size first. */
function withFontsInOrder(workbook: Uint8Array): Uint8Array {
  const parts = unzipSync(workbook);
  const styles = strFromU8(parts[STYLES] ?? new Uint8Array());
  const mended = styles.replace(/(<color [^>]*\/>)(<sz [^>]*\/>)/g, "$2$1");
  return mended === styles ? workbook : zipSync({ ...parts, [STYLES]: strToU8(mended) });
}

export async function writeWorkbook({ sheets, ...rest }: WriteOptions): Promise<Uint8Array> {
  const literalSheets = sheets.map((sheet) => ({
    ...sheet,
    rows: sheet.rows?.map((row) => row.map(escapeUnderscores)),
  }));
  return withFontsInOrder(await writeXlsx({ ...rest, sheets: literalSheets }));
}
