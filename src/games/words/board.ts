// What the Word Game sheet shows of a game.

import type { Board } from "../../core/game";
import type { PaintedRows } from "../../core/layout";
import { responseCell } from "../../core/style";
import { joined } from "../../core/text";
import { BANK, usedCorrections } from "../../wordLists/bank";
import { PERCENT } from "./layout";
import { pointsFor, rules, scoreSoFar, usedWords, type Round, type WordState } from "./rules";
import { cluesFor, NOT_SCORED, openingText, roundOutcome, roundsWonText, scoreText, WRONG } from "./wording";

/** A row for each clue given so far, the one awaiting its guess included. */
function roundRows(round: Round, index: number): PaintedRows {
  const { puzzle, guesses, outcome } = round;
  const cluesGiven = outcome === "won" || outcome === "lost" ? guesses.length : guesses.length + 1;
  return cluesFor(puzzle)
    .slice(0, cluesGiven)
    .map(({ label, text }, clue) => {
      const isLast = clue === cluesGiven - 1;
      const response = isLast ? roundOutcome(round, index + 1) : WRONG;
      const points = isLast && outcome ? pointsFor(round) : "";
      return [index + 1, label, text, guesses[clue] ?? "", response ? responseCell(response) : "", points];
    });
}

export const board: Board<WordState> = {
  message(state) {
    if (!rules.isOver(state)) return openingText(state.setup.words.length);
    return rules.hasGuesses(state) ? joined("\n", roundsWonText(state), scoreText(state)) : NOT_SCORED;
  },
  paint(state) {
    const { points, possible, percent, rating } = scoreSoFar(state);
    const isRated = rules.isOver(state) && rules.hasGuesses(state);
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
  deck: {
    table: BANK,
    usedCount: ({ rounds }) => rounds.filter(({ outcome }) => outcome).length,
    corrections: (state, rows) => usedCorrections(rows, usedWords(state)),
  },
};
