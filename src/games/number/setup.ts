// The number game's settings, and the chance that it draws at its start.

import * as v from "valibot";
import { LIMITS } from "../limits";
import { itemAt } from "../lists";
import { accept, all, type Result } from "../result";
import { wholeSchema, type Plan, type Sources } from "../rules";
import { NUMBER_BOUNDS, readChoice, readRange, readWhole, type Inputs, type ReadRange } from "../settings";
import { isWithin, type Span } from "../spans";
import { joined } from "../text";

export const LEVELS = ["Custom", "Easy", "Medium", "Hard"] as const;
export const HINT_KINDS = ["Too high / too low", "Hot / warm / cold", "Both"] as const;
export const HINT_CHOICES = ["Automatic", ...HINT_KINDS] as const;
export const CLOSENESS = ["1 or 2 away", "10% or 20%"] as const;
export const OFF_ON = ["Off", "On"] as const;
export const NO_YES = ["No", "Yes"] as const;
export const GUESS_BOUNDS: Span = { low: 1, high: LIMITS.guesses };

export const REMARKS = [
  "Sharp thinking!",
  "What a hunch!",
  "Nicely done!",
  "You read my mind!",
  "Nothing gets past you!",
] as const;

const PRESETS = {
  Easy: { low: 1, high: 10, guesses: 3 },
  Medium: { low: 1, high: 20, guesses: 4 },
  Hard: { low: 1, high: 30, guesses: 5 },
} as const;

/** Four honest games before each rigged one keep the rigged share at or under 20%, at every moment. */
const HONEST_GAMES_BETWEEN = 4;
const REMARK_DRAW: Span = { low: 0, high: REMARKS.length - 1 };
const COIN_DRAW: Span = { low: 0, high: 1 };
const DODGE_DRAW: Span = { low: 0, high: LIMITS.number };

export const numberSetupSchema = v.pipe(
  v.object({
    level: v.picklist(LEVELS),
    low: wholeSchema(NUMBER_BOUNDS),
    high: wholeSchema(NUMBER_BOUNDS),
    guesses: wholeSchema(GUESS_BOUNDS),
    hints: v.picklist(HINT_KINDS),
    closeness: v.picklist(CLOSENESS),
    coach: v.boolean(),
    cheating: v.boolean(),
    /** The secret is on show, so the game counts for nothing. */
    practice: v.boolean(),
    secret: wholeSchema(NUMBER_BOUNDS),
    remark: wholeSchema(REMARK_DRAW),
    /** Scored games with Cheating on that were honest, since the last rigged one. */
    honestGames: v.number(),
    rigged: v.boolean(),
    /** Picks where a rigged secret moves to. */
    dodge: wholeSchema(DODGE_DRAW),
  }),
  v.check((setup) => isWithin(setup, setup.secret)),
);

export type NumberSetup = Readonly<v.InferOutput<typeof numberSetupSchema>>;

export const thinkingOf = ({ low, high }: Span): string => `I am thinking of a number between ${low} and ${high}.`;

export const CHEATING_WARNING = "Cheating is on: I may cheat.";

export function planNumberGame({ inputs, carried: honestGames }: Sources): Result<Plan<NumberSetup>> {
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
  const cheating = choices.value.cheating === "On";
  const practice = choices.value.showSecret === "Yes";
  const mayRig = cheating && !practice && honestGames >= HONEST_GAMES_BETWEEN;
  // High/low hints would make Hard the easiest level: halving always finds 1 to 30 in five guesses.
  const automaticHints = level === "Custom" ? "Too high / too low" : "Hot / warm / cold";
  return accept({
    // Every game draws all four, so that a rigged one asks nothing different of Excel.
    draws: [{ low, high }, REMARK_DRAW, COIN_DRAW, DODGE_DRAW],
    opening: joined(" ", thinkingOf({ low, high }), cheating && CHEATING_WARNING),
    notes,
    setUp: (drawn) => ({
      level,
      low,
      high,
      guesses,
      hints: hints === "Automatic" ? automaticHints : hints,
      closeness,
      coach: coach === "On",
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

function readSize(inputs: Inputs, level: NumberSetup["level"]): Result<ReadRange & { guesses: number }> {
  if (level !== "Custom") return accept({ ...PRESETS[level], notes: [] });
  const read = all({ range: readRange(inputs, "Low", "High"), guesses: readWhole(inputs, "Guesses", GUESS_BOUNDS) });
  return read.ok ? accept({ ...read.value.range, guesses: read.value.guesses }) : read;
}
