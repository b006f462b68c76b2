// The word game in the log, a row for each round, and the scores worked out from those rows.

import { groupBy, itemAt, sum } from "../games/lists";
import { CORRECT, WRONG } from "../games/responses";
import { fold, tidy } from "../games/text";
import { scoreOf, type Score } from "../games/words/rating";
import { currentRound, pointsFor, wordRules, type Round, type WordState } from "../games/words/rules";
import type { LogEntry, LogRow } from "./log";
import { readExchanges, writeExchanges, writePairs } from "./notation";
import { replayRow, type GameRecord } from "./record";

const RESULTS = { won: "Won", lost: "Lost", quit: "Lost (quit)", unplayed: "Not played" } as const;

function entryOf(round: Round | undefined, rounds: number): LogEntry {
  const settings = writePairs({ Rounds: rounds });
  // A word that was never reached stays secret, since it is still in play for later games.
  if (!round) return { settings, secret: "", guesses: "", tries: 0, result: RESULTS.unplayed, points: 0 };
  const { puzzle, guesses, outcome = "quit" } = round;
  const isRight = (index: number) => outcome === "won" && index === guesses.length - 1;
  return {
    settings,
    secret: puzzle.word,
    guesses: writeExchanges(guesses.map((guess, index) => [guess, isRight(index) ? CORRECT : WRONG])),
    tries: guesses.length,
    result: RESULTS[outcome],
    points: pointsFor(round),
  };
}

export const wordRecord: GameRecord<WordState> = {
  label: "Word",
  scores: "word scores",
  results: Object.values(RESULTS),
  entries: ({ setup, rounds }) => setup.words.map((_, index) => entryOf(rounds[index], setup.words.length)),
  replay(row) {
    if (row.result === RESULTS.unplayed) return entryOf(undefined, row.parts);
    // A guess close to the word may have been wrong for being another word in the bank of that day.
    const lookalikes = readExchanges(row.guesses)
      .filter(([, response]) => response === WRONG)
      .map(([guess]) => fold(tidy(guess)));
    const puzzle = { word: row.secret, hint: "", synonym: "", antonym: "", lookalikes, row: 0 };
    const state = replayRow(wordRules, { words: [puzzle], unused: 1 }, row);
    return state && entryOf(currentRound(state), row.parts);
  },
};

export interface WordTally {
  /** Each game's score, the oldest first. */
  readonly games: readonly Score[];
  readonly total: Score;
  readonly roundsWon: number;
  /** The most often missed first. */
  readonly missed: readonly (readonly [word: string, times: number])[];
}

export function wordTally(rows: readonly LogRow[]): WordTally {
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
