// The multiplayer game in words, for the board, the dialog and the pane alike.

import { LIMITS } from "../../core/limits";
import type { Span } from "../../core/spans";
import type { Response } from "../../core/style";
import { guessCount, listed, quoted } from "../../core/text";
import { explainSetting, NUMBER_RESPONSES } from "../../core/wording";
import { ranking, verdictOn, type Ending, type MultiState, type Player } from "./rules";
import type { MultiNote } from "./setup";

export const ENDINGS: Record<Ending, string> = {
  found: "Found",
  "gave up": "Gave up",
  quit: "Quit",
  "out of guesses": "Out of guesses",
};

export const openingText = ({ low, high }: Span): string =>
  `Each player has a secret number between ${low} and ${high}.`;

export function explain(note: MultiNote): string {
  switch (note.code) {
    case "opening":
      return openingText(note);
    case "no players":
      return `How many players? Type a number in cell ${note.countCell}, or list who is here from cell ${note.firstNameCell} down.`;
    case "too many players":
      return `PlayerNames lists ${note.players} players, and the limit is ${LIMITS.players}. Mark some away.`;
    case "name too long":
      return `The name in cell ${note.player.address} is too long. A name can have at most ${LIMITS.text} characters.`;
    case "name twice":
      return `${quoted(note.first.name)} is in both cell ${note.first.address} and cell ${note.second.address}. Give each player a name of their own.`;
    case "left out":
      return `“How many players?” is ${note.seats}. Left out: ${listed(note.names)}.`;
    default:
      return explainSetting(note);
  }
}

export function responseTo(guess: number, player: Player): Response {
  const tone = verdictOn(guess, player);
  return { text: NUMBER_RESPONSES[tone], tone };
}

/** For a player who stopped without finding their number. */
export const leavingText = ({ ending = "quit", secret }: Player): string =>
  `${ENDINGS[ending]}. The number was ${secret}`;

export function winnerText(state: MultiState): string {
  const winners = ranking(state).filter(({ rank }) => rank === 1);
  const [first] = winners;
  if (!first) return "Game over. Nobody found their number.";
  const names = listed(winners.map(({ name }) => name));
  return `${names} ${winners.length > 1 ? "tie for first" : "wins"} with ${guessCount(first.guesses.length)}!`;
}
