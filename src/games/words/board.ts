// What the Word Game sheet shows of a game.

import type { Board } from "../../core/game";
import { ROWS_IN_VIEW, type PaintedRows } from "../../core/layout";
import { last, sum } from "../../core/lists";
import { COLOURS, responseCell, type Response, type Style, type StyledCell } from "../../core/style";
import { joined, quoted, type Cell } from "../../core/text";
import { NOT_SCORED } from "../../core/wording";
import { usedCorrections } from "../../wordLists/bank";
import { cluesFor } from "../../wordLists/clues";
import { bankUse } from "../../wordLists/lists";
import { PERCENT } from "./names";
import { currentRound, pointsFor, rules, scoreSoFar, usedWords, type Round, type WordState } from "./rules";
import { lastOutcome, openingText, PASSED, pointsText, roundsWonText, scoreText, WRONG } from "./wording";

const BAND = "#F3FAF8";

/** A row for each clue given so far, the one awaiting its guess included, and one for the word unless it was typed. */
function roundRows(round: Round, index: number): PaintedRows {
  const { puzzle, guesses, outcome } = round;
  const band: Style = { fill: index % 2 === 0 ? BAND : COLOURS.paper };
  const inBand = (value: Cell, style?: Style): StyledCell => ({ value, style: { ...band, ...style } });
  const row = (kind: string, clue: StyledCell, guess = "", response?: StyledCell, points: Cell = "") => [
    // Every row has its round's number, and only the first shows it.
    { ...inBand(index + 1), numberFormat: kind === "Hint" ? "General" : ";;;" },
    inBand(kind),
    clue,
    inBand(guess),
    response ?? inBand(""),
    inBand(points),
  ];
  const cluesGiven = outcome === "won" || outcome === "lost" ? guesses.length : guesses.length + 1;
  const rows = cluesFor(puzzle)
    .slice(0, cluesGiven)
    .map(({ label, text }, at) => {
      const isRight = outcome === "won" && at === guesses.length - 1;
      const win = responseCell({ text: `You win round ${index + 1}!`, tone: "right" });
      const miss =
        guesses[at] === undefined ? undefined : responseCell(guesses[at] ? WRONG : PASSED, { ...band, isBold: false });
      return row(label, inBand(text), guesses[at], isRight ? win : miss, isRight ? pointsFor(round) : "");
    });
  const answer = inBand(puzzle.word, { isBold: true });
  if (outcome === "won") return round.needsSpelling ? [...rows, row("Answer", answer)] : rows;
  const loss: Response = { text: outcome === "quit" ? "You quit" : "Out of guesses", tone: "miss" };
  return outcome ? [...rows, row("Answer", answer, "", responseCell(loss), 0)] : rows;
}

/** In a longer game the latest row may be out of sight. */
function latestGuessText(state: WordState): string | undefined {
  const guess = last(currentRound(state).guesses);
  const isOutOfSight = sum(state.rounds.map(({ guesses }) => guesses.length)) >= ROWS_IN_VIEW;
  if (guess === undefined || !isOutOfSight) return undefined;
  return `Round ${state.rounds.length}: ${guess ? `${quoted(guess)} is wrong` : "you passed"}.`;
}

const isUnplayed = (state: WordState): boolean => rules.isOver(state) && !rules.hasGuesses(state);

export const board: Board<WordState> = {
  message(state, isHomework) {
    if (isUnplayed(state)) return { text: NOT_SCORED, tone: "plain" };
    if (!rules.isOver(state)) {
      const news = lastOutcome(state)?.text ?? openingText(state.setup.words.length);
      return { text: joined("\n", news, latestGuessText(state)), tone: "plain" };
    }
    if (isHomework) return { text: joined("\n", roundsWonText(state), pointsText(state)), tone: "plain" };
    const tone = scoreSoFar(state).rating === "Flunky" ? "miss" : "right";
    return { text: joined("\n", roundsWonText(state), scoreText(state)), tone };
  },
  paint(state, isHomework) {
    const { points, possible, percent, rating } = scoreSoFar(state);
    const isRated = rules.isOver(state) && rules.hasGuesses(state);
    return {
      cells: {
        WordScore: points,
        WordPossible: possible,
        [PERCENT]: isRated ? percent / 100 : "",
        WordRating: isRated && !isHomework ? rating : "",
      },
      tables: { WordOutput: isUnplayed(state) ? [] : state.rounds.flatMap(roundRows) },
    };
  },
  blank: { cells: { WordScore: "", WordPossible: "", [PERCENT]: "", WordRating: "" }, tables: { WordOutput: [] } },
  bank: {
    ...bankUse("List"),
    usedCount: ({ rounds }) => rounds.filter(({ outcome }) => outcome).length,
    corrections: (state, rows) => usedCorrections(rows, usedWords(state)),
  },
};
