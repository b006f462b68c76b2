// The word game in the dialog and the pane.

import { last } from "../games/lists";
import { WRONG } from "../games/responses";
import { count, quoted } from "../games/text";
import { cluesFor } from "../games/words/clues";
import { NOT_SCORED, roundOutcomeText, roundsWonText } from "../games/words/outcome";
import { GUESSES_PER_ROUND } from "../games/words/rating";
import { currentRound, scoreSoFar, wordRules, type WordState } from "../games/words/rules";
import { respond, type Presenter, type Prompt, type Response } from "./prompt";

/** How the latest round to end did so. */
function lastOutcome({ rounds }: WordState): string | undefined {
  return last(rounds.flatMap((round, index) => roundOutcomeText(round, index + 1) ?? []));
}

function latestResponse(state: WordState): Response | undefined {
  const { guesses, misspeltAt, outcome } = currentRound(state);
  const guess = last(guesses);
  if (!outcome && misspeltAt === guesses.length) return respond("Check your spelling. That one was free.");
  if (!outcome && guess !== undefined) return respond(WRONG, `${quoted(guess)}: ${WRONG}. Here is another clue.`);
  const ending = lastOutcome(state);
  if (ending === undefined) return undefined;
  // A miss stands beneath the next word's hint, and must not be taken for a response to that.
  const followsMiss = !outcome && state.rounds[state.rounds.length - 2]?.outcome === "lost";
  return respond(followsMiss ? `${ending}. On to round ${state.rounds.length}.` : ending);
}

function finalPrompt(state: WordState): Prompt {
  const ending = { progress: "Game over", response: latestResponse(state), tried: [] };
  if (!wordRules.hasGuesses(state)) return { ...ending, lead: NOT_SCORED, isWon: false };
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

export const wordPresenter: Presenter<WordState> = {
  title: "Word Game",
  tab: "Words",
  about: "Find each word from a hint, a synonym and an antonym. The sooner, the more points.",
  howToSet: "Set the rounds on the Word Game sheet.",
  prompt(state) {
    if (wordRules.isOver(state)) return finalPrompt(state);
    const { puzzle, guesses } = currentRound(state);
    const round = `Round ${state.rounds.length} of ${state.setup.words.length}`;
    return {
      lead: `Name the word for ${count(GUESSES_PER_ROUND - guesses.length, "point")}.`,
      progress: `${round} · Guess ${guesses.length + 1} of ${GUESSES_PER_ROUND}`,
      clues: cluesFor(puzzle).slice(0, guesses.length + 1),
      response: latestResponse(state),
      tried: guesses.map((guess) => ({ guess, ...respond(WRONG) })),
      aside: `Score so far: ${count(scoreSoFar(state).points, "point")}.`,
      isWon: false,
    };
  },
};
