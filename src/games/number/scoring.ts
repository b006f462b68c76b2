// The number game's scoreboard and its share of the Report, worked out from its rows in the log.

import type { LogRow, Scoring } from "../../core/game";
import { listOf } from "../../core/lists";
import { guessCount } from "../../core/text";
import { readPairs, RESULTS } from "../../log/format";

export const isWin = (row: LogRow): boolean => row.result === RESULTS.won;

/** Reading the pairs is slow, and in a long log few rows need it. */
export const isPractice = ({ settings }: LogRow): boolean =>
  settings.includes("Practice") && readPairs(settings).Practice === "Yes";

interface Scoreboard {
  readonly wins: number;
  readonly losses: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** How many guesses each win took. */
  readonly winningTries: readonly number[];
}

export function scoreboard(rows: readonly LogRow[]): Scoreboard {
  const scored = rows.filter((row) => !isPractice(row));
  const winningTries = scored.filter(isWin).map((row) => row.tries);
  let streak = 0;
  let bestStreak = 0;
  for (const row of scored) {
    streak = isWin(row) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { wins: winningTries.length, losses: scored.length - winningTries.length, streak, bestStreak, winningTries };
}

/** Wins that took this many guesses or more share a bar. */
const LAST_BAR = 7;
const FEWEST_BARS = 5;

export const scoring: Scoring = {
  name: "scoreboard",
  results: Object.values(RESULTS),
  paint(rows) {
    const { wins, losses } = scoreboard(rows);
    return { cells: { Wins: wins, Losses: losses }, tables: {} };
  },
  statistics(rows) {
    const { wins, losses, streak, bestStreak, winningTries } = scoreboard(rows);
    const played = wins + losses;
    const rate = { value: Math.floor((100 * wins) / Math.max(1, played)), isPercent: true };
    const bars = winningTries.map((tries) => Math.min(tries, LAST_BAR));
    const spread = listOf(
      bars.reduce((most, bar) => Math.max(most, bar), FEWEST_BARS),
      (index) => [
        index + 1 < LAST_BAR ? guessCount(index + 1) : `${LAST_BAR} or more`,
        bars.filter((bar) => bar === index + 1).length,
      ],
    );
    return {
      played,
      headline: { label: "Number games won", ...rate },
      figures: [
        { label: "Played", value: played },
        { label: "Won", ...rate },
        { label: "Streak", value: streak },
        { label: "Best streak", value: bestStreak },
        { label: "Wins", value: wins },
        { label: "Losses", value: losses },
      ],
      lists: [{ caption: "Won in", headers: ["Won in", "Games"], rows: spread, bars: "count" }],
      afterGame: { caption: "Scoreboard", headers: ["Wins", "Losses", "Streak"], rows: [[wins, losses, streak]] },
    };
  },
};
