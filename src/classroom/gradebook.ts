// The gradebook: its columns, and a row for each file.

import type { Cell } from "../core/text";
import { notesText, type Mark } from "./marks";

export interface Gradebook {
  readonly headers: readonly string[];
  /** In characters. */
  readonly widths: readonly number[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Each with its width in characters. Other people's programs read these, so a new one goes at the end. */
const RELEASED_COLUMNS: Readonly<Record<string, number>> = {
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
  Homework: 24,
  Mark: 8,
  Attempts: 10,
  "Unlosable games": 11,
};

/** For any other column. A longer header wraps. */
const USUAL_WIDTH = 12;

/** Any further column that a game's `grade()` gives comes after the released ones, in the order first met. */
export function gradebookOf(marks: readonly Mark[]): Gradebook {
  const fromGames = marks.flatMap(({ cells = {} }) => Object.keys(cells));
  const headers = [...new Set([...Object.keys(RELEASED_COLUMNS), ...fromGames])];
  return {
    headers,
    widths: headers.map((header) => RELEASED_COLUMNS[header] ?? USUAL_WIDTH),
    rows: marks.map((mark) => rowOf(mark, headers)),
  };
}

function rowOf(mark: Mark, headers: readonly string[]): Cell[] {
  const { file, player, cells, reason, flags, work, counted, attemptCount } = mark;
  const row: Partial<Record<string, Cell>> = {
    File: file,
    Player: player,
    ...cells,
    Flags: reason ? undefined : flags.length,
    Notes: notesText(mark),
    Homework: work?.homework.title,
    Mark: counted?.percent,
    Attempts: attemptCount,
  };
  return headers.map((header) => row[header] ?? "");
}
