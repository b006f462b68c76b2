// The number game in the log, and its scoreboard.

import { responseText } from "../games/number/hints";
import { numberRules, type NumberState } from "../games/number/rules";
import type { LogEntry, LogRow } from "./log";
import { readPairs, readSpan, writeExchanges, writePairs, writeSpan } from "./notation";
import { replayRow, type GameRecord } from "./record";

const RESULTS = { won: "Won", lost: "Lost", quit: "Lost (quit)" } as const;

function entryOf({ setup, secret, turns, outcome = "quit" }: NumberState): LogEntry {
  return {
    settings: writePairs({
      Level: setup.level,
      Range: writeSpan(setup),
      Guesses: setup.guesses,
      Hints: setup.hints,
      Closeness: setup.hints !== "Too high / too low" && setup.closeness,
      Coach: setup.coach && "On",
      Cheating: setup.cheating && "On",
      Practice: setup.practice && "Yes",
    }),
    secret,
    guesses: writeExchanges(turns.map(({ guess, hint }) => [guess, responseText(hint)])),
    tries: turns.length,
    result: RESULTS[outcome],
    points: outcome === "won" && !setup.practice ? 1 : 0,
  };
}

/** The settings that a row says were in force. Nothing in them is checked yet. */
export function loggedSettings(row: LogRow) {
  const pairs = readPairs(row.settings);
  return {
    ...readSpan(pairs.Range),
    level: pairs.Level,
    guesses: Number(pairs.Guesses),
    hints: pairs.Hints,
    closeness: pairs.Closeness ?? "1 or 2 away",
    coach: pairs.Coach === "On",
    cheating: pairs.Cheating === "On",
    practice: pairs.Practice === "Yes",
  };
}

export const numberRecord: GameRecord<NumberState> = {
  label: "Number",
  scores: "scoreboard",
  results: Object.values(RESULTS),
  entries: (state) => [entryOf(state)],
  replay(row) {
    // Every response of a rigged game is true of its last secret, so it replays as an honest one.
    const honest = { secret: Number(row.secret), remark: 0, honestGames: 0, rigged: false, dodge: 0 };
    const state = replayRow(numberRules, { ...loggedSettings(row), ...honest }, row);
    return state && entryOf(state);
  },
};

export const isWin = (row: LogRow): boolean => row.result === RESULTS.won;

export interface Scoreboard {
  readonly wins: number;
  readonly losses: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** How many guesses each win took. */
  readonly winningTries: readonly number[];
}

export function scoreboard(rows: readonly LogRow[]): Scoreboard {
  const scored = rows.filter((row) => !loggedSettings(row).practice);
  const winningTries = scored.filter(isWin).map((row) => row.tries);
  let streak = 0;
  let bestStreak = 0;
  for (const row of scored) {
    streak = isWin(row) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { wins: winningTries.length, losses: scored.length - winningTries.length, streak, bestStreak, winningTries };
}
