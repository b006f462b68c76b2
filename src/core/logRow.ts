// A row of the Game Log, as the games see it.

import type { Cell } from "./text";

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

export interface LogRow extends Required<LogEntry> {
  readonly sequence: number;
  readonly id: string;
  readonly part: number;
  readonly parts: number;
  readonly date: number;
  readonly game: string;
  /** The version of the format that it was written in. */
  readonly format: number;
}
