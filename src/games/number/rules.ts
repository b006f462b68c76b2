// The number game's rules: the hint that a wrong guess gets, what that leaves possible, and how the computer cheats.

import { last } from "../../core/lists";
import type { Rules } from "../../core/rules";
import { intersect, numberAt, sizeOf, without, type Span } from "../../core/spans";
import { directionOf, readNumberGuess, type Direction } from "../../core/wholeNumber";
import { plan, type NumberNote, type NumberSetup } from "./setup";

export interface Hint {
  readonly direction?: Direction;
  readonly heat?: "hot" | "warm" | "cold";
}

export interface NumberTurn {
  readonly guess: number;
  /** Missing when the guess is right. */
  readonly hint?: Hint;
  /** The numbers that fit every response up to and including this one. */
  readonly possible: readonly Span[];
}

export interface NumberState {
  readonly setup: NumberSetup;
  /** The setup's secret, unless a rigged game has moved it. */
  readonly secret: number;
  readonly turns: readonly NumberTurn[];
  readonly outcome?: "won" | "lost" | "quit";
}

type HintSettings = Pick<NumberSetup, "low" | "high" | "hints" | "closeness">;

/** The greatest distances that are still hot, and still warm. */
export function reach(settings: Omit<HintSettings, "hints">): { hot: number; warm: number } {
  if (settings.closeness === "steps") return { hot: 1, warm: 2 };
  const size = sizeOf(settings);
  return { hot: Math.max(1, Math.floor(size / 10)), warm: Math.max(2, Math.floor(size / 5)) };
}

function heatAt(settings: HintSettings, distance: number): Hint["heat"] {
  const { hot, warm } = reach(settings);
  if (distance <= hot) return "hot";
  return distance <= warm ? "warm" : "cold";
}

export function hintFor(settings: HintSettings, guess: number, secret: number): Hint {
  const heat = heatAt(settings, Math.abs(guess - secret));
  return {
    ...(settings.hints !== "heat" && { direction: directionOf(guess, secret) }),
    ...(settings.hints !== "direction" && { heat }),
  };
}

/** Every secret for which this guess would get this hint. */
function secretsFitting(settings: HintSettings, guess: number, hint: Hint): Span[] {
  const { hot, warm } = reach(settings);
  const distances = { hot: [1, hot], warm: [hot + 1, warm], cold: [warm + 1, Infinity], any: [1, Infinity] } as const;
  const [nearest, farthest] = distances[hint.heat ?? "any"];
  const below = { low: guess - farthest, high: guess - nearest };
  const above = { low: guess + nearest, high: guess + farthest };
  if (hint.direction) return [hint.direction === "high" ? below : above];
  return [below, above];
}

export const possibleNow = ({ setup, turns }: Pick<NumberState, "setup" | "turns">): readonly Span[] =>
  last(turns)?.possible ?? [{ low: setup.low, high: setup.high }];

function guess(state: NumberState, guess: number): NumberState {
  const { setup } = state;
  const secret = secretFacing(state, guess);
  if (guess === secret) {
    return { ...state, turns: [...state.turns, { guess, possible: [{ low: guess, high: guess }] }], outcome: "won" };
  }
  const hint = hintFor(setup, guess, secret);
  const possible = intersect(possibleNow(state), secretsFitting(setup, guess, hint));
  const turns = [...state.turns, { guess, hint, possible }];
  return { setup, secret, turns, ...(turns.length === setup.guesses && { outcome: "lost" }) };
}

/** A rigged secret dodges a hit, but only to a number that keeps every earlier response true. */
function secretFacing(state: NumberState, guess: number): number {
  if (!state.setup.rigged || guess !== state.secret) return state.secret;
  return numberAt(without(possibleNow(state), guess), state.setup.dodge) ?? state.secret;
}

function honestGamesAfter({ setup, turns }: NumberState): number {
  const counts = setup.cheating && !setup.practice && turns.length > 0;
  if (!counts) return setup.honestGames;
  return setup.rigged ? 0 : setup.honestGames + 1;
}

export const rules: Rules<NumberSetup, NumberState, NumberNote> = {
  plan,
  begin: (setup) => ({ setup, secret: setup.secret, turns: [] }),
  readGuess: ({ setup, turns }, typed) =>
    readNumberGuess(
      typed,
      setup,
      turns.map((turn) => turn.guess),
    ),
  guess,
  quit: (state) => ({ ...state, outcome: "quit" }),
  isOver: (state) => state.outcome !== undefined,
  hasGuesses: (state) => state.turns.length > 0,
  honestGamesAfter,
};
