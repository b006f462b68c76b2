// The multiplayer game in the dialog and the pane.

import { NO_RANK } from "../boards/standings";
import { last } from "../games/lists";
import { leavingText, responseTo, results, winnerText } from "../games/multiplayer/outcome";
import { currentPlayer, multiRules, type MultiState } from "../games/multiplayer/rules";
import { joined } from "../games/text";
import { standings } from "../records/multiplayer";
import { MOST_TRIED, respond, type Presenter, type Prompt, type Response } from "./prompt";

/** The Standings sheet has the rest. */
const MOST_STANDINGS = 100;

function latestResponse(state: MultiState): Response | undefined {
  const player = state.players[state.previousSeat ?? -1];
  if (!player) return multiRules.isOver(state) ? respond("The game was quit.") : undefined;
  const next = !multiRules.isOver(state) && `Next: ${currentPlayer(state).name}.`;
  const guess = last(player.guesses);
  if (guess === undefined || (player.ending && player.ending !== "Found")) {
    return respond("", joined(" ", `${player.name}: ${leavingText(player)}.`, next));
  }
  const verdict = responseTo(guess, player);
  return respond(verdict, joined(" ", `${player.name} guessed ${guess}: ${verdict}${player.ending ? "" : "."}`, next));
}

function finalPrompt(state: MultiState): Prompt {
  const ranking = results(state);
  return {
    lead: winnerText(state),
    progress: "Game over",
    response: latestResponse(state),
    tried: [],
    results: {
      caption: "This game",
      headers: ["Rank", "Player", "Guesses", "Number"],
      rows: ranking.map(({ rank, name, guesses, secret, ending = "" }) =>
        rank ? [rank, name, guesses.length, secret] : [NO_RANK, name, ending, secret],
      ),
    },
    isWon: ranking.some(({ rank }) => rank),
  };
}

export const multiPresenter: Presenter<MultiState> = {
  title: "Multiplayer",
  tab: "Multiplayer",
  about: "Take turns at one computer, each with a secret number.",
  howToSet: "List the players on the Multiplayer sheet.",
  prompt(state) {
    if (multiRules.isOver(state)) return finalPrompt(state);
    const { low, high } = state.setup;
    const player = currentPlayer(state);
    return {
      lead: `${player.name}’s turn. Your number is between ${low} and ${high}.`,
      progress: `Round ${player.guesses.length + 1}`,
      response: latestResponse(state),
      tried: player.guesses.slice(-MOST_TRIED).map((guess) => ({ guess, ...respond(responseTo(guess, player)) })),
      line: { low, high },
      // The response above them is the last player's.
      aside: player.guesses.length > 0 ? `${player.name} has tried:` : undefined,
      isWon: false,
    };
  },
  tally: (rows) => ({
    caption: "Standings",
    headers: ["Rank", "Player", "Average", "Games"],
    rows: standings(rows)
      .slice(0, MOST_STANDINGS)
      .map(({ rank = NO_RANK, name, average, games }) => [rank, name, average?.toFixed(2) ?? "", games]),
  }),
};
