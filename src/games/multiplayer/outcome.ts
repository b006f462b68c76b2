// The multiplayer game's responses and results, for the board and the dialog alike.

import { directionOf } from "../numberGuess";
import { ranked } from "../ranking";
import { CORRECT } from "../responses";
import { guessCount, listed } from "../text";
import type { MultiState, Player } from "./rules";

export const responseTo = (guess: number, { secret }: Player): string =>
  guess === secret ? CORRECT : directionOf(guess, secret);

/** For a player who stopped without finding their number. */
export const leavingText = ({ ending, secret }: Player): string => `${ending}. The number was ${secret}`;

/** The fewest guesses first, and then the unfinished, who have no rank. */
export function results({ players }: MultiState): (Player & { rank?: number })[] {
  const finished = players.filter(({ ending }) => ending === "Found");
  return [
    ...ranked(finished, (one, other) => one.guesses.length - other.guesses.length),
    ...players.filter(({ ending }) => ending !== "Found"),
  ];
}

export function winnerText(state: MultiState): string {
  const winners = results(state).filter(({ rank }) => rank === 1);
  const [first] = winners;
  if (!first) return "Game over. Nobody found their number.";
  const names = listed(winners.map(({ name }) => name));
  return `${names} ${winners.length > 1 ? "tie for first" : "wins"} with ${guessCount(first.guesses.length)}!`;
}
