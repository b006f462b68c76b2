// The number game's rows in a log: playing one again, and counting them for a gradebook.

import * as v from "valibot";
import type { Grading, LogRow } from "../../core/game";
import { sizeOf } from "../../core/spans";
import { readPairs, readSpan } from "../../log/format";
import { replayRow } from "../../log/rows";
import { entryOf, record } from "./record";
import { rules, type NumberState } from "./rules";
import { isPractice, isWin } from "./scoring";
import { CLOSENESS } from "./setup";

/** A range with fewer numbers than this is too easy to count in a gradebook. */
const SMALLEST_RANGE = 10;

/** The settings that a row says were in force. Nothing in them is checked yet. */
function loggedSettings(row: LogRow) {
  const pairs = readPairs(row.settings);
  return {
    ...readSpan(pairs.Range),
    level: pairs.Level,
    guesses: Number(pairs.Guesses),
    hints: pairs.Hints,
    closeness: pairs.Closeness ?? CLOSENESS.steps,
    coach: pairs.Coach === "On",
    cheating: pairs.Cheating === "On",
    practice: isPractice(row),
  };
}

/** The gradebook counts a game under the first of these kinds that fits it. */
function kindOf(row: LogRow): "practice" | "cheating" | "small" | "unlosable" | "counted" {
  const settings = loggedSettings(row);
  if (settings.practice) return "practice";
  if (settings.cheating) return "cheating";
  if (sizeOf(settings) < SMALLEST_RANGE) return "small";
  return settings.guesses >= sizeOf(settings) ? "unlosable" : "counted";
}

/** Every response of a rigged game is true of its last secret, so it replays as an honest one. */
export function stateOf(row: LogRow): NumberState | undefined {
  const honest = { secret: Number(row.secret), remark: 0, honestGames: 0, rigged: false, dodge: 0 };
  return replayRow(rules, v.safeParse(record.setupSchema, { ...loggedSettings(row), ...honest }), row);
}

export const grading: Grading<NumberState> = {
  replay(row) {
    const state = stateOf(row);
    return state && entryOf(state);
  },
  grade(rows) {
    const ofKind = (kind: ReturnType<typeof kindOf>) => rows.filter((row) => kindOf(row) === kind);
    return {
      Games: ofKind("counted").length,
      Wins: ofKind("counted").filter(isWin).length,
      "Practice games": ofKind("practice").length,
      "Cheating games": ofKind("cheating").length,
      "Games under 10 numbers": ofKind("small").length,
      "Unlosable games": ofKind("unlosable").length,
    };
  },
};
