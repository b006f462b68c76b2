// A reset deletes nothing: it is a marker row, after which a game's scores start again.

import type { LogRow, Posting } from "./log";
import { readPairs, writePairs } from "./notation";

export const RESET = "Reset";

export function resetPosting(id: string, date: number, game: string, scores: string): Posting {
  const settings = writePairs({ Resets: game });
  const entry = { settings, secret: "", guesses: "", tries: 0, result: `Reset the ${scores}`, points: 0 };
  return { id, date, game: RESET, entries: [entry] };
}

/** A game's rows since its scores were last reset. */
export function rowsSinceReset(rows: readonly LogRow[], game: string): LogRow[] {
  const isMarker = rows.map((row) => row.game === RESET && readPairs(row.settings).Resets === game);
  return rows.slice(isMarker.lastIndexOf(true) + 1).filter((row) => row.game === game);
}
