// Reads a whole number in the ways that people around the world type one, and judges a guess at one.

import { accept, refuse, type Result } from "./result";
import { isWithin, type Span } from "./spans";
import type { Cell } from "./text";

const FULL_WIDTH_OFFSET = 0xfee0;
const IN_THOUSANDS = /^[1-9]\d{0,2}([,. '])\d{3}(?:\1\d{3})*$/;
/** Three zeros are left out: they are a group of thousands, or too much like one to guess. */
const ZERO_FRACTION = /[.,](?:0{1,2}|0{4,})$/;

/** The whole number that a cell or a typed text stands for, if it stands for one. */
export function wholeNumber(typed: Cell): number | undefined {
  if (typeof typed === "boolean") return undefined;
  const value = typeof typed === "number" ? typed : parse(inAscii(typed));
  // Adding zero turns -0 into 0.
  return Number.isInteger(value) ? value + 0 : undefined;
}

/** Unicode keeps each script's digits in a run of ten, from zero up. Some runs follow one another. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

function inAscii(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/\p{Cf}/gu, "")
    .replace(/٬/g, ",")
    .replace(/٫/g, ".")
    .replace(/\s/g, " ")
    .replace(/−/g, "-")
    .replace(/’/g, "'")
    .trim();
}

function parse(text: string): number {
  const unsigned = text.replace(/^[+-]/, "");
  const decimalMark = ZERO_FRACTION.exec(unsigned)?.[0][0];
  const whole = unsigned.replace(ZERO_FRACTION, "");
  const separator = IN_THOUSANDS.exec(whole)?.[1];
  const isWellFormed = /^\d+$/.test(whole) || (separator !== undefined && separator !== decimalMark);
  return isWellFormed ? Number(whole.replace(/\D/g, "")) * (text.startsWith("-") ? -1 : 1) : NaN;
}

export function readNumberGuess(
  typed: string,
  range: Span,
  tried: readonly number[],
): Result<number, "blank" | "not a number" | "out of range" | "already tried"> {
  if (typed === "") return refuse("blank");
  const guess = wholeNumber(typed);
  if (guess === undefined) return refuse("not a number");
  if (!isWithin(range, guess)) return refuse("out of range");
  return tried.includes(guess) ? refuse("already tried") : accept(guess);
}

export type Direction = "high" | "low";

/** Which way a wrong guess is off. */
export const directionOf = (guess: number, secret: number): Direction => (guess > secret ? "high" : "low");
