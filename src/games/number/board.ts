// What the Number Game sheet shows of a game.

import type { Board } from "../../core/game";
import { responseCell } from "../../core/style";
import { grouped, joined, type Rows } from "../../core/text";
import { COACH } from "./layout";
import { review, type ReviewedGuess } from "./review";
import type { NumberState } from "./rules";
import { chancesText, CHEATING_WARNING, lesson, outcomeText, responseTo, stillPossible, thinkingOf } from "./wording";

function reviewText({ possibleBefore, possibleAfter, wasRuledOut, odds }: ReviewedGuess): string {
  return joined(
    " ",
    wasRuledOut && "Ruled out.",
    (possibleAfter < possibleBefore || !wasRuledOut) && `${grouped(possibleBefore)} → ${grouped(possibleAfter)} left.`,
    odds && `Best: ${odds.bestGuess}. Chance: ${chancesText(odds.before, odds.after)}`,
  );
}

function coachRows(state: NumberState): Rows {
  if (!state.setup.coach) return [];
  if (state.outcome) return review(state).map((guess) => [reviewText(guess)]);
  return state.turns.map(({ possible }) => [stillPossible(possible)]);
}

export const board: Board<NumberState> = {
  message(state) {
    const { setup, outcome } = state;
    const opening = joined(
      " ",
      thinkingOf(setup),
      setup.practice ? `Practice: the secret is ${setup.secret}.` : setup.cheating && CHEATING_WARNING,
    );
    return joined("\n", opening, outcomeText(state), outcome && setup.coach && lesson(state));
  },
  paint: (state) => ({
    cells: {},
    tables: {
      NumberOutput: state.turns.map(({ guess, hint }, index) => [
        `Guess ${index + 1} of ${state.setup.guesses}`,
        guess,
        responseCell(responseTo(hint)),
      ]),
      [COACH]: coachRows(state),
    },
  }),
  blank: { cells: {}, tables: { NumberOutput: [], [COACH]: [] } },
};
