// The multiplayer game in the dialog and the pane.

import type { Presenter } from "../../core/game";
import { last } from "../../core/lists";
import { MOST_TRIED, type Prompt } from "../../core/prompt";
import type { Response } from "../../core/style";
import { joined } from "../../core/text";
import { explainNumberGuess } from "../../core/wording";
import { currentPlayer, ranking, rules, type MultiState } from "./rules";
import type { MultiNote } from "./setup";
import { NO_RANK } from "./scoring";
import { ENDINGS, explain, leavingText, responseTo, winnerText } from "./wording";

function latestResponse(state: MultiState): Response | undefined {
  const player = state.players[state.previousSeat ?? -1];
  if (!player) return rules.isOver(state) ? { text: "The game was quit.", tone: "plain" } : undefined;
  const next = !rules.isOver(state) && `Next: ${currentPlayer(state).name}.`;
  const guess = last(player.guesses);
  if (guess === undefined || (player.ending && player.ending !== "found")) {
    return { text: joined(" ", `${player.name}: ${leavingText(player)}.`, next), tone: "plain" };
  }
  const { text, tone } = responseTo(guess, player);
  return { text: joined(" ", `${player.name} guessed ${guess}: ${text}${player.ending ? "" : "."}`, next), tone };
}

function finalPrompt(state: MultiState): Prompt {
  const players = ranking(state);
  return {
    lead: winnerText(state),
    progress: "Game over",
    response: latestResponse(state),
    tried: [],
    results: {
      caption: "This game",
      headers: ["Rank", "Player", "Guesses", "Number"],
      rows: players.map(({ rank, name, guesses, secret, ending = "quit" }) =>
        rank ? [rank, name, guesses.length, secret] : [NO_RANK, name, ENDINGS[ending], secret],
      ),
    },
    isWon: players.some(({ rank }) => rank),
  };
}

export const presenter: Presenter<MultiState, MultiNote> = {
  explain,
  explainGuess: (problem, typed, { setup }) => explainNumberGuess(problem, typed, setup),
  prompt(state) {
    if (rules.isOver(state)) return finalPrompt(state);
    const { low, high } = state.setup;
    const player = currentPlayer(state);
    return {
      lead: `${player.name}’s turn. Your number is between ${low} and ${high}.`,
      progress: `Round ${player.guesses.length + 1}`,
      response: latestResponse(state),
      tried: player.guesses.slice(-MOST_TRIED).map((guess) => ({ guess, ...responseTo(guess, player) })),
      line: { low, high },
      // The response above them is the last player's.
      aside: player.guesses.length > 0 ? `${player.name} has tried:` : undefined,
      isWon: false,
    };
  },
};
