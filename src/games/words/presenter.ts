// The word game in the dialog and the pane.

import type { Presenter } from "../../core/game";
import { last } from "../../core/lists";
import type { Prompt } from "../../core/prompt";
import type { Response } from "../../core/style";
import { count, quoted } from "../../core/text";
import { TOO_LONG } from "../../core/wording";
import { GUESSES_PER_ROUND } from "./points";
import { currentRound, rules, scoreSoFar, type WordState } from "./rules";
import type { WordNote } from "./setup";
import { cluesFor, explain, NOT_SCORED, roundOutcome, roundsWonText, WRONG } from "./wording";

function latestResponse(state: WordState): Response | undefined {
  const { guesses, misspeltAt, outcome } = currentRound(state);
  const guess = last(guesses);
  if (!outcome && misspeltAt === guesses.length) {
    return { text: "Check your spelling. That one was free.", tone: "plain" };
  }
  if (!outcome && guess !== undefined) return { ...WRONG, text: `${quoted(guess)}: Wrong. Here is another clue.` };
  const ending = last(state.rounds.flatMap((round, index) => roundOutcome(round, index + 1) ?? []));
  // A miss stands beneath the next word's hint, and must not be taken for a response to that.
  const followsMiss = !outcome && state.rounds[state.rounds.length - 2]?.outcome === "lost";
  return ending && followsMiss ? { ...ending, text: `${ending.text}. On to round ${state.rounds.length}.` } : ending;
}

function finalPrompt(state: WordState): Prompt {
  const ending = { progress: "Game over", response: latestResponse(state), tried: [] };
  if (!rules.hasGuesses(state)) return { ...ending, lead: NOT_SCORED, isWon: false };
  const { points, possible, percent, rating } = scoreSoFar(state);
  return {
    ...ending,
    lead: roundsWonText(state),
    results: {
      caption: "Your score",
      headers: ["Points", "Percentage", "Rating"],
      rows: [[`${points} of ${possible} points`, `${percent}%`, rating]],
    },
    isWon: rating === "Champion" || state.rounds.every(({ outcome }) => outcome === "won"),
  };
}

export const presenter: Presenter<WordState, WordNote> = {
  explain,
  explainGuess(problem, typed) {
    if (problem === "already tried") return `You already tried ${quoted(typed)}. Pick another word.`;
    return problem === "too long" ? TOO_LONG : "Type a word.";
  },
  prompt(state) {
    if (rules.isOver(state)) return finalPrompt(state);
    const { puzzle, guesses } = currentRound(state);
    const round = `Round ${state.rounds.length} of ${state.setup.words.length}`;
    return {
      lead: `Name the word for ${count(GUESSES_PER_ROUND - guesses.length, "point")}.`,
      progress: `${round} · Guess ${guesses.length + 1} of ${GUESSES_PER_ROUND}`,
      clues: cluesFor(puzzle).slice(0, guesses.length + 1),
      response: latestResponse(state),
      tried: guesses.map((guess) => ({ guess, ...WRONG })),
      aside: `Score so far: ${count(scoreSoFar(state).points, "point")}.`,
      isWon: false,
    };
  },
};
