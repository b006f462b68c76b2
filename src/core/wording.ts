// The sentences that more than one game says.

import type { BadGuess } from "./rules";
import type { SettingNote } from "./settings";
import { LIMITS } from "./limits";
import type { Span } from "./spans";
import { numberText, quoted } from "./text";
import { wholeNumber } from "./wholeNumber";

export const TOO_LONG = `A guess can have at most ${LIMITS.text} characters.`;

/** The responses to a guess at a number. */
export const NUMBER_RESPONSES = { right: "Correct!", high: "Too high", low: "Too low" } as const;

export const NOT_SCORED = "No guess was made, so this game is not scored.";

export const QUITTING_LOSES = "Quitting counts as a loss.";

export const spanText = ({ low, high }: Span): string => `${numberText(low)} to ${numberText(high)}`;

export const betweenText = ({ low, high }: Span): string => `between ${numberText(low)} and ${numberText(high)}`;

export const describeWhole = (span: Span): string => `a whole number from ${spanText(span)}`;

export function explainSetting(note: SettingNote): string {
  if (note.code === "range reversed") return "Low is above High, so I read them the other way round.";
  const { name, address, typed, accepts } = note;
  const wanted = "low" in accepts ? describeWhole(accepts) : `one of these: ${accepts.join(", ")}`;
  return `${name} (cell ${address}) ${typed === "" ? "is blank" : `holds ${quoted(typed)}`}. It needs ${wanted}.`;
}

export function explainNumberGuess(problem: BadGuess, typed: string, range: Span): string {
  const advice = `Type a whole number from ${spanText(range)}.`;
  switch (problem) {
    case "too long":
      return TOO_LONG;
    case "not a number":
      return `${quoted(typed)} won’t do. ${advice}`;
    case "out of range":
      return `${quoted(typed)} is out of range. ${advice}`;
    case "already tried":
      return `You already tried ${numberText(wholeNumber(typed) ?? NaN)}. Pick another number.`;
    default:
      return advice;
  }
}
