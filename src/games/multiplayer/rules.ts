// The multiplayer game: each player hunts a secret of their own, one guess a round.

import { LIMITS } from "../limits";
import { itemAt, replacedAt } from "../lists";
import { readNumberGuess } from "../numberGuess";
import type { Rules } from "../rules";
import { multiSetupSchema, planMultiplayer, type MultiSetup } from "./setup";

export const ENDINGS = ["Found", "Gave up", "Quit", "Out of guesses"] as const;

export type Player = MultiSetup["players"][number] & {
  readonly guesses: readonly number[];
  /** Missing while they are still playing. */
  readonly ending?: (typeof ENDINGS)[number];
};

export interface MultiState {
  readonly setup: MultiSetup;
  readonly players: readonly Player[];
  /** The seat whose turn it is. */
  readonly seat: number;
  readonly previousSeat?: number;
}

export const currentPlayer = ({ players, seat }: MultiState): Player => itemAt(players, seat);

function afterGuess(player: Player, guess: number): Player {
  const guesses = [...player.guesses, guess];
  if (guess === player.secret) return { ...player, guesses, ending: "Found" };
  return { ...player, guesses, ...(guesses.length === LIMITS.guesses && { ending: "Out of guesses" }) };
}

/** Puts the current player back, and passes the turn to the next who is still playing. */
function endTurn({ setup, players: before, seat }: MultiState, player: Player): MultiState {
  const players = replacedAt(before, seat, player);
  const later = players.findIndex(({ ending }, other) => other > seat && !ending);
  const first = players.findIndex(({ ending }) => !ending);
  return { setup, players, seat: later >= 0 ? later : Math.max(first, 0), previousSeat: seat };
}

export const multiRules: Rules<MultiSetup, MultiState> = {
  setupSchema: multiSetupSchema,
  plan: planMultiplayer,
  begin: (setup) => ({ setup, players: setup.players.map((player) => ({ ...player, guesses: [] })), seat: 0 }),
  readGuess: (state, typed) => readNumberGuess(typed, state.setup, currentPlayer(state).guesses),
  guess: (state, guess: number) => endTurn(state, afterGuess(currentPlayer(state), guess)),
  giveUp: (state) => endTurn(state, { ...currentPlayer(state), ending: "Gave up" }),
  quit: ({ setup, players, seat }) => ({
    setup,
    seat,
    players: players.map((player) => ({ ...player, ending: player.ending ?? "Quit" })),
  }),
  isOver: ({ players }) => players.every(({ ending }) => ending),
  hasGuesses: ({ players }) => players.some(({ guesses }) => guesses.length > 0),
};
