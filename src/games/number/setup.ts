// The number game's settings, and the chance that it draws at its start.

import { LIMITS } from "../../core/limits";
import { itemAt } from "../../core/lists";
import { accept, all, type Result } from "../../core/result";
import type { Plan, Sources } from "../../core/rules";
import { readChoice, readRange, readWhole, type Inputs, type ReadRange, type SettingNote } from "../../core/settings";
import type { Span } from "../../core/spans";

/** What the drop-downs show. Workbooks hold these as they stand, in cells, in the log and in the save. */
export const LEVELS = { custom: "Custom", easy: "Easy", medium: "Medium", hard: "Hard" } as const;
export const HINTS = { direction: "Too high / too low", heat: "Hot / warm / cold", both: "Both" } as const;
export const HINT_CHOICES = { automatic: "Automatic", ...HINTS } as const;
export const CLOSENESS = { steps: "1 or 2 away", share: "10% or 20%" } as const;
export const OFF_ON = { off: "Off", on: "On" } as const;
export const NO_YES = { no: "No", yes: "Yes" } as const;

export const GUESS_BOUNDS: Span = { low: 1, high: LIMITS.guesses };
export const REMARK_DRAW: Span = { low: 0, high: 4 };
export const DODGE_DRAW: Span = { low: 0, high: LIMITS.number };
const COIN_DRAW: Span = { low: 0, high: 1 };

export const PRESETS = {
  easy: { low: 1, high: 10, guesses: 3 },
  medium: { low: 1, high: 20, guesses: 4 },
  hard: { low: 1, high: 30, guesses: 5 },
} as const;

/** Four honest games before each rigged one keep the rigged share at or under 20%, at every moment. */
const HONEST_GAMES_BETWEEN = 4;

export interface NumberSetup extends Span {
  readonly level: keyof typeof LEVELS;
  readonly guesses: number;
  readonly hints: keyof typeof HINTS;
  readonly closeness: keyof typeof CLOSENESS;
  readonly coach: boolean;
  readonly cheating: boolean;
  /** The secret is on show, so the game counts for nothing. */
  readonly practice: boolean;
  /** Scored games with Cheating on that were honest, since the last rigged one. */
  readonly honestGames: number;
  readonly secret: number;
  /** Picks what a win is praised with. */
  readonly remark: number;
  readonly rigged: boolean;
  /** Picks where a rigged secret moves to. */
  readonly dodge: number;
}

export type NumberNote =
  SettingNote | { readonly code: "secret on show" } | (Span & { readonly code: "opening"; readonly cheating: boolean });

export function plan({ inputs, honestGames }: Sources): Result<Plan<NumberSetup, NumberNote>, NumberNote> {
  const choices = all({
    level: readChoice(inputs, "Level", LEVELS),
    hints: readChoice(inputs, "Hints", HINT_CHOICES),
    closeness: readChoice(inputs, "Closeness", CLOSENESS),
    coach: readChoice(inputs, "Coach", OFF_ON),
    cheating: readChoice(inputs, "Cheating", OFF_ON),
    showSecret: readChoice(inputs, "ShowSecret", NO_YES),
  });
  if (!choices.ok) return choices;
  const { level, hints, closeness, coach } = choices.value;
  const size = readSize(inputs, level);
  if (!size.ok) return size;

  const { low, high, guesses, notes } = size.value;
  const cheating = choices.value.cheating === "on";
  const practice = choices.value.showSecret === "yes";
  const mayRig = cheating && !practice && honestGames >= HONEST_GAMES_BETWEEN;
  // High/low hints would make Hard the easiest level: halving always finds 1 to 30 in five guesses.
  const automaticHints = level === "custom" ? "direction" : "heat";
  return accept({
    // Every game draws all four, so that a rigged one asks nothing different of Excel.
    draws: [{ low, high }, REMARK_DRAW, COIN_DRAW, DODGE_DRAW],
    opening: { code: "opening", low, high, cheating },
    notes,
    giveaway: practice ? { code: "secret on show" } : undefined,
    setUp: (drawn) => ({
      level,
      low,
      high,
      guesses,
      hints: hints === "automatic" ? automaticHints : hints,
      closeness,
      coach: coach === "on",
      cheating,
      practice,
      honestGames,
      secret: itemAt(drawn, 0),
      remark: itemAt(drawn, 1),
      rigged: mayRig && itemAt(drawn, 2) === 1,
      dodge: itemAt(drawn, 3),
    }),
  });
}

function readSize(inputs: Inputs, level: NumberSetup["level"]): Result<ReadRange & { guesses: number }, SettingNote> {
  if (level !== "custom") return accept({ ...PRESETS[level], notes: [] });
  const read = all({ range: readRange(inputs, "Low", "High"), guesses: readWhole(inputs, "Guesses", GUESS_BOUNDS) });
  return read.ok ? accept({ ...read.value.range, guesses: read.value.guesses }) : read;
}
