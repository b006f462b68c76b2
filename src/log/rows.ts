// The Game Log's rows: how they are written, and how a log that people have edited is read.

import type * as v from "valibot";
import type { Game, LogEntry, LogRow } from "../core/game";
import { playMove, QUIT, replay, type EarlierMarker, type Move, type Rules } from "../core/rules";
import { tidy, type Cell, type Rows } from "../core/text";
import { FORMAT_VERSION, HEADERS, readExchanges, readPairs, RESET, writePairs, type Exchange } from "./format";

type Field = keyof typeof HEADERS;

const FIELDS = Object.keys(HEADERS) as Field[];

/** Entries that are waiting to be added under one id. */
export interface RowsToLog {
  readonly id: string;
  /** As Excel counts dates: days since 1900, in local time. */
  readonly date: number;
  readonly game: string;
  readonly entries: readonly LogEntry[];
  /** Set if the log has had these entries before, and gave the first of them this number. */
  readonly firstNumber?: number;
}

export interface Log {
  /** In the order in which they were added, each once. Those of a game that this Hunch lacks are among them. */
  readonly rows: readonly LogRow[];
  /** Places beneath the header, from 0. */
  readonly unreadable: readonly number[];
}

export const EMPTY_LOG: Log = { rows: [], unreadable: [] };

const PLACES = Object.fromEntries(FIELDS.map((field, place) => [field, place])) as Record<Field, number>;

const textIn = (cells: readonly Cell[], field: Field): string => tidy(cells[PLACES[field]]);

/** Undefined unless it is a whole number, of 0 or more. */
function amountIn(cells: readonly Cell[], field: Field): number | undefined {
  const cell = cells[PLACES[field]];
  return typeof cell === "number" && Number.isSafeInteger(cell) && cell >= 0 ? cell : undefined;
}

/** Undefined if it cannot be read. It is checked by hand, since a schema is slow over a whole log after every game. */
function rowOf(cells: readonly Cell[], games: readonly Game[]): LogRow | undefined {
  const [sequence, points, tries] = [amountIn(cells, "sequence"), amountIn(cells, "points"), amountIn(cells, "tries")];
  const [id, game, result] = [textIn(cells, "id"), textIn(cells, "game"), textIn(cells, "result")];
  const part = /^(\d+) of (\d+)$/.exec(textIn(cells, "part"));
  if (sequence === undefined || points === undefined || tries === undefined || !id || !game || !part) return undefined;
  if (games.some((known) => known.id === game && !known.scoring.results.includes(result))) return undefined;
  const date = cells[PLACES.date];
  return {
    sequence,
    game,
    result,
    points,
    tries,
    id,
    part: Number(part[1]),
    parts: Number(part[2]),
    player: textIn(cells, "player"),
    secret: textIn(cells, "secret"),
    guesses: textIn(cells, "guesses"),
    settings: textIn(cells, "settings"),
    // No score depends on these two, so a row is not lost with them.
    date: typeof date === "number" && !Number.isNaN(date) ? date : 0,
    format: amountIn(cells, "format") ?? 1,
  };
}

/** Reads the rows beneath the header. */
export function readLog(cells: Rows, games: readonly Game[]): Log {
  const rows = new Map<string, LogRow>();
  const unreadable: number[] = [];
  cells.forEach((rowCells, place) => {
    const row = rowOf(rowCells, games);
    if (!row) {
      if (rowCells.some((cell) => tidy(cell) !== "")) unreadable.push(place);
      return;
    }
    const identity = `${row.id} ${row.part} of ${row.parts}`;
    const twin = rows.get(identity);
    if (!twin || row.sequence < twin.sequence) rows.set(identity, row);
  });
  return { rows: [...rows.values()].sort((one, other) => one.sequence - other.sequence), unreadable };
}

export const highestNumberIn = (cells: Rows, atLeast: number): number =>
  cells.reduce((most, row) => Math.max(most, amountIn(row, "sequence") ?? 0), atLeast);

/**
 * Those of the rows that the log lacks, so that logging twice adds nothing. `highestNumber` is the highest that the
 * log has ever had: no number is given to two games, so rows that are lost leave a gap.
 */
export function missingRows(cells: Rows, toLog: RowsToLog, owner: string, highestNumber = 0): Cell[][] {
  const { id, date, game, entries, firstNumber } = toLog;
  const present = cells.filter((row) => textIn(row, "id") === id).map((row) => textIn(row, "part"));
  // A co-author may have ended this game sooner or later, with other rows. The first ending stands.
  if (present.some((part) => !part.endsWith(` of ${entries.length}`))) return [];
  const isTaken = (number: number) => cells.some((row) => amountIn(row, "sequence") === number);
  let highest = highestNumberIn(cells, highestNumber);
  return entries.flatMap((entry, index) => {
    const part = `${index + 1} of ${entries.length}`;
    if (present.includes(part)) return [];
    const sequence = firstNumber && !isTaken(firstNumber + index) ? firstNumber + index : ++highest;
    highest = Math.max(highest, sequence);
    const row = { player: owner, ...entry, id, date, game, part, sequence, format: FORMAT_VERSION };
    return [FIELDS.map((field) => row[field])];
  });
}

/** A reset deletes nothing: it is a marker row, after which a game's scores start again. */
export function resetMarker(id: string, date: number, game: Game): RowsToLog {
  const settings = writePairs({ Resets: game.id });
  const result = `Reset the ${game.scoring.name}`;
  return { id, date, game: RESET, entries: [{ settings, secret: "", guesses: "", tries: 0, result, points: 0 }] };
}

export function rowsSinceReset({ rows }: Log, { id }: Game): LogRow[] {
  const isMarker = rows.map((row) => row.game === RESET && readPairs(row.settings).Resets === id);
  return rows.slice(isMarker.lastIndexOf(true) + 1).filter((row) => row.game === id);
}

interface Replaying<State> {
  /** How a player who did not finish left the game. */
  readonly leaving?: Move;
  readonly moveOf?: (exchange: Exchange) => Move;
  readonly marker?: EarlierMarker<State>;
}

/** Plays a row's guesses under a setup read from that row. If they do not end the game, the player left it. */
export function replayRow<Setup, State>(
  rules: Rules<Setup, State>,
  setup: v.SafeParseResult<v.GenericSchema<unknown, Setup>>,
  row: LogRow,
  { leaving = QUIT, moveOf = ([guess]) => guess, marker }: Replaying<State> = {},
): State | undefined {
  if (!setup.success) return undefined;
  const guesses = readExchanges(row.guesses).map(moveOf);
  const { state } = replay(rules, setup.output, guesses, marker) ?? {};
  if (state === undefined || rules.isOver(state)) return state;
  const left = playMove(rules, state, leaving);
  return left.ok ? left.value[0] : undefined;
}
