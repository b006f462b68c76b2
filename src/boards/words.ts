// The Word Game sheet.

import { WRONG } from "../games/responses";
import { joined, type Cell } from "../games/text";
import { cluesFor } from "../games/words/clues";
import { NOT_SCORED, roundOutcomeText, roundsWonText, scoreText } from "../games/words/outcome";
import { RATINGS } from "../games/words/rating";
import { pointsFor, scoreSoFar, usedMarks, wordRules, type Round, type WordState } from "../games/words/rules";
import { ROUND_BOUNDS, wordOpening } from "../games/words/setup";
import { READY_MESSAGE, type Board } from "./board";
import { BOARD_HEIGHTS, buttonHint, titleTexts, type Text } from "./layout";
import { BANK, BANK_USED, bankLayout } from "./wordBank";

const PERCENT = "Hunch_WordPercent";

const layout = {
  key: "Word",
  name: "Word Game",
  widths: [20, 134, 140, 12, 56, 84, 196, 106, 188, 54],
  heights: BOARD_HEIGHTS,
  texts: [
    ...titleTexts(
      "Word Game",
      "Find each word from its hint (3 points), then a synonym (2 points), then an antonym (1 point).",
    ),
    { at: "B5", text: "SETTINGS", style: "heading" },
    buttonHint("B10:C10"),
    { at: "B16", text: "RATINGS", style: "heading" },
    ...RATINGS.flatMap(([rating, least], index): Text[] => [
      { at: `B${17 + index}`, text: rating, style: "label" },
      { at: `C${17 + index}`, text: least > 0 ? `${least}% and over` : "anything less", style: "lead" },
    ]),
  ],
  inputs: [{ name: "Rounds", at: "C6", label: "Rounds", initial: 3, accepts: ROUND_BOUNDS }],
  button: { name: "WordStart", at: "B8:C9" },
  fields: [
    { name: "WordMessage", at: "E5:J5", initial: READY_MESSAGE },
    { name: "WordScore", at: "C11", label: "Points" },
    { name: "WordPossible", at: "C12", label: "Points possible" },
    { name: PERCENT, at: "C13", label: "Percentage" },
    { name: "WordRating", at: "C14", label: "Rating" },
  ],
  tables: [
    {
      name: "WordOutput",
      at: "E6",
      columns: [
        { header: "Round", align: "Center" },
        { header: "Kind" },
        { header: "Clue" },
        { header: "Guess" },
        { header: "Response", isResponse: true },
        { header: "Points", align: "Center" },
      ],
    },
  ],
} satisfies Board<WordState>["layout"];

/** A row for each clue given so far, the one awaiting its guess included. */
function roundRows(round: Round, index: number): Cell[][] {
  const { puzzle, guesses, outcome } = round;
  const cluesGiven = outcome === "won" || outcome === "lost" ? guesses.length : guesses.length + 1;
  return cluesFor(puzzle)
    .slice(0, cluesGiven)
    .map(({ label, text }, clue) => {
      const isLast = clue === cluesGiven - 1;
      const response = isLast ? (roundOutcomeText(round, index + 1) ?? "") : WRONG;
      return [index + 1, label, text, guesses[clue] ?? "", response, isLast && outcome ? pointsFor(round) : ""];
    });
}

export const wordBoard: Board<WordState> = {
  layout,
  otherSheets: [bankLayout],
  messageName: "WordMessage",
  message(state) {
    if (!wordRules.isOver(state)) return wordOpening(state.setup.words.length);
    return wordRules.hasGuesses(state) ? joined("\n", roundsWonText(state), scoreText(state)) : NOT_SCORED;
  },
  paint(state) {
    const { points, possible, percent, rating } = scoreSoFar(state);
    const isRated = wordRules.isOver(state) && wordRules.hasGuesses(state);
    return {
      cells: {
        WordScore: points,
        WordPossible: possible,
        [PERCENT]: isRated ? `${percent}%` : "",
        WordRating: isRated ? rating : "",
      },
      tables: { WordOutput: state.rounds.flatMap(roundRows) },
    };
  },
  blank: { cells: { WordScore: "", WordPossible: "", [PERCENT]: "", WordRating: "" }, tables: { WordOutput: [] } },
  marks(state) {
    const { afresh, words } = usedMarks(state);
    return { table: BANK, column: BANK_USED, afresh, rows: words.map(({ row, word }) => ({ at: row, key: word })) };
  },
};
