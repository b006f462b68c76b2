// The word game in the save and the log, a row for each round.

import * as v from "valibot";
import type { GameRecord, LogEntry } from "../../core/game";
import { LIMITS } from "../../core/limits";
import { wholeSchema } from "../../core/rules";
import { fold, tidy } from "../../core/text";
import { readExchanges, RESPONSES, RESULTS, writeExchanges, writePairs, writeText } from "../../log/format";
import { replayRow } from "../../log/rows";
import { currentRound, pointsFor, rules, type Round, type WordState } from "./rules";
import { UNPLAYED, wordScores } from "./scoring";
import type { WordSetup } from "./setup";

const rowCountSchema = wholeSchema({ low: 0, high: 2 ** 20 });

const dealtWordSchema = v.object({
  word: v.pipe(v.string(), v.nonEmpty()),
  hint: v.string(),
  synonym: v.string(),
  antonym: v.string(),
  row: rowCountSchema,
  lookalikes: v.array(v.string()),
});

const setupSchema = v.object({
  words: v.pipe(v.array(dealtWordSchema), v.nonEmpty(), v.maxLength(LIMITS.rounds)),
  unused: rowCountSchema,
});

function entryOf(round: Round | undefined, rounds: number): LogEntry {
  // A word that was never reached stays secret, since it is still in play for later games.
  if (!round)
    return { settings: writePairs({ Rounds: rounds }), secret: "", guesses: "", tries: 0, result: UNPLAYED, points: 0 };
  const { puzzle, guesses, outcome = "quit" } = round;
  const isRight = (index: number) => outcome === "won" && index === guesses.length - 1;
  return {
    // The bank may have been replaced by the time that the Report lists a missed word.
    settings: writePairs({ Rounds: rounds, Hint: outcome !== "won" && puzzle.hint !== "" && writeText(puzzle.hint) }),
    secret: puzzle.word,
    guesses: writeExchanges(guesses.map((guess, index) => [guess, isRight(index) ? RESPONSES.right : RESPONSES.wrong])),
    tries: guesses.length,
    result: RESULTS[outcome],
    points: pointsFor(round),
  };
}

export const record: GameRecord<WordSetup, WordState> = {
  setupSchema,
  entries: ({ setup, rounds }) => setup.words.map((_, index) => entryOf(rounds[index], setup.words.length)),
  replay(row) {
    if (row.result === UNPLAYED) return entryOf(undefined, row.parts);
    // A guess close to the word may have been wrong for being another word in the bank of that day.
    const lookalikes = readExchanges(row.guesses)
      .filter(([, response]) => response === RESPONSES.wrong)
      .map(([guess]) => fold(tidy(guess)));
    const puzzle = { word: row.secret, hint: "", synonym: "", antonym: "", lookalikes, row: 0 };
    const state = replayRow(rules, v.safeParse(setupSchema, { words: [puzzle], unused: 1 }), row);
    return state && entryOf(currentRound(state), row.parts);
  },
  grade(rows) {
    const { games, total } = wordScores(rows);
    return {
      "Word games": games.length,
      "Word score": total.points,
      "Word possible": total.possible,
      ...(games.length > 0 && { "Word percent": total.percent, Rating: total.rating }),
    };
  },
};
