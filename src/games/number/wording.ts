// The number game in words, for the board, the dialog and the pane alike.

import { itemAt } from "../../core/lists";
import { totalSize, type Span } from "../../core/spans";
import type { Response } from "../../core/style";
import { count, guessCount, joined, listed, numberText } from "../../core/text";
import { betweenText, explainSetting, NOT_SCORED, NUMBER_RESPONSES, spanText } from "../../core/wording";
import type { Hint, NumberState } from "./rules";
import type { NumberNote, NumberSetup } from "./setup";

const REMARKS = ["Sharp thinking!", "What a hunch!", "Nicely done!", "You read my mind!", "Nothing gets past you!"];
const HEATS = { hot: "Hot", warm: "Warm", cold: "Cold" };

export const CHEATING_WARNING = "Cheating is on: I may cheat.";

export const PRACTICE = "This game is practice, and is not scored.";

export const openingText = (span: Span): string => `I am thinking of a number ${betweenText(span)}.`;

export function explain(note: NumberNote): string {
  if (note.code === "secret on show") return "Show secret is Yes on the Number Game sheet. Set it to No.";
  return note.code === "opening"
    ? joined(" ", openingText(note), note.cheating && CHEATING_WARNING)
    : explainSetting(note);
}

/** A guess with no hint is the right one. */
export function responseTo({ direction, heat }: Hint = {}): Response {
  const text = direction ? joined(" ", NUMBER_RESPONSES[direction], heat && `(${HEATS[heat]})`) : heat && HEATS[heat];
  return { text: text ?? NUMBER_RESPONSES.right, tone: direction ?? heat ?? "right" };
}

export const guessLabel = (index: number, { guesses }: NumberSetup): string =>
  `Guess ${numberText(index + 1)} of ${numberText(guesses)}`;

/** Undefined while the game runs, since it names the secret. */
export function outcomeOf({ outcome, secret, turns, setup }: NumberState): Response | undefined {
  if (!outcome) return undefined;
  if (turns.length === 0) return { text: NOT_SCORED, tone: "plain" };
  const text = {
    won: `You win! You found ${numberText(secret)} in ${guessCount(turns.length)}. ${itemAt(REMARKS, setup.remark)}`,
    lost: `Out of guesses. The number was ${numberText(secret)}.`,
    quit: `You quit. The number was ${numberText(secret)}.`,
  }[outcome];
  return { text: joined(" ", text, setup.practice && PRACTICE), tone: outcome === "won" ? "right" : "miss" };
}

/** What the coach says: up to three spans, else a count. */
export function possibleText(spans: readonly Span[]): string {
  const runs = spans.map((span) => (span.low === span.high ? numberText(span.low) : spanText(span)));
  return runs.length <= 3 ? listed(runs) : count(totalSize(spans), "number");
}
