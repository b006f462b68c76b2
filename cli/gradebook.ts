// Writes the gradebook, as .xlsx or as .csv.

import { writeFile } from "node:fs/promises";
import Papa from "papaparse";
import { GRADEBOOK_COLUMNS } from "../src/classroom/gradebook";
import { GRADEBOOK } from "../src/classroom/handIn";
import { cellAddress } from "../src/core/address";
import { POINTS_PER_PIXEL } from "../src/core/style";
import type { Cell } from "../src/core/text";
import { heightFor } from "../src/workbook/fit";
import { writeWorkbook } from "../src/xlsx/write";

const HEADERS = Object.keys(GRADEBOOK_COLUMNS);
const WIDTHS = Object.values(GRADEBOOK_COLUMNS);

export async function writeGradebook(file: string, rows: Cell[][]): Promise<void> {
  await writeFile(file, file.toLowerCase().endsWith(".csv") ? csvOf(rows) : await xlsxOf(rows));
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
function csvOf(rows: Cell[][]): string {
  const quotes = (cell: Cell) => /^'|[;\t]/.test(String(cell));
  return `\ufeff${Papa.unparse({ fields: HEADERS, data: rows.map((row) => row.map(asText)) }, { quotes })}\r\n`;
}

const PIXELS_PER_CHARACTER = 8;

/** LibreOffice does not fit a row to its wrapped text when it opens a file. */
const heightOf = (row: readonly Cell[]): number =>
  POINTS_PER_PIXEL *
  Math.max(
    ...WIDTHS.map((width, column) => heightFor(row[column] ?? "", PIXELS_PER_CHARACTER * width, { fit: "wrap" })),
  );

function xlsxOf(rows: Cell[][]): Promise<Uint8Array> {
  const alignment = { vertical: "top", wrapText: true } as const;
  const font = { name: "Calibri", size: 11, bold: true };
  return writeWorkbook({
    sheets: [
      {
        name: GRADEBOOK,
        columns: WIDTHS.map((width) => ({ width, style: { alignment } })),
        rows: [HEADERS, ...rows.map((row) => row.map((cell) => (cell === "" ? null : cell)))],
        cells: new Map(HEADERS.map((_, column) => [`0,${column}`, { style: { alignment, font } }])),
        rowDefs: new Map([HEADERS, ...rows].map((row, index) => [index, { height: heightOf(row) }])),
        freezePane: { rows: 1 },
        autoFilter: { range: `A1:${cellAddress(rows.length, HEADERS.length - 1)}` },
        pageSetup: { orientation: "landscape", fitToPage: true, fitToWidth: 1, fitToHeight: 0 },
      },
    ],
  });
}
