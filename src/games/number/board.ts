// What the Number Game sheet shows of a game.

import type { Board } from "../../core/game";
import { ROWS_IN_VIEW, type PaintedRows } from "../../core/layout";
import { last, listOf } from "../../core/lists";
import { COLOURS, responseCell } from "../../core/style";
import { joined, numberText } from "../../core/text";
import { COACH, layout } from "./layout";
import type { NumberState } from "./rules";
import { gameVerdict } from "./verdicts";
import { CHEATING_WARNING, guessLabel, openingText, outcomeOf, possibleText, responseTo } from "./wording";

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

function coachRows({ setup, turns }: NumberState): PaintedRows {
  if (!setup.coach) return [];
  const { main } = layout.palette;
  const header = {
    value: "Still possible",
    style: { isBold: true, colour: main, borders: { bottom: { colour: main } } },
  };
  return [[header], ...turns.map(({ possible }) => [possibleText(possible)])];
}

/** In a longer game the latest row may be out of sight, and selecting it could take the focus from the dialog. */
function latestGuessText({ setup, turns }: NumberState): string | undefined {
  const turn = last(turns);
  if (!turn || turns.length <= ROWS_IN_VIEW) return undefined;
  return `${guessLabel(turns.length - 1, setup)} was ${numberText(turn.guess)}: ${responseTo(turn.hint).text}.`;
}

export const board: Board<NumberState> = {
  message(state) {
    const { setup, turns } = state;
    const ending = outcomeOf(state);
    if (ending) {
      return { ...ending, text: joined("\n", ending.text, setup.coach && turns.length > 0 && gameVerdict(state)) };
    }
    const aside = setup.practice
      ? `Practice: the secret is ${numberText(setup.secret)}.`
      : setup.cheating && CHEATING_WARNING;
    return { text: joined("\n", joined(" ", openingText(setup), aside), latestGuessText(state)), tone: "plain" };
  },
  paint: (state) => ({ cells: {}, tables: { NumberOutput: guessRows(state), [COACH]: coachRows(state) } }),
  blank: { cells: {}, tables: { NumberOutput: [], [COACH]: [] } },
};
