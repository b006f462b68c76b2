// The gradebook's columns, and a file's row in them.

import type { Cell } from "../core/text";
import { notesText, type Mark } from "./marks";

/** Each with its width in characters. Other people's programs read these, so a new one goes at the end. */
export const GRADEBOOK_COLUMNS = {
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

export function gradebookRow(mark: Mark): Cell[] {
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
  return Object.keys(GRADEBOOK_COLUMNS).map((header) => row[header] ?? "");
}
