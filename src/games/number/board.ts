// What the Number Game sheet shows of a game.

import type { Board } from "../../core/game";
import type { PaintedRows } from "../../core/layout";
import { listOf } from "../../core/lists";
import { COLOURS, responseCell } from "../../core/style";
import { grouped, joined } from "../../core/text";
import { COACH, layout } from "./layout";
import { review } from "./review";
import type { NumberState } from "./rules";
import { briefVerdict, gameVerdict } from "./verdicts";
import { CHEATING_WARNING, guessLabel, outcomeOf, possibleText, responseTo, thinkingOf } from "./wording";

const MOST_SLOTS = 10;

function guessRows({ setup, turns, outcome }: NumberState): PaintedRows {
  const slots = listOf(outcome ? 0 : Math.min(MOST_SLOTS, setup.guesses - turns.length), (index) => [
    { value: guessLabel(turns.length + index, setup), style: { colour: COLOURS.greyedInk } },
    "",
    "",
  ]);
  return [
    ...turns.map(({ guess, hint }, index) => [guessLabel(index, setup), guess, responseCell(responseTo(hint))]),
    ...slots,
  ];
}

function coachRows(state: NumberState): PaintedRows {
  if (!state.setup.coach) return [];
  const reviewed = state.outcome ? review(state) : [];
  const { main } = layout.palette;
  const headers = ["Still possible", reviewed[0]?.odds ? "Best guess was" : "", reviewed[0] ? "Skill or luck?" : ""];
  const unruled = { value: "", style: { borders: undefined } };
  return [
    headers.map((value) =>
      value ? { value, style: { isBold: true, colour: main, borders: { bottom: { colour: main } } } } : unruled,
    ),
    ...state.turns.map(({ possible }, index) => {
      const guess = reviewed[index];
      return [possibleText(possible), guess?.odds?.bestGuess ?? unruled, guess ? briefVerdict(guess) : unruled];
    }),
  ];
}

export const board: Board<NumberState> = {
  message(state) {
    const { setup, turns } = state;
    const ending = outcomeOf(state);
    if (ending) {
      return { ...ending, text: joined("\n", ending.text, setup.coach && turns.length > 0 && gameVerdict(state)) };
    }
    const aside = setup.practice
      ? `Practice: the secret is ${grouped(setup.secret)}.`
      : setup.cheating && CHEATING_WARNING;
    return { text: joined(" ", thinkingOf(setup), aside), tone: "plain" };
  },
  paint: (state) => ({ cells: {}, tables: { NumberOutput: guessRows(state), [COACH]: coachRows(state) } }),
  blank: { cells: {}, tables: { NumberOutput: [], [COACH]: [] } },
};
