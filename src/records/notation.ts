// How settings and guesses are written in one cell, so that both a person and a replay can read them.

import type { Guess } from "../games/rules";
import type { Span } from "../games/spans";

/** "Range: 0 to 20; Guesses: 5". A setting that is false is left out. */
export const writePairs = (pairs: Readonly<Record<string, string | number | false>>): string =>
  Object.entries(pairs)
    .filter(([, value]) => value !== false)
    .map(([name, value]) => `${name}: ${value}`)
    .join("; ");

export const readPairs = (text: string): Partial<Record<string, string>> =>
  Object.fromEntries(text.split("; ").map((pair) => pair.split(": ") as [string, string]));

export const writeSpan = ({ low, high }: Span): string => `${low} to ${high}`;

export function readSpan(text = ""): Span {
  const [low = NaN, high = NaN] = text.split(" to ").map(Number);
  return { low, high };
}

export type Exchange = readonly [guess: Guess, response: string];

/** "10 → Too high; 7 → Correct!". Words are quoted, since they may hold a semicolon or an arrow. */
export const writeExchanges = (exchanges: readonly Exchange[]): string =>
  exchanges.map(([guess, response]) => `${JSON.stringify(guess)} → ${response}`).join("; ");

const EXCHANGE = /("(?:[ !#-[\]-\uffff]|\\["\\]|\\u[\da-f]{4}|\\b)*"|-?(?:0|[1-9]\d*)) → ([^;]*)/g;

export const readExchanges = (text: string): Exchange[] =>
  [...text.matchAll(EXCHANGE)].map(([, guess = "", response = ""]) => [JSON.parse(guess) as Guess, response]);
