// The Game Log's rows: how they are written, and how a log that people have edited is read.

import * as v from "valibot";
import { tidy, type Cell } from "../games/text";

/** The version of the log's rows and of the saved game. */
export const FORMAT_VERSION = 1;

/** What a person wants to read comes first, and what only a replay needs comes last. */
const HEADERS = {
  sequence: "No.",
  date: "Date",
  game: "Game",
  player: "Player",
  result: "Result",
  points: "Points",
  secret: "Secret",
  tries: "Tries",
  guesses: "Guesses",
  settings: "Settings",
  id: "Game ID",
  part: "Part",
  format: "Format",
} as const;

type Field = keyof typeof HEADERS;

const FIELDS = Object.keys(HEADERS) as Field[];

export const LOG_HEADERS = Object.values(HEADERS);

/** What a game has to say about one of its parts: a round, a player, or the whole of it. */
export interface LogEntry {
  /** Left out when it is the workbook's owner. */
  readonly player?: string;
  readonly settings: string;
  readonly secret: Cell;
  readonly guesses: string;
  readonly tries: number;
  readonly result: string;
  readonly points: number;
}

/** Entries that are waiting to be added under one id. */
export interface Posting {
  readonly id: string;
  /** As Excel counts dates: days since 1900, in local time. */
  readonly date: number;
  readonly game: string;
  readonly entries: readonly LogEntry[];
}

export interface LogRow extends Required<LogEntry> {
  readonly sequence: number;
  readonly id: string;
  readonly part: number;
  readonly parts: number;
  readonly date: number;
  readonly game: string;
}

export interface Log {
  /** In the order in which they were added, each once. */
  readonly rows: readonly LogRow[];
  /** Places beneath the header, from 0. */
  readonly unreadable: readonly number[];
}

type Cells = readonly (readonly Cell[])[];

const text = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform((cell) => tidy(cell)),
);
const amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const rowSchema = v.object({
  sequence: amount,
  date: v.fallback(v.number(), 0),
  game: text,
  player: text,
  result: text,
  points: amount,
  secret: text,
  tries: amount,
  guesses: text,
  settings: text,
  id: v.pipe(text, v.nonEmpty()),
  part: v.pipe(text, v.regex(/^\d+ of \d+$/)),
  format: v.literal(FORMAT_VERSION),
});

const cellOf = (cells: readonly Cell[], field: Field): Cell | undefined => cells[FIELDS.indexOf(field)];

const keyOf = (cells: readonly Cell[]): string => `${tidy(cellOf(cells, "id"))} ${tidy(cellOf(cells, "part"))}`;

function rowOf(cells: readonly Cell[]): LogRow | undefined {
  const parsed = v.safeParse(rowSchema, Object.fromEntries(FIELDS.map((field, column) => [field, cells[column]])));
  if (!parsed.success) return undefined;
  const [part = 0, parts = 0] = parsed.output.part.split(" of ").map(Number);
  return { ...parsed.output, part, parts };
}

/** Reads the rows beneath the header. `makesSense` says whether a row's game can make use of it. */
export function readLog(cells: Cells, makesSense: (row: LogRow) => boolean): Log {
  const rows = new Map<string, LogRow>();
  const unreadable: number[] = [];
  cells.forEach((rowCells, place) => {
    if (rowCells.every((cell) => tidy(cell) === "")) return;
    const row = rowOf(rowCells);
    if (!row || !makesSense(row)) return void unreadable.push(place);
    const twin = rows.get(keyOf(rowCells));
    if (!twin || row.sequence < twin.sequence) rows.set(keyOf(rowCells), row);
  });
  return { rows: [...rows.values()].sort((one, other) => one.sequence - other.sequence), unreadable };
}

/** The rows of a posting that the log lacks, so that posting twice adds nothing. */
export function missingRows(cells: Cells, { id, date, game, entries }: Posting, owner: string): Cell[][] {
  const present = new Set(cells.map(keyOf));
  const highest = cells
    .map((row) => cellOf(row, "sequence"))
    .reduce<number>((most, sequence) => (v.is(amount, sequence) ? Math.max(most, sequence) : most), 0);
  return entries
    .map((entry, index) => ({ player: owner, ...entry, id, date, game, part: `${index + 1} of ${entries.length}` }))
    .filter(({ part }) => !present.has(`${id} ${part}`))
    .map((row, index) => ({ ...row, sequence: highest + index + 1, format: FORMAT_VERSION }))
    .map((row) => FIELDS.map((field) => row[field]));
}

const DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;

export const serialDate = (milliseconds: number): number => milliseconds / DAY + SERIAL_OF_1970;

/** Excel's dates have no time zone, so this is the time on the player's clock. */
export const excelDate = (date: Date): number => serialDate(date.getTime() - date.getTimezoneOffset() * 60_000);
