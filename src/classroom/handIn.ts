// Reads what grading needs from a saved workbook: its Game Log, its player's name, and any homework.

import type { CellValue } from "hucre";
import { anchorOf, columnPlaces, headerPlaces } from "../core/layout";
import { LIMITS } from "../core/limits";
import { last } from "../core/lists";
import { accept, refuse, type Result } from "../core/result";
import { tidy, type Cell, type Rows } from "../core/text";
import { GAMES } from "../games";
import { LOG_HEADERS, serialDate } from "../log/format";
import { HOMEWORKS } from "../log/homeworkLayout";
import { LOG, logLayout } from "../log/layout";
import { gamesOnReport } from "../log/report";
import { PLAYER_NAME } from "../log/reportLayout";
import { readLog, type Log } from "../log/rows";
import { CODED_COLUMNS, fromCells, HOMEWORK } from "../core/codedCells";
import { placeOf } from "../xlsx/outline";
import { readOutline, readSheets, TooLarge, type SheetInfo } from "../xlsx/read";

export interface HandIn {
  readonly player: string;
  /** The names on its owner's rows of the log. */
  readonly names: readonly string[];
  readonly log: Log;
  /** How many games its Report counts. */
  readonly gamesReported: number;
  /** The number that Excel shows beside the log's first row. */
  readonly firstRow: number;
  /** Anything in doubt about which log was read. */
  readonly note?: string;
  /** It keeps homeworks that it has set. */
  readonly isTeachers: boolean;
  /** A hand-out's two coded texts. */
  readonly coded?: { readonly homework?: string; readonly save?: string };
}

export const GRADEBOOK = "Gradebook";

/** The reason for a file that is passed over. */
export const IS_GRADEBOOK = "it is a gradebook";

/** How far down a sheet the header is looked for, when the log has lost its name. */
const SEARCHED_ROWS = 40;
const DEEPEST_ROW = LIMITS.logRows + 1000;

const cellsIn = (rows: readonly CellValue[][] = []): Cell[][] =>
  rows.map((row) => row.map((value) => (value instanceof Date ? serialDate(value.getTime()) : (value ?? ""))));

function whyNoWorkbook(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  if (bytes.length === 0) return "it is empty";
  if (/^(ï»¿)?"?File"?,"?Player"?,"?Games/.test(start)) return IS_GRADEBOOK;
  // Old Office files and encrypted ones begin with the same four bytes.
  if (start.startsWith("ÐÏ\x11à")) return "it has a password, or is an old .xls file";
  if (start.includes("opendocument")) return "it is an OpenDocument file, and must be saved as .xlsx";
  return start.startsWith("PK") ? undefined : "it is not an .xlsx workbook";
}

function headerIn(rows: Rows): { row: number; places: number[] } | undefined {
  const row = rows.slice(0, SEARCHED_ROWS).findIndex((cells) => !headerPlaces(cells, LOG_HEADERS).includes(-1));
  return row < 0 ? undefined : { row, places: headerPlaces(rows[row] ?? [], LOG_HEADERS) };
}

/** A file that is too large is not damaged, so its own reason goes on to the caller. */
const unlessTooLarge = (error: unknown) => (error instanceof TooLarge ? Promise.reject(error) : undefined);

/** The problem is why it cannot be graded. */
export async function readHandIn(bytes: Uint8Array): Promise<Result<HandIn, string>> {
  const reason = whyNoWorkbook(bytes);
  if (reason) return refuse(reason);
  const outline = await readOutline(bytes).catch(unlessTooLarge);
  if (!outline?.sheets.length) return refuse("it is damaged, or is not an .xlsx workbook");
  const [named, anchored, nameCell, coded] = [LOG, anchorOf(logLayout), PLAYER_NAME, HOMEWORK].map((name) =>
    placeOf(name, outline.names, outline.sheets),
  );

  const candidates = (named?.sheet ?? anchored?.sheet) ? [] : await sheetsLikeALog(bytes, outline.sheets);
  const logSheet =
    named?.sheet ?? anchored?.sheet ?? candidates.find(({ name }) => name === logLayout.title) ?? candidates[0];
  if (!logSheet && !coded) return refuse(outline.sheets[0]?.name === GRADEBOOK ? IS_GRADEBOOK : "it has no Game Log");
  const read = await readSheets(
    bytes,
    [logSheet, nameCell?.sheet, coded?.sheet].flatMap((sheet) => sheet ?? []),
    DEEPEST_ROW,
  ).catch(unlessTooLarge);
  if (!read) return refuse("it is damaged, or is not an .xlsx workbook");
  const cellsOn = (sheet?: SheetInfo) => cellsIn(read.find(({ name }) => name === sheet?.name)?.rows);

  const cells = cellsOn(logSheet);
  const { row = 0, column = 0, width = 0 } = named?.area ?? {};
  const namedPlaces = columnPlaces(cells[row]?.slice(column, column + width) ?? [], LOG_HEADERS)?.map(
    (place) => place + column,
  );
  const header = namedPlaces ? { row, places: namedPlaces } : headerIn(cells);
  // A hand-out is marked from its result, whatever has become of its log.
  if (logSheet && !header && !coded) return refuse("its Game Log has lost a column");
  const log = readLog(
    header ? cells.slice(header.row + 1).map((values) => header.places.map((place) => values[place] ?? "")) : [],
    GAMES,
  );

  const report = cellsOn(nameCell?.sheet);
  const typedName = tidy(report[nameCell?.area?.row ?? -1]?.[nameCell?.area?.column ?? -1]);
  const ofOthers = GAMES.filter(({ scoring }) => scoring.namesPlayers).map(({ id }) => id);
  const names = log.rows
    .filter(({ game, player }) => !ofOthers.includes(game) && player !== "")
    .map((row) => row.player);
  const codedText = (at: number) =>
    fromCells(
      cellsOn(coded?.sheet)
        .slice(coded?.area?.row)
        .map((values) => [values[(coded?.area?.column ?? 0) + at] ?? ""]),
    );
  return accept({
    player: typedName || (last(names) ?? ""),
    names: [...new Set(names)],
    log,
    gamesReported: gamesOnReport(report),
    firstRow: (header?.row ?? 0) + 2,
    note: candidates.length > 1 ? `Several sheets look like the Game Log, and “${logSheet?.name}” was read` : undefined,
    isTeachers: placeOf(HOMEWORKS, outline.names, outline.sheets) !== undefined,
    coded: coded && { homework: codedText(CODED_COLUMNS.homework), save: codedText(CODED_COLUMNS.save) },
  });
}

async function sheetsLikeALog(bytes: Uint8Array, sheets: readonly SheetInfo[]): Promise<SheetInfo[]> {
  const found = [];
  for (const sheet of sheets) {
    // A chart on a sheet of its own cannot be read, and is no log.
    const [top] = await readSheets(bytes, [sheet], SEARCHED_ROWS).catch(() => []);
    if (headerIn(cellsIn(top?.rows))) found.push(sheet);
  }
  return found;
}
