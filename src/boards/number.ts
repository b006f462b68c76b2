// The Number Game sheet.

import { responseText, stillPossible } from "../games/number/hints";
import { outcomeText } from "../games/number/outcome";
import { chancesText, lesson, review, type ReviewedGuess } from "../games/number/review";
import type { NumberState } from "../games/number/rules";
import {
  CHEATING_WARNING,
  CLOSENESS,
  GUESS_BOUNDS,
  HINT_CHOICES,
  LEVELS,
  NO_YES,
  OFF_ON,
  thinkingOf,
} from "../games/number/setup";
import { NUMBER_BOUNDS } from "../games/settings";
import { grouped, joined } from "../games/text";
import { scoreboard } from "../records/number";
import { READY_MESSAGE, type Board, type Rows } from "./board";
import { BOARD_HEIGHTS, buttonHint, titleTexts, type Input } from "./layout";

const COACH = "Hunch_NumberCoach";
const greyWhen = '=OR($C$6="Easy",$C$6="Medium",$C$6="Hard")';

const dropDown = (
  name: string,
  at: string,
  choices: readonly [string, ...string[]],
  help: string,
  label = name,
): Input => ({
  name,
  at,
  label,
  initial: choices[0],
  accepts: choices,
  help,
});

const layout = {
  key: "Number",
  name: "Number Game",
  widths: [20, 110, 164, 10, 130, 80, 174, 340],
  heights: BOARD_HEIGHTS,
  texts: [
    ...titleTexts(
      "Number Game",
      "Set the range and your guesses, then click Start Game. Each response narrows it down.",
    ),
    { at: "B5", text: "SETTINGS", style: "heading" },
    buttonHint("B13:C13"),
    { at: "B17", text: "OPTIONS", style: "heading" },
  ],
  inputs: [
    dropDown("Level", "C6", LEVELS, "Easy: 1 to 10 in 3 guesses. Medium: 1 to 20 in 4. Hard: 1 to 30 in 5."),
    { name: "Low", at: "C7", label: "Low", initial: 0, accepts: NUMBER_BOUNDS, greyWhen },
    { name: "High", at: "C8", label: "High", initial: 20, accepts: NUMBER_BOUNDS, greyWhen },
    { name: "Guesses", at: "C9", label: "Guesses", initial: 5, accepts: GUESS_BOUNDS, greyWhen },
    dropDown("Hints", "C18", HINT_CHOICES, "Automatic is high/low for Custom, and hot/warm/cold for the levels."),
    dropDown("Closeness", "C19", CLOSENESS, "How near a guess must be to count as hot, and as warm."),
    dropDown("Coach", "C20", OFF_ON, "Shows which numbers are still possible, and reviews the game."),
    dropDown("Cheating", "C21", OFF_ON, "The computer may move its number, in at most one game of five."),
    dropDown(
      "ShowSecret",
      "C22",
      NO_YES,
      "For checking the responses. Such a game is practice, and is not scored.",
      "Show secret",
    ),
  ],
  button: { name: "NumberStart", at: "B11:C12" },
  fields: [
    { name: "NumberMessage", at: "E5:H5", initial: READY_MESSAGE },
    { name: "Wins", at: "C14", label: "Wins" },
    { name: "Losses", at: "C15", label: "Losses" },
  ],
  tables: [
    {
      name: "NumberOutput",
      at: "E6",
      columns: [
        { header: "Guess" },
        { header: "Number", align: "Center", shrinks: true },
        { header: "Response", isResponse: true },
      ],
    },
    // With no header, a board without the coach shows no sign of it.
    { name: COACH, at: "H6", columns: [{ header: "" }] },
  ],
} satisfies Board<NumberState>["layout"];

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

export const numberBoard: Board<NumberState> = {
  layout,
  otherSheets: [],
  messageName: "NumberMessage",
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
        responseText(hint),
      ]),
      [COACH]: coachRows(state),
    },
  }),
  blank: { cells: {}, tables: { NumberOutput: [], [COACH]: [] } },
  tally(rows) {
    const { wins, losses } = scoreboard(rows);
    return { cells: { Wins: wins, Losses: losses }, tables: {} };
  },
};
