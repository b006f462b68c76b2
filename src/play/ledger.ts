// Adds a posting to the Game Log exactly once, and brings the scores up to date in the same batch.

import { mergePaints } from "../boards/board";
import { LOG } from "../boards/gameLog";
import { PLAYER_NAME, reportPaint } from "../boards/report";
import { makesSense, type Game } from "../catalog";
import { LIMITS } from "../games/limits";
import { textOf } from "../games/settings";
import { count, listed } from "../games/text";
import { readLog, missingRows, type Log, type Posting } from "../records/log";
import { rowsSinceReset } from "../records/resets";
import type { Notice } from "./messages";
import { warning } from "./notices";
import { changesFor, rowChanges } from "./painter";
import { readToChange, type Change, type Workbook } from "./workbook";

export const EMPTY_LOG: Log = { rows: [], unreadable: [] };

/** Repaints the report, and the scores of these games. */
export function tallyChanges(log: Log, games: readonly Game[]): Change[] {
  const tallies = games.flatMap(({ board, record }) => board.tally?.(rowsSinceReset(log.rows, record.label)) ?? []);
  return changesFor(mergePaints([...tallies, reportPaint(log)]));
}

export interface Entering {
  readonly posting?: Posting;
  /** The games whose scores to repaint. */
  readonly games: readonly Game[];
  readonly first?: readonly Change[];
  /** Made last, so only if all the rest went in. */
  readonly then?: readonly Change[];
}

/** Reads the log afresh at each attempt: an earlier one may have gone in after all, or a co-author added rows. */
export async function enter(
  workbook: Workbook,
  { posting, games, first = [], then = [] }: Entering,
): Promise<{ log: Log; notice?: Notice }> {
  const { rows, firstRow, inputs } = await readToChange(workbook, LOG);
  const owner = [...textOf(inputs, PLAYER_NAME)].slice(0, LIMITS.text).join("");
  const added = posting ? missingRows(rows, posting, owner) : [];
  const log = readLog([...rows, ...added], makesSense);
  await workbook.write([...first, ...rowChanges(LOG, rows.length, added), ...tallyChanges(log, games), ...then]);

  const skipped = log.unreadable.map((place) => `row ${firstRow + place}`);
  const text = `The scores leave out ${count(skipped.length, "unreadable row")} of the Game Log: ${listed(skipped)}.`;
  return { log, notice: skipped.length > 0 ? warning(text) : undefined };
}
