// The response to a wrong guess, and which numbers such a response leaves possible.

import { directionOf, type Direction } from "../numberGuess";
import { CORRECT } from "../responses";
import { sizeOf, totalSize, type Span } from "../spans";
import { count, listed } from "../text";
import type { NumberSetup } from "./setup";

export type Heat = "Hot" | "Warm" | "Cold";

export interface Hint {
  readonly direction?: Direction;
  readonly heat?: Heat;
}

type HintSettings = Pick<NumberSetup, "low" | "high" | "hints" | "closeness">;

/** The greatest distances that are still hot, and still warm. */
export function reach(settings: Omit<HintSettings, "hints">): { hot: number; warm: number } {
  if (settings.closeness === "1 or 2 away") return { hot: 1, warm: 2 };
  const size = sizeOf(settings);
  return { hot: Math.max(1, Math.floor(size / 10)), warm: Math.max(2, Math.floor(size / 5)) };
}

export function hintFor(settings: HintSettings, guess: number, secret: number): Hint {
  const { hot, warm } = reach(settings);
  const distance = Math.abs(guess - secret);
  const heat = distance <= hot ? "Hot" : distance <= warm ? "Warm" : "Cold";
  return {
    ...(settings.hints !== "Hot / warm / cold" && { direction: directionOf(guess, secret) }),
    ...(settings.hints !== "Too high / too low" && { heat }),
  };
}

/** A guess with no hint is the right one. */
export function responseText(hint: Hint | undefined): string {
  if (hint?.direction && hint.heat) return `${hint.direction} (${hint.heat})`;
  return hint?.direction ?? hint?.heat ?? CORRECT;
}

/** Every secret for which this guess would get this hint. */
export function secretsFitting(settings: HintSettings, guess: number, hint: Hint): Span[] {
  const { hot, warm } = reach(settings);
  const distances = { Hot: [1, hot], Warm: [hot + 1, warm], Cold: [warm + 1, Infinity], Any: [1, Infinity] } as const;
  const [nearest, farthest] = distances[hint.heat ?? "Any"];
  const below = { low: guess - farthest, high: guess - nearest };
  const above = { low: guess + nearest, high: guess + farthest };
  if (hint.direction) return [hint.direction === "Too high" ? below : above];
  return [below, above];
}

/** What the coach says: up to three spans, else a count. */
export function stillPossible(spans: readonly Span[]): string {
  const runs = spans.map(({ low, high }) => (low === high ? low : `${low} to ${high}`));
  return `Still possible: ${runs.length <= 3 ? listed(runs) : count(totalSize(spans), "number")}`;
}
