// How the word game's responses are put into words, for the board and the dialog alike.

import { last } from "../lists";
import { count, fold } from "../text";
import { spellings } from "./answers";
import { scoreSoFar, type Round, type WordState } from "./rules";

export const NOT_SCORED = "No guess was made, so this game is not scored.";

/** Undefined while the round runs, since it may name the word. */
export function roundOutcomeText({ outcome, puzzle, guesses }: Round, roundNumber: number): string | undefined {
  switch (outcome) {
    case "won": {
      const wasExact = spellings(puzzle.word).includes(fold(last(guesses) ?? ""));
      return `You win round ${roundNumber}!${wasExact ? "" : ` It is spelled ${puzzle.word}`}`;
    }
    case "lost":
      return `Out of guesses. The word was ${puzzle.word}`;
    case "quit":
      return `You quit. The word was ${puzzle.word}`;
    case undefined:
      return undefined;
  }
}

export function roundsWonText({ setup, rounds }: WordState): string {
  const won = rounds.filter((round) => round.outcome === "won").length;
  return `You won ${won} of ${count(setup.words.length, "round")}.`;
}

export function scoreText(state: WordState): string {
  const { points, possible, percent, rating } = scoreSoFar(state);
  return `${points} of ${possible} points (${percent}%). Rating: ${rating}.`;
}
