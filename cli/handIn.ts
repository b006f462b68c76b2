// Reads the Game Log and the player's name from a saved workbook.

import { readFile } from "node:fs/promises";
import ExcelJS from "exceljs";
import { parseArea } from "../src/core/address";
import { columnPlaces, headerPlaces } from "../src/core/layout";
import { last } from "../src/core/lists";
import { tidy, type Cell } from "../src/core/text";
import { GAMES } from "../src/games";
import { LOG_HEADERS, serialDate } from "../src/log/format";
import { readLog, type Log } from "../src/log/rows";
import { LOG } from "../src/log/layout";
import { PLAYER_NAME } from "../src/log/report";

export interface HandIn {
  readonly player: string;
  readonly log: Log;
  /** The number that Excel shows beside the log's first row. */
  readonly firstRow: number;
}

/** How far down a sheet the header is looked for, when the log has lost its name. */
const SEARCHED_ROWS = 40;

function cellValue(value: ExcelJS.CellValue): Cell {
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return serialDate(value.getTime());
  if (typeof value !== "object") return value;
  if ("richText" in value) return value.richText.map(({ text }) => text).join("");
  if ("hyperlink" in value) return cellValue(value.text);
  return "error" in value ? value.error : cellValue(value.result);
}

function cellsIn(sheet: ExcelJS.Worksheet, row: number): Cell[] {
  const values = (sheet.findRow(row + 1)?.values ?? []) as ExcelJS.CellValue[];
  // exceljs counts columns from 1.
  return Array.from(values, cellValue).slice(1);
}

function namedPlace(book: ExcelJS.Workbook, name: string) {
  const [reference = ""] = book.definedNames.getRanges(name).ranges;
  const area = parseArea(reference);
  const title = reference.slice(0, reference.lastIndexOf("!")).replace(/^'|'$/g, "").replace(/''/g, "'");
  const sheet = book.worksheets.find(({ name: candidate }) => candidate === title);
  return area && sheet && { sheet, area };
}

function findLog(book: ExcelJS.Workbook) {
  const named = namedPlace(book, LOG);
  if (named) {
    const { sheet, area } = named;
    const places = columnPlaces(cellsIn(sheet, area.row).slice(area.column, area.column + area.width), LOG_HEADERS);
    if (places) return { sheet, row: area.row, places: places.map((place) => place + area.column) };
  }
  for (const sheet of book.worksheets) {
    for (let row = 0; row < SEARCHED_ROWS; row++) {
      const places = headerPlaces(cellsIn(sheet, row), LOG_HEADERS);
      if (!places.includes(-1)) return { sheet, row, places };
    }
  }
  throw new Error(named ? "its Game Log has lost a column" : "it has no Game Log");
}

async function open(file: string): Promise<ExcelJS.Workbook> {
  const bytes = await readFile(file);
  if (bytes.length === 0) throw new Error("it is empty");
  if (bytes.subarray(0, 4).toString("hex") === "d0cf11e0") throw new Error("it has a password, or is an old .xls file");
  if (bytes.subarray(0, 2).toString() !== "PK") throw new Error("it is not an .xlsx workbook");
  // Rules that reach down whole columns are slow to read, and say nothing of the games.
  const ignoreNodes = ["dataValidations", "conditionalFormatting", "extLst", "drawing", "picture", "tableParts"];
  const book = await new ExcelJS.Workbook().xlsx
    .load(bytes as unknown as ExcelJS.Buffer, { ignoreNodes })
    .catch(() => undefined);
  if (!book?.worksheets.length) throw new Error("it is damaged, or is not an .xlsx workbook");
  return book;
}

export async function readHandIn(file: string): Promise<HandIn> {
  const book = await open(file);
  const { sheet, row: header, places } = findLog(book);
  const rows = Array.from({ length: Math.max(0, sheet.rowCount - header - 1) }, (_, index) => {
    const cells = cellsIn(sheet, header + 1 + index);
    return places.map((place) => cells[place] ?? "");
  });
  const log = readLog(rows, GAMES);

  const nameCell = namedPlace(book, PLAYER_NAME);
  const typedName = nameCell && tidy(cellsIn(nameCell.sheet, nameCell.area.row)[nameCell.area.column]);
  const ofOthers = GAMES.filter(({ scoring }) => scoring.namesPlayers).map(({ id }) => id);
  const loggedName = last(log.rows.filter(({ game, player }) => !ofOthers.includes(game) && player !== ""))?.player;
  return { player: typedName || (loggedName ?? ""), log, firstRow: header + 2 };
}
