// Guessing at a number, as the number game and the multiplayer game both do.

import { accept, refuse, type Result } from "./result";
import { isWithin, type Span } from "./spans";
import { quoted } from "./text";
import { wholeNumber } from "./wholeNumber";

export type Direction = "Too high" | "Too low";

export const directionOf = (guess: number, secret: number): Direction => (guess > secret ? "Too high" : "Too low");

export function readNumberGuess(typed: string, range: Span, tried: readonly number[]): Result<number> {
  const wanted = `a whole number from ${range.low} to ${range.high}`;
  if (typed === "") return refuse("blank", `Type ${wanted}.`);
  const guess = wholeNumber(typed);
  if (guess === undefined) return refuse("not a number", `${quoted(typed)} won’t do. Type ${wanted}.`);
  if (!isWithin(range, guess)) return refuse("out of range", `${quoted(typed)} is out of range. Type ${wanted}.`);
  if (tried.includes(guess)) return refuse("already tried", `You already tried ${guess}. Pick another number.`);
  return accept(guess);
}
