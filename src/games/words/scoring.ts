// The word game's scores, worked out from its rows in the log.

import type { LogRow, Scoring } from "../../core/game";
import { groupBy, itemAt, last, sum } from "../../core/lists";
import { tidy } from "../../core/text";
import { readPairs, readText, RESULTS } from "../../log/format";
import { wordKey } from "../../wordLists/wordKey";
import { scoreOf, type Score } from "./points";

export const UNPLAYED = "Not played";

/** Only the row of a missed word has it. */
export const hintIn = (row: LogRow): string => readText(readPairs(row.settings).Hint);

interface WordScores {
  /** Each game's score, the oldest first. */
  readonly games: readonly Score[];
  readonly total: Score;
  readonly roundsWon: number;
  /** The most often missed first. */
  readonly missed: readonly (readonly [word: string, times: number, hint: string])[];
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
    missed: groupBy(misses, (row) => wordKey(tidy(row.secret)))
      .map(
        (group) =>
          [tidy(itemAt(group, 0).secret), group.length, last(group.map(hintIn).filter(Boolean)) ?? ""] as const,
      )
      .sort((one, other) => other[1] - one[1]),
  };
}

export const scoring: Scoring = {
  name: "word scores",
  results: [...Object.values(RESULTS), UNPLAYED],
};
