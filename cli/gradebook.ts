// Writes the gradebook, as .xlsx or as .csv.

import { writeFile } from "node:fs/promises";
import ExcelJS from "exceljs";
import Papa from "papaparse";

const WIDTHS = {
  File: 34,
  Player: 24,
  Games: 9,
  Wins: 8,
  "Word games": 9,
  "Word score": 9,
  "Word possible": 10,
  "Word percent": 10,
  Rating: 11,
  "Multiplayer games": 13,
  "Practice games": 10,
  "Cheating games": 11,
  "Games under 10 numbers": 14,
  Flags: 8,
  Notes: 70,
};

export type GradeRow = Partial<Record<keyof typeof WIDTHS, string | number>>;

const HEADERS = Object.keys(WIDTHS) as (keyof typeof WIDTHS)[];

export function writeGradebook(file: string, rows: readonly GradeRow[]): Promise<void> {
  return file.toLowerCase().endsWith(".csv") ? writeCsv(file, rows) : writeXlsx(file, rows);
}

/** CSV has no types, so a name that a spreadsheet would take for a formula, number, date or truth gets an apostrophe. */
const NOT_PLAIN_TEXT =
  /^([=+\-@\t\r]|[\d\s.,/:%e$()-]+$|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[\s-]*\d)/i;

function writeCsv(file: string, rows: readonly GradeRow[]): Promise<void> {
  const data = rows.map((row) => HEADERS.map((header) => row[header] ?? ""));
  const csv = Papa.unparse({ fields: HEADERS, data }, { escapeFormulae: NOT_PLAIN_TEXT });
  // Without the byte order mark, Excel would not read it as UTF-8.
  return writeFile(file, `\ufeff${csv}\r\n`);
}

async function writeXlsx(file: string, rows: readonly GradeRow[]): Promise<void> {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet("Gradebook", {
    views: [{ state: "frozen", ySplit: 1 }],
    pageSetup: { orientation: "landscape", fitToPage: true, fitToHeight: 0 },
  });
  const style = { alignment: { vertical: "top", wrapText: true } } as const;
  sheet.columns = HEADERS.map((header) => ({ header, key: header, width: WIDTHS[header], style }));
  sheet.addRows([...rows]);
  sheet.getRow(1).font = { bold: true };
  sheet.autoFilter = { from: "A1", to: { row: 1, column: HEADERS.length } };
  await writeFile(file, Buffer.from(await book.xlsx.writeBuffer()));
}
