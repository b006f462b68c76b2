// The number game's scoreboard and its share of the Report, worked out from its rows in the log.

import { REPORT_ROWS, type LogRow, type ReportSection, type Scoring } from "../../core/game";
import { listOf } from "../../core/lists";
import { guessCount } from "../../core/text";
import { readPairs, RESULTS } from "../../log/format";
import { reportTable } from "../../log/sheets";

export const isWin = (row: LogRow): boolean => row.result === RESULTS.won;

export const isPractice = (row: LogRow): boolean => readPairs(row.settings).Practice === "Yes";

export interface Scoreboard {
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

const TOTALS = reportTable("Number", "Number game", "So far");
const SPREAD = reportTable("Spread", "Won in", "Games", true);

const report: ReportSection = {
  tables: [TOTALS, SPREAD],
  paint(rows) {
    const { wins, losses, streak, bestStreak, winningTries } = scoreboard(rows);
    const games = wins + losses;
    const spread = listOf(REPORT_ROWS, (index) => {
      const tries = index + 1;
      const inThisRow = winningTries.filter((taken) => Math.min(taken, REPORT_ROWS) === tries);
      return [tries < REPORT_ROWS ? guessCount(tries) : `${tries} or more`, inThisRow.length];
    });
    const totals = [
      ["Games", games],
      ["Wins", wins],
      ["Losses", losses],
      ["Win rate", games > 0 ? `${Math.floor((100 * wins) / games)}%` : "–"],
      ["Current streak", streak],
      ["Best streak", bestStreak],
    ];
    return { cells: {}, tables: { [TOTALS.name]: totals, [SPREAD.name]: spread } };
  },
};

export const scoring: Scoring = {
  name: "scoreboard",
  results: Object.values(RESULTS),
  paint(rows) {
    const { wins, losses } = scoreboard(rows);
    return { cells: { Wins: wins, Losses: losses }, tables: {} };
  },
  table(rows) {
    const { wins, losses, streak } = scoreboard(rows);
    return { caption: "Scoreboard", headers: ["Wins", "Losses", "Streak"], rows: [[wins, losses, streak]] };
  },
  report,
};
