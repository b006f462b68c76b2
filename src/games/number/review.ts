// Looks back over a finished number game, to tell skill from luck.

import { isWithin, totalSize, type Span } from "../../core/spans";
import { bestPlay } from "./bestPlay";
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
  /** Every guess of a game has odds, or none has: some games are too large to work out. */
  readonly odds?: Odds;
}

export function review(state: NumberState): ReviewedGuess[] {
  const odds = oddsOfEachGuess(state);
  return state.turns.map(({ guess, hint, possible }, index) => {
    const before = possibleBeforeTurn(state, index);
    return {
      guess,
      possibleBefore: totalSize(before),
      possibleAfter: totalSize(possible),
      isHit: !hint,
      wasRuledOut: !before.some((span) => isWithin(span, guess)),
      odds: odds[index],
    };
  });
}

const possibleBeforeTurn = ({ setup, turns }: NumberState, index: number): readonly Span[] =>
  turns[index - 1]?.possible ?? [setup];

/** Empty where best play cannot be worked out at once. */
function oddsOfEachGuess(state: NumberState): Odds[] {
  const play = bestPlay(state.setup);
  if (!play) return [];
  const odds = state.turns.map(({ guess, hint, possible }, index) => {
    const before = possibleBeforeTurn(state, index);
    const guessesLeft = state.setup.guesses - index;
    return {
      bestGuess: play.bestGuess(before, guessesLeft),
      before: { wins: play.wins(before, guessesLeft), of: totalSize(before) },
      chosen: { wins: play.winsWith(guess, before, guessesLeft), of: totalSize(before) },
      after: { wins: hint ? play.wins(possible, guessesLeft - 1) : 1, of: totalSize(possible) },
    };
  });
  return play.hasGivenUp() ? [] : odds;
}
