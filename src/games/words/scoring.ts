// The word game's scores and its share of the Report, worked out from its rows in the log.

import { REPORT_ROWS, type LogRow, type ReportSection, type Scoring } from "../../core/game";
import { groupBy, itemAt, sum } from "../../core/lists";
import { fold, tidy } from "../../core/text";
import { RESULTS } from "../../log/format";
import { reportTable } from "../../log/sheets";
import { RATINGS, scoreOf, type Score } from "./points";

export const UNPLAYED = "Not played";

export interface WordScores {
  /** Each game's score, the oldest first. */
  readonly games: readonly Score[];
  readonly total: Score;
  readonly roundsWon: number;
  /** The most often missed first. */
  readonly missed: readonly (readonly [word: string, times: number])[];
}

export function wordScores(rows: readonly LogRow[]): WordScores {
  const pointsIn = (rounds: readonly LogRow[]) => sum(rounds.map((row) => row.points));
  const games = groupBy(rows, (row) => row.id);
  // A game's own count of rounds is used, so that deleting a lost round raises no score.
  const roundsIn = (game: readonly LogRow[]) => itemAt(game, 0).parts;
  const misses = rows.filter((row) => row.result !== RESULTS.won && row.tries > 0);
  return {
    games: games.map((game) => scoreOf(pointsIn(game), roundsIn(game))),
    total: scoreOf(pointsIn(rows), sum(games.map(roundsIn))),
    roundsWon: rows.filter((row) => row.result === RESULTS.won).length,
    missed: groupBy(misses, (row) => fold(tidy(row.secret)))
      .map((group) => [tidy(itemAt(group, 0).secret), group.length] as const)
      .sort((one, other) => other[1] - one[1]),
  };
}

const TOTALS = reportTable("Words", "Word game", "So far");
const LATEST = reportTable("Latest", "Latest word games", "Percentage", true);
const BY_RATING = reportTable("Ratings", "Word ratings", "Games", true);
const MISSED = reportTable("Missed", "Words most often missed", "Times", true);

const report: ReportSection = {
  tables: [TOTALS, LATEST, BY_RATING, MISSED],
  paint(rows) {
    const { games, total, roundsWon, missed } = wordScores(rows);
    const hasPlayed = games.length > 0;
    const tables = {
      [TOTALS.name]: [
        ["Games", games.length],
        ["Rounds won", roundsWon],
        ["Points", total.points],
        ["Points possible", total.possible],
        ["Percentage", hasPlayed ? `${total.percent}%` : "–"],
        ["Rating", hasPlayed ? total.rating : "–"],
      ],
      [LATEST.name]: games
        .slice(-REPORT_ROWS)
        .reverse()
        .map(({ points, possible, percent, rating }) => [`${points} of ${possible}, ${rating}`, percent]),
      [BY_RATING.name]: RATINGS.map(([name]) => [name, games.filter(({ rating }) => rating === name).length]),
      [MISSED.name]: missed.slice(0, REPORT_ROWS),
    };
    return { cells: {}, tables };
  },
};

export const scoring: Scoring = { name: "word scores", results: [...Object.values(RESULTS), UNPLAYED], report };
