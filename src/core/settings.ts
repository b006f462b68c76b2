// Turns a board's input cells into checked values.

import { LIMITS } from "./limits";
import { keyOf } from "./lists";
import { accept, all, refuse, type Result } from "./result";
import { isWithin, type Span } from "./spans";
import { fold, tidy, type Cell } from "./text";
import { wholeNumber } from "./wholeNumber";

export interface InputCell {
  readonly value: Cell;
  /** Such as "C7". */
  readonly address: string;
}

/** The cells of each named input, from the top down. Most inputs have one. */
export type Inputs = Readonly<Partial<Record<string, readonly InputCell[]>>>;

/** A drop-down: each code with what the cell shows for it. The first is the default. */
export type Choices<Code extends string = string> = Readonly<Record<Code, string>>;

export interface BadSetting {
  readonly code: "bad setting";
  readonly name: string;
  readonly address?: string;
  readonly typed: string;
  readonly accepts: Span | readonly string[];
}

/** What any game may have to say of its settings. */
export type SettingNote = BadSetting | { readonly code: "range reversed" };

export const NUMBER_BOUNDS: Span = { low: -LIMITS.number, high: LIMITS.number };

export const textOf = (inputs: Inputs, name: string): string => tidy(inputs[name]?.[0]?.value);

export const addressOfInput = (inputs: Inputs, name: string): string | undefined => inputs[name]?.[0]?.address;

export const badSetting = (inputs: Inputs, name: string, accepts: BadSetting["accepts"]): Result<never, BadSetting> =>
  refuse({ code: "bad setting", name, address: addressOfInput(inputs, name), typed: textOf(inputs, name), accepts });

export function readWhole(inputs: Inputs, name: string, allowed: Span): Result<number, BadSetting> {
  const value = wholeNumber(inputs[name]?.[0]?.value ?? "");
  return value !== undefined && isWithin(allowed, value) ? accept(value) : badSetting(inputs, name, allowed);
}

/** A blank drop-down means its first choice. */
export function readChoice<Code extends string>(
  inputs: Inputs,
  name: string,
  choices: Choices<Code>,
): Result<Code, BadSetting> {
  const typed = fold(textOf(inputs, name));
  const shown = Object.values<string>(choices);
  const code = keyOf(choices, typed === "" ? shown[0] : shown.find((choice) => fold(choice) === typed));
  return code ? accept(code) : badSetting(inputs, name, shown);
}

export interface ReadRange extends Span {
  readonly notes: readonly SettingNote[];
}

/** Reads the two ends of a range, whichever way round they were typed. */
export function readRange(inputs: Inputs, lowName: string, highName: string): Result<ReadRange, BadSetting> {
  const ends = all({
    low: readWhole(inputs, lowName, NUMBER_BOUNDS),
    high: readWhole(inputs, highName, NUMBER_BOUNDS),
  });
  if (!ends.ok) return ends;
  const { low, high } = ends.value;
  return accept(low <= high ? { low, high, notes: [] } : { low: high, high: low, notes: [{ code: "range reversed" }] });
}
