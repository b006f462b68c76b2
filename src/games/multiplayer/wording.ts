// The multiplayer game in words, for the board, the dialog and the pane alike.

import { LIMITS } from "../../core/limits";
import { last } from "../../core/lists";
import type { Span } from "../../core/spans";
import type { Response } from "../../core/style";
import { guessCount, listed, numberText, quoted } from "../../core/text";
import { betweenText, explainSetting, NOT_SCORED, NUMBER_RESPONSES } from "../../core/wording";
import { ranking, rules, verdictOn, type Ending, type MultiState, type Player } from "./rules";
import type { MultiNote } from "./setup";

export const ENDINGS: Record<Ending, string> = {
  found: "Found",
  "gave up": "Gave up",
  quit: "Quit",
  "out of guesses": "Out of guesses",
};

export const openingText = (span: Span): string => `Each player has a secret number ${betweenText(span)}.`;

export function explain(note: MultiNote): string {
  switch (note.code) {
    case "opening":
      return openingText(note);
    case "away":
      return `Away: ${listed(note.names)}.`;
    case "too many players":
      return `PlayerNames lists ${note.players} players, and the limit is ${LIMITS.players}. Mark some away.`;
    case "name too long":
      return `The name in cell ${note.player.address} is too long. A name can have at most ${LIMITS.text} characters.`;
    case "name twice":
      return `${quoted(note.first.name)} is in both cell ${note.first.address} and cell ${note.second.address}. Give each player a name of their own.`;
    case "left out":
      return `Players is ${note.seats}. Left out: ${listed(note.names)}.`;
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
  `${ENDINGS[ending]}. The number was ${numberText(secret)}`;

export function wrongGuessesText({ guesses, secret }: Pick<Player, "guesses" | "secret">): string {
  const wrong = guesses.filter((guess) => guess !== secret).map(numberText);
  return wrong.join(wrong.some((guess) => guess.includes(",")) ? "; " : ", ");
}

/** What became of the latest turn, if there has been one. */
export function lastTurn({ players, previousSeat = -1 }: MultiState): Response | undefined {
  const player = players[previousSeat];
  if (!player) return undefined;
  const guess = last(player.guesses);
  if (guess === undefined || (player.ending && player.ending !== "found")) {
    return { text: `${player.name}: ${leavingText(player)}.`, tone: "plain" };
  }
  const { text, tone } = responseTo(guess, player);
  return { text: `${player.name} guessed ${numberText(guess)}: ${text}${player.ending ? "" : "."}`, tone };
}

export function endingOf(state: MultiState): Response {
  if (!rules.hasGuesses(state)) return { text: NOT_SCORED, tone: "plain" };
  const winners = ranking(state).filter(({ rank }) => rank === 1);
  const [first] = winners;
  if (!first) return { text: "Game over. Nobody found their number.", tone: "miss" };
  const names = listed(winners.map(({ name }) => name));
  return {
    text: `${names} ${winners.length > 1 ? "tie for first" : "wins"} with ${guessCount(first.guesses.length)}!`,
    tone: "right",
  };
}
