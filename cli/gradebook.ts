// Writes the gradebook, as .xlsx or as .csv.

import { writeFile } from "node:fs/promises";
import Papa from "papaparse";
import type { Gradebook } from "../src/classroom/gradebook";
import { GRADEBOOK } from "../src/classroom/handIn";
import { cellAddress } from "../src/core/address";
import { POINTS_PER_PIXEL } from "../src/core/style";
import type { Cell } from "../src/core/text";
import { heightFor } from "../src/workbook/fit";
import { writeWorkbook } from "../src/xlsx/write";

export async function writeGradebook(file: string, gradebook: Gradebook): Promise<void> {
  await writeFile(file, file.toLowerCase().endsWith(".csv") ? csvOf(gradebook) : await xlsxOf(gradebook));
}

const DATE_WORDS =
  /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|(?<=[\d ])[ap]m?\b|(?<=\d)[et](?=[\d+-])/gi;

/**
 * Where the separator is a semicolon or a tab, a cell starts after each of those and after each line break. Quotes are
 * no help there, since they count only at the start of a cell.
 */
const BEFORE_FORMULA = /(^|[;\t\r\n])(?=[\0 "]*[=+\-@])/g;

/** CSV has no types, so a text that a spreadsheet would take for a formula, error, number, time or truth gets an apostrophe. */
function asText(cell: Cell): Cell {
  if (typeof cell !== "string") return cell;
  const isNumeric = /\d/.test(cell) && /^[\d\s.,/:%()+\p{Sc}-]*$/u.test(cell.replace(DATE_WORDS, ""));
  const text = isNumeric || /^([#'\t\r]|(true|false)$)/i.test(cell) ? `'${cell}` : cell;
  return text.replace(BEFORE_FORMULA, "$1'");
}

/** Without the byte order mark, Excel would not read it as UTF-8. */
function csvOf({ headers, rows }: Gradebook): string {
  const quotes = (cell: Cell) => /^'|[;\t]/.test(String(cell));
  return `\ufeff${Papa.unparse({ fields: [...headers], data: rows.map((row) => row.map(asText)) }, { quotes })}\r\n`;
}

const PIXELS_PER_CHARACTER = 8;

/** LibreOffice does not fit a row to its wrapped text when it opens a file. */
const heightOf = (row: readonly Cell[], widths: readonly number[]): number =>
  POINTS_PER_PIXEL *
  Math.max(
    ...widths.map((width, column) => heightFor(row[column] ?? "", PIXELS_PER_CHARACTER * width, { fit: "wrap" })),
  );

/** "B7" as "$B$7". */
const absolute = (cell: string): string => cell.replace(/[A-Z]+|\d+/g, (part) => `$${part}`);

function xlsxOf({ headers, widths, rows }: Gradebook): Promise<Uint8Array> {
  const alignment = { vertical: "top", wrapText: true } as const;
  const font = { name: "Calibri", size: 11, bold: true };
  const lastCell = cellAddress(rows.length, headers.length - 1);
  return writeWorkbook({
    sheets: [
      {
        name: GRADEBOOK,
        columns: widths.map((width) => ({ width, style: { alignment } })),
        rows: [[...headers], ...rows.map((row) => row.map((cell) => (cell === "" ? null : cell)))],
        cells: new Map(headers.map((_, column) => [`0,${column}`, { style: { alignment, font } }])),
        rowDefs: new Map([headers, ...rows].map((row, index) => [index, { height: heightOf(row, widths) }])),
        freezePane: { rows: 1 },
        autoFilter: { range: `A1:${lastCell}` },
        pageSetup: { orientation: "landscape", fitToPage: true, fitToWidth: 1, fitToHeight: 0 },
      },
    ],
    // Excel keeps a filter's range under this name too.
    namedRanges: [
      { name: "_xlnm._FilterDatabase", scope: GRADEBOOK, range: `'${GRADEBOOK}'!$A$1:${absolute(lastCell)}` },
    ],
  });
}
