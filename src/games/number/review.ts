// Looks back over a finished number game, to tell skill from luck.

import { itemAt } from "../../core/lists";
import { isWithin, sizeOf, totalSize, type Span } from "../../core/spans";
import type { NumberState } from "./rules";

/** An exact chance: best play wins against `wins` of the `of` secrets still possible. */
export interface Chance {
  readonly wins: number;
  readonly of: number;
}

export interface Odds {
  readonly bestGuess: number;
  readonly before: Chance;
  /** Once the guess is chosen but not yet answered. Any drop from `before` is the player's doing. */
  readonly chosen: Chance;
  /** Any change from `chosen` is luck. */
  readonly after: Chance;
}

export interface ReviewedGuess {
  readonly guess: number;
  readonly possibleBefore: number;
  readonly possibleAfter: number;
  readonly isHit: boolean;
  readonly wasRuledOut: boolean;
  /** Only with high/low hints alone, for which best play is known exactly. */
  readonly odds?: Odds;
}

export function review({ setup, turns }: NumberState): ReviewedGuess[] {
  return turns.map(({ guess, hint, possible }, index) => {
    const before = turns[index - 1]?.possible ?? [setup];
    const reviewed = {
      guess,
      possibleBefore: totalSize(before),
      possibleAfter: totalSize(possible),
      isHit: !hint,
      wasRuledOut: !before.some((span) => isWithin(span, guess)),
    };
    if (setup.hints !== "direction") return reviewed;

    const span = itemAt(before, 0);
    const guessesLeft = setup.guesses - index;
    const odds = {
      bestGuess: Math.floor((span.low + span.high) / 2),
      before: bestChance(reviewed.possibleBefore, guessesLeft),
      chosen: chanceWith(guess, span, guessesLeft),
      after: hint ? bestChance(reviewed.possibleAfter, guessesLeft - 1) : { wins: 1, of: 1 },
    };
    return { ...reviewed, odds };
  });
}

/** Each guess finds one number and splits the rest in two, so n guesses cover 2^n - 1 numbers. */
const bestChance = (size: number, guesses: number): Chance => ({ wins: Math.min(size, 2 ** guesses - 1), of: size });

function chanceWith(guess: number, span: Span, guesses: number): Chance {
  const size = sizeOf(span);
  const hit = isWithin(span, guess) ? 1 : 0;
  const below = Math.min(Math.max(guess - span.low, 0), size);
  const above = size - hit - below;
  return { wins: hit + bestChance(below, guesses - 1).wins + bestChance(above, guesses - 1).wins, of: size };
}
