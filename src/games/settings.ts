// Turns the board's input cells into checked values. A refusal names the cell and what belongs there.

import { LIMITS } from "./limits";
import { accept, all, refuse, type Refusal, type Result } from "./result";
import { isWithin, type Span } from "./spans";
import { fold, grouped, quoted, tidy, type Cell } from "./text";
import { wholeNumber } from "./wholeNumber";

export interface InputCell {
  readonly value: Cell;
  /** Such as "C7". */
  readonly address: string;
}

/** The cells of each named input, from the top down. Most inputs have one. */
export type Inputs = Readonly<Record<string, readonly InputCell[]>>;

export const NUMBER_BOUNDS: Span = { low: -LIMITS.number, high: LIMITS.number };

export const textOf = (inputs: Inputs, name: string): string => tidy(inputs[name]?.[0]?.value);

export const describeWhole = (allowed: Span): string =>
  `a whole number from ${grouped(allowed.low)} to ${grouped(allowed.high)}`;

export function readWhole(inputs: Inputs, name: string, allowed: Span): Result<number> {
  const value = wholeNumber(inputs[name]?.[0]?.value ?? "");
  return value !== undefined && isWithin(allowed, value)
    ? accept(value)
    : badSetting(inputs, name, describeWhole(allowed));
}

/** Reads a drop-down. A blank one means its first choice, which is the default. */
export function readChoice<Choice extends string>(
  inputs: Inputs,
  name: string,
  choices: readonly Choice[],
): Result<Choice> {
  const typed = fold(textOf(inputs, name));
  const choice = choices.find((candidate) => typed === "" || fold(candidate) === typed);
  return choice ? accept(choice) : badSetting(inputs, name, `one of these: ${choices.join(", ")}`);
}

export interface ReadRange extends Span {
  readonly notes: readonly string[];
}

/** Reads the two ends of a range, whichever way round they were typed. */
export function readRange(inputs: Inputs, lowName: string, highName: string): Result<ReadRange> {
  const ends = all({
    low: readWhole(inputs, lowName, NUMBER_BOUNDS),
    high: readWhole(inputs, highName, NUMBER_BOUNDS),
  });
  if (!ends.ok) return ends;
  const { low, high } = ends.value;
  return low <= high
    ? accept({ low, high, notes: [] })
    : accept({ low: high, high: low, notes: ["Low is above High, so I read them the other way round."] });
}

function badSetting(inputs: Inputs, name: string, wanted: string): Refusal {
  const text = textOf(inputs, name);
  const found = text === "" ? "is blank" : `holds ${quoted(text)}`;
  return refuse("bad setting", `${name} (cell ${inputs[name]?.[0]?.address}) ${found}. It needs ${wanted}.`);
}
