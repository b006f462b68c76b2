// The number game: find the secret before the guesses run out.

import { last } from "../lists";
import { readNumberGuess } from "../numberGuess";
import type { Rules } from "../rules";
import { intersect, numberAt, without, type Span } from "../spans";
import { hintFor, secretsFitting, type Hint } from "./hints";
import { numberSetupSchema, planNumberGame, type NumberSetup } from "./setup";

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

export const numberRules: Rules<NumberSetup, NumberState> = {
  setupSchema: numberSetupSchema,
  plan: planNumberGame,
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
  carry: honestGamesAfter,
};
