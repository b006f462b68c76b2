// The word game in the save and the log, a row for each round.

import * as v from "valibot";
import type { Answer } from "../../core/answers";
import type { GameRecord, LogEntry } from "../../core/game";
import { LIMITS } from "../../core/limits";
import { wholeSchema } from "../../core/schemas";
import { RESPONSES, RESULTS, writeExchanges, writePairs, writeText, type Exchange } from "../../log/format";
import { SPELLINGS, type Spelling } from "../../wordLists/bankLayout";
import { puzzleSchema } from "../../wordLists/marking";
import { pointsFor, type Round, type WordState } from "./rules";
import { UNPLAYED } from "./scoring";
import type { WordSetup } from "./setup";

const PASSED = "Passed";

const rowCountSchema = wholeSchema({ low: 0, high: 2 ** 20 });

const dealtWordSchema = v.object({ ...puzzleSchema.entries, row: rowCountSchema });

function answersOf({ guesses, freeTry, outcome }: Round): Answer[] {
  const answers = guesses.map((guess, index): Answer => [
    guess,
    outcome === "won" && index === guesses.length - 1 ? "right" : "wrong",
  ]);
  if (freeTry) answers.splice(freeTry.after, 0, [freeTry.typed, "try again"]);
  return answers;
}

export const LOGGED = { right: RESPONSES.right, wrong: RESPONSES.wrong, "try again": RESPONSES.tryAgain };

export const exchangesOf = (round: Round): Exchange[] =>
  answersOf(round).map(([typed, verdict]) => [typed, typed === "" ? PASSED : LOGGED[verdict]]);

const setupSchema = v.object({
  words: v.pipe(v.array(dealtWordSchema), v.nonEmpty(), v.maxLength(LIMITS.rounds)),
  unused: rowCountSchema,
  spelling: v.optional(v.picklist(["forgiving", "exact"])),
  list: v.optional(v.string()),
  keys: v.optional(v.array(v.string())),
});

export function entryOf(
  round: Round | undefined,
  { rounds, spelling }: { rounds: number; spelling?: Spelling },
): LogEntry {
  const inForce = { Rounds: rounds, Spelling: spelling ? SPELLINGS[spelling] : false } as const;
  // A word that was never reached stays secret, since it is still in play for later games.
  if (!round) return { settings: writePairs(inForce), secret: "", guesses: "", tries: 0, result: UNPLAYED, points: 0 };
  const { puzzle, guesses, outcome = "quit" } = round;
  return {
    // The bank may have been replaced by the time that the Report lists a missed word.
    settings: writePairs({ ...inForce, Hint: outcome !== "won" && puzzle.hint !== "" && writeText(puzzle.hint) }),
    secret: puzzle.word,
    guesses: writeExchanges(exchangesOf(round)),
    tries: guesses.length,
    result: RESULTS[outcome],
    points: pointsFor(round),
  };
}

export const record: GameRecord<WordSetup, WordState> = {
  setupSchema,
  entries: ({ setup, rounds }) =>
    setup.words.map((_, index) => entryOf(rounds[index], { ...setup, rounds: setup.words.length })),
  parts: ({ rounds }) => rounds.map((round) => ({ drawn: round.puzzle.row, answers: answersOf(round) })),
};
