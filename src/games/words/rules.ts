// The word game's rules: its rounds, and the points that each earns.

import { itemAt, replacedAt, sum } from "../../core/lists";
import { accept, refuse } from "../../core/result";
import type { JudgedGuess, Rules } from "../../core/rules";
import type { UsedWords } from "../../wordLists/bank";
import { ALL_LISTS } from "../../wordLists/bankLayout";
import { asTyped } from "../../wordLists/comparing";
import { judge } from "../../wordLists/marking";
import { GUESSES_PER_ROUND, scoreOf, type Score } from "./points";
import { plan, type WordNote, type WordSetup } from "./setup";

export const PASS = "pass";

export interface Round {
  readonly puzzle: WordSetup["words"][number];
  /** A blank one is "I don't know". */
  readonly guesses: readonly string[];
  /** The round's one near miss that cost nothing, and how many guesses came before it. */
  readonly freeTry?: { readonly typed: string; readonly cause: string; readonly after: number };
  /** It was won by a guess that was not quite the word. */
  readonly needsSpelling?: boolean;
  readonly outcome?: "won" | "lost" | "quit";
}

export interface WordState {
  readonly setup: WordSetup;
  /** The rounds begun so far. The last is the current one. */
  readonly rounds: readonly Round[];
}

export const currentRound = ({ rounds }: WordState): Round => itemAt(rounds, rounds.length - 1);

export const pointsFor = ({ outcome, guesses }: Round): number =>
  outcome === "won" ? GUESSES_PER_ROUND + 1 - guesses.length : 0;

export const scoreSoFar = ({ setup, rounds }: WordState): Score =>
  scoreOf(sum(rounds.map(pointsFor)), setup.words.length);

/** Which words this game marks as used, and whether the older marks go first. */
export function usedWords({ setup, rounds }: WordState): UsedWords {
  const { list = ALL_LISTS } = setup;
  // A game that was left before any guess has shown no word.
  if (itemAt(rounds, 0).guesses.length === 0) return { list, afresh: false, words: [] };
  const afresh = rounds.length > setup.unused;
  // A word is marked only once its round has ended, since an earlier mark would give it away.
  const ended = rounds.slice(afresh ? setup.unused : 0).filter((round) => round.outcome);
  return { list, afresh, words: ended.map((round) => round.puzzle.word) };
}

export function afterGuess(round: Round, { typed, verdict }: JudgedGuess): Round {
  const before = round.guesses;
  if (verdict === "right" || verdict === "nearly right") {
    return { ...round, guesses: [...before, typed], outcome: "won", needsSpelling: verdict === "nearly right" };
  }
  return verdict === "wrong" || round.freeTry
    ? afterMiss(round, typed)
    : { ...round, freeTry: { typed, cause: verdict, after: before.length } };
}

export function afterMiss(round: Round, typed: string): Round {
  const guesses = [...round.guesses, typed];
  return { ...round, guesses, ...(guesses.length === GUESSES_PER_ROUND && { outcome: "lost" }) };
}

/** Puts the current round back, and begins the next if this one was played out. */
function withCurrent({ setup, rounds }: WordState, round: Round): WordState {
  const next = setup.words[rounds.length];
  const begun = next && round.outcome && round.outcome !== "quit" ? [{ puzzle: next, guesses: [] }] : [];
  return { setup, rounds: [...replacedAt(rounds, rounds.length - 1, round), ...begun] };
}

export const rules: Rules<WordSetup, WordState, WordNote> = {
  plan,
  begin: (setup) => ({ setup, rounds: [{ puzzle: itemAt(setup.words, 0), guesses: [] }] }),
  readGuess(state, typed, verdict) {
    if (typed === "") return refuse("blank");
    if (verdict) return accept({ typed, verdict });
    const { puzzle, guesses } = currentRound(state);
    if (guesses.map(asTyped).includes(asTyped(typed))) return refuse("already tried");
    return accept({ typed, verdict: judge(puzzle, typed, state.setup.spelling ?? "forgiving", guesses.length + 1) });
  },
  guess: (state, guess: JudgedGuess) => withCurrent(state, afterGuess(currentRound(state), guess)),
  act: (state, act) => (act === PASS ? withCurrent(state, afterMiss(currentRound(state), "")) : undefined),
  quit: (state) => withCurrent(state, { ...currentRound(state), outcome: "quit" }),
  isOver: (state) => currentRound(state).outcome !== undefined,
  hasGuesses: ({ rounds }) => itemAt(rounds, 0).guesses.length > 0,
};
