// The rules of practice: a word's rounds are the word game's, and it goes to the back until it is right at once.

import { LIMITS } from "../../core/limits";
import { itemAt, replacedAt } from "../../core/lists";
import { refuse } from "../../core/result";
import type { JudgedGuess, Rules } from "../../core/rules";
import { readBank } from "../../wordLists/bank";
import { ALL_LISTS } from "../../wordLists/bankLayout";
import { wordKey } from "../../wordLists/wordKey";
import {
  afterGuess,
  afterMiss,
  currentRound,
  PASS,
  rules as wordRules,
  type Round,
  type WordState,
} from "../words/rules";
import { planDeal, type WordNote, type WordSetup } from "../words/setup";
import { missedWords } from "./scoring";

export interface PracticeState extends WordState {
  /** The words that are not learnt yet, by their places in the setup. The first is being asked. */
  readonly queue: readonly number[];
}

export type PracticeNote = WordNote | { readonly code: "nothing missed" };

export const isLearnt = ({ outcome, guesses }: Round): boolean => outcome === "won" && guesses.length === 1;

function withCurrent({ setup, rounds: before, queue }: PracticeState, round: Round): PracticeState {
  const rounds = replacedAt(before, before.length - 1, round);
  if (!round.outcome || round.outcome === "quit") return { setup, rounds, queue };
  const next = [...queue.slice(1), ...(isLearnt(round) ? [] : queue.slice(0, 1))];
  return {
    setup,
    queue: next,
    rounds: [...rounds, ...next.slice(0, 1).map((place) => ({ puzzle: itemAt(setup.words, place), guesses: [] }))],
  };
}

export const rules: Rules<WordSetup, PracticeState, PracticeNote> = {
  plan({ inputs, rows, log = [], isLearning }) {
    const missed = missedWords(log);
    // A missed word may be in any list, and is practised whether or not it is marked as used.
    const words = readBank(rows).words.map((word) => ({ ...word, used: false }));
    const pile = words.filter(({ word }) => isLearning || missed.has(wordKey(word)));
    return pile.length > 0
      ? planDeal(inputs, pile, { list: ALL_LISTS, words }, Math.min(pile.length, LIMITS.rounds))
      : refuse({ code: "nothing missed" });
  },
  begin: (setup) => ({ ...wordRules.begin(setup), queue: [...setup.words.keys()] }),
  readGuess: (state, typed, verdict) => wordRules.readGuess(state, typed, verdict),
  guess: (state, guess: JudgedGuess) => withCurrent(state, afterGuess(currentRound(state), guess)),
  act: (state, act) => (act === PASS ? withCurrent(state, afterMiss(currentRound(state), "")) : undefined),
  quit: (state) => withCurrent(state, { ...currentRound(state), outcome: "quit" }),
  isOver: (state) => wordRules.isOver(state),
  hasGuesses: (state) => wordRules.hasGuesses(state),
};
