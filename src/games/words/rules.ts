// The word game's rules: rounds, points and ratings.

import { itemAt, replacedAt, sum } from "../../core/lists";
import { accept, refuse } from "../../core/result";
import type { Rules } from "../../core/rules";
import { fold } from "../../core/text";
import { judge } from "./answers";
import { GUESSES_PER_ROUND, scoreOf, type Score } from "./points";
import { plan, type WordNote, type WordSetup } from "./setup";

export interface Round {
  readonly puzzle: WordSetup["words"][number];
  readonly guesses: readonly string[];
  /** How many guesses had been made when the round's one free misspelling was used. */
  readonly misspeltAt?: number;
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
export function usedWords({ setup, rounds }: WordState): { afresh: boolean; words: string[] } {
  // A game that was left before any guess has shown no word.
  if (itemAt(rounds, 0).guesses.length === 0) return { afresh: false, words: [] };
  const afresh = rounds.length > setup.unused;
  // A word is marked only once its round has ended, since an earlier mark would give it away.
  const ended = rounds.slice(afresh ? setup.unused : 0).filter((round) => round.outcome);
  return { afresh, words: ended.map((round) => round.puzzle.word) };
}

function afterGuess(round: Round, typed: string): Round {
  const verdict = judge(round.puzzle, typed);
  if (verdict === "check spelling" && round.misspeltAt === undefined) {
    return { ...round, misspeltAt: round.guesses.length };
  }
  const guesses = [...round.guesses, typed];
  if (verdict === "right") return { ...round, guesses, outcome: "won" };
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
  readGuess(state, typed) {
    if (typed === "") return refuse("blank");
    const wasTried = currentRound(state).guesses.map(fold).includes(fold(typed));
    return wasTried ? refuse("already tried") : accept(typed);
  },
  guess: (state, typed: string) => withCurrent(state, afterGuess(currentRound(state), typed)),
  quit: (state) => withCurrent(state, { ...currentRound(state), outcome: "quit" }),
  isOver: (state) => currentRound(state).outcome !== undefined,
  hasGuesses: ({ rounds }) => itemAt(rounds, 0).guesses.length > 0,
};
