// The multiplayer game's rules: whose turn it is, and who has won.

import { LIMITS } from "../../core/limits";
import { itemAt, ranked, replacedAt } from "../../core/lists";
import type { Rules } from "../../core/rules";
import { directionOf, readNumberGuess, type Direction } from "../../core/wholeNumber";
import { plan, type MultiNote, type MultiSetup } from "./setup";

export type Ending = "found" | "gave up" | "quit" | "out of guesses";

export type Player = MultiSetup["players"][number] & {
  readonly guesses: readonly number[];
  /** Missing while they are still playing. */
  readonly ending?: Ending;
};

export interface MultiState {
  readonly setup: MultiSetup;
  readonly players: readonly Player[];
  /** The seat whose turn it is. */
  readonly seat: number;
  readonly previousSeat?: number;
}

export const currentPlayer = ({ players, seat }: MultiState): Player => itemAt(players, seat);

export const verdictOn = (guess: number, { secret }: Player): Direction | "right" =>
  guess === secret ? "right" : directionOf(guess, secret);

/** The fewest guesses first, and then the unfinished, who have no rank. */
export function ranking({ players }: MultiState): (Player & { rank?: number })[] {
  const finished = players.filter(({ ending }) => ending === "found");
  return [
    ...ranked(finished, (one, other) => one.guesses.length - other.guesses.length),
    ...players.filter(({ ending }) => ending !== "found"),
  ];
}

function afterGuess(player: Player, guess: number): Player {
  const guesses = [...player.guesses, guess];
  if (guess === player.secret) return { ...player, guesses, ending: "found" };
  return { ...player, guesses, ...(guesses.length === LIMITS.guesses && { ending: "out of guesses" }) };
}

/** Puts the current player back, and passes the turn to the next who is still playing. */
function endTurn({ setup, players: before, seat }: MultiState, player: Player): MultiState {
  const players = replacedAt(before, seat, player);
  const later = players.findIndex(({ ending }, other) => other > seat && !ending);
  const first = players.findIndex(({ ending }) => !ending);
  return { setup, players, seat: later >= 0 ? later : Math.max(first, 0), previousSeat: seat };
}

export const rules: Rules<MultiSetup, MultiState, MultiNote> = {
  plan,
  begin: (setup) => ({ setup, players: setup.players.map((player) => ({ ...player, guesses: [] })), seat: 0 }),
  readGuess: (state, typed) => readNumberGuess(typed, state.setup, currentPlayer(state).guesses),
  guess: (state, guess: number) => endTurn(state, afterGuess(currentPlayer(state), guess)),
  giveUp: (state) => endTurn(state, { ...currentPlayer(state), ending: "gave up" }),
  quit: ({ setup, players, seat }) => ({
    setup,
    seat,
    players: players.map((player) => ({ ...player, ending: player.ending ?? "quit" })),
  }),
  isOver: ({ players }) => players.every(({ ending }) => ending),
  hasGuesses: ({ players }) => players.some(({ guesses }) => guesses.length > 0),
};
