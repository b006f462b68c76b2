// The word game in the save and the log, a row for each round.

import * as v from "valibot";
import type { Answer } from "../../core/answers";
import type { GameRecord, LogEntry } from "../../core/game";
import { LIMITS } from "../../core/limits";
import { keyOf } from "../../core/lists";
import { wholeSchema, type Move } from "../../core/rules";
import { fold, tidy } from "../../core/text";
import {
  readExchanges,
  readPairs,
  RESPONSES,
  RESULTS,
  writeExchanges,
  writePairs,
  writeText,
  type Exchange,
} from "../../log/format";
import { replayRow } from "../../log/rows";
import { SPELLINGS, type Spelling } from "../../wordLists/bankLayout";
import { puzzleSchema } from "../../wordLists/marking";
import { currentRound, PASS, pointsFor, rules, type Round, type WordState } from "./rules";
import { UNPLAYED, wordScores } from "./scoring";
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

const LOGGED = { right: RESPONSES.right, wrong: RESPONSES.wrong, "try again": RESPONSES.tryAgain };

export const exchangesOf = (round: Round): Exchange[] =>
  answersOf(round).map(([typed, verdict]) => [typed, typed === "" ? PASSED : LOGGED[verdict]]);

const setupSchema = v.object({
  words: v.pipe(v.array(dealtWordSchema), v.nonEmpty(), v.maxLength(LIMITS.rounds)),
  unused: rowCountSchema,
  spelling: v.optional(v.picklist(["forgiving", "exact"])),
  list: v.optional(v.string()),
  keys: v.optional(v.array(v.string())),
});

function entryOf(round: Round | undefined, { rounds, spelling }: { rounds: number; spelling?: Spelling }): LogEntry {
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
  async loadEarlierMarker() {
    const { judgeAsBefore } = await import(/* webpackChunkName: "earlier" */ "../../wordLists/earlier");
    return {
      judge(state, typed) {
        const { puzzle, guesses } = currentRound(state);
        return judgeAsBefore(puzzle, typed, state.setup.spelling, guesses.length + 1);
      },
    };
  },
  replay(row, marker) {
    const spelling = keyOf(SPELLINGS, readPairs(row.settings).Spelling);
    const logged = { rounds: row.parts, spelling };
    if (row.result === UNPLAYED) return entryOf(undefined, logged);
    // To an earlier format's marker, a guess close to the word may have been wrong for being another word in the bank of that day.
    const lookalikes = readExchanges(row.guesses)
      .filter(([, response]) => response === RESPONSES.wrong)
      .map(([guess]) => (spelling ? tidy(guess) : fold(tidy(guess))));
    const puzzle = { word: row.secret, hint: "", synonym: "", antonym: "", lookalikes, row: 0 };
    const setup = v.safeParse(setupSchema, { words: [puzzle], unused: 1, spelling });
    function moveOf([guess, response]: Exchange): Move {
      if (guess === "") return { act: PASS };
      return marker ? guess : { typed: String(guess), verdict: keyOf(LOGGED, response) ?? "wrong" };
    }
    const state = replayRow(rules, setup, row, { moveOf, marker });
    return state && entryOf(currentRound(state), logged);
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
