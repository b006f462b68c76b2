// The word game in words, for the board, the dialog and the pane alike.

import { LIMITS } from "../../core/limits";
import { last } from "../../core/lists";
import type { Response } from "../../core/style";
import { count, joined, listed, numberText, quoted } from "../../core/text";
import { explainSetting } from "../../core/wording";
import { FLAWS, type Bank } from "../../wordLists/bank";
import { ALL_LISTS } from "../../wordLists/bankLayout";
import { scoreSoFar, type Round, type WordState } from "./rules";
import type { WordNote } from "./setup";

export const WRONG: Response = { text: "Wrong", tone: "miss" };

export const PASSED: Response = { text: "Passed", tone: "plain" };

export const openingText = (rounds: number): string =>
  `I am thinking of ${count(rounds, "word")}. Can you find ${rounds === 1 ? "it" : "them"}?`;

export function explain(note: WordNote): string {
  switch (note.code) {
    case "opening":
      return openingText(note.rounds);
    case "rows skipped":
      return skippedText(note.skipped);
    case "bank unfit":
      return joined(" ", unfitText(note), note.skipped.length > 0 && skippedText(note.skipped));
    default:
      return explainSetting(note);
  }
}

function unfitText({ list, size, rounds }: WordNote & { code: "bank unfit" }): string {
  const name = list === ALL_LISTS ? "the word bank" : `the list ${quoted(list)}`;
  if (size === 0) return `There are no usable words in ${name}. Add some under Teach, in the Hunch pane.`;
  return size > LIMITS.bankWords
    ? `There are ${numberText(size)} words in ${name}, and the limit is ${numberText(LIMITS.bankWords)}. Take some out.`
    : `Rounds is ${rounds}, but ${name} has only ${count(size, "usable word")}. Lower Rounds, or add words.`;
}

function skippedText(skipped: Bank["skipped"]): string {
  const rows = skipped.map(({ rowNumber, flaw }) => `row ${rowNumber} (${FLAWS[flaw]})`);
  return `Skipped in the word bank: ${listed(rows, 3)}.`;
}

/** Undefined while the round runs, since it may name the word. */
export function roundOutcome(round: Round, roundNumber: number): Response | undefined {
  const { outcome, puzzle } = round;
  switch (outcome) {
    case "won":
      return {
        text: `You win round ${roundNumber}!${round.needsSpelling ? ` It is spelled ${puzzle.word}` : ""}`,
        tone: "right",
      };
    case "lost":
      return { text: `Out of guesses. The word was ${puzzle.word}`, tone: "miss" };
    case "quit":
      return { text: `You quit. The word was ${puzzle.word}`, tone: "plain" };
    case undefined:
      return undefined;
  }
}

export const lastOutcome = ({ rounds }: WordState): Response | undefined =>
  last(rounds.flatMap((round, index) => roundOutcome(round, index + 1) ?? []));

export function roundsWonText({ setup, rounds }: WordState): string {
  const won = rounds.filter((round) => round.outcome === "won").length;
  return `You won ${won} of ${count(setup.words.length, "round")}.`;
}

export function pointsText(state: WordState): string {
  const { points, possible, percent } = scoreSoFar(state);
  return `${points} of ${possible} points (${percent}%).`;
}

export const scoreText = (state: WordState): string => `${pointsText(state)} Rating: ${scoreSoFar(state).rating}.`;
