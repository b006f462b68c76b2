// The multiplayer game in the dialog and the pane.

import type { Presenter } from "../../core/game";
import { MOST_TRIED, type Prompt, type RecapItem } from "../../core/prompt";
import { guessCount, joined, numberText } from "../../core/text";
import { betweenText, explainNumberGuess } from "../../core/wording";
import { stateOf } from "./record";
import { currentPlayer, ranking, rules, type MultiState } from "./rules";
import type { MultiNote } from "./setup";
import { endingOf, ENDINGS, explain, lastTurn, responseTo, wrongGuessesText } from "./wording";

const recapOf = (state: MultiState): RecapItem[] =>
  ranking(state).map((player) => {
    const { rank, name, guesses, secret, ending = "quit" } = player;
    const wrong = wrongGuessesText(player);
    return {
      label: rank ? `${rank}. ${name}` : name,
      text: joined(" ", `The number was ${numberText(secret)}.`, wrong && `Wrong: ${wrong}`),
      figure: rank ? guessCount(guesses.length) : ENDINGS[ending],
      tone: rank === 1 ? "right" : "plain",
    };
  });

function finalPrompt(state: MultiState): Prompt {
  const response = endingOf(state);
  const recap = rules.hasGuesses(state) ? recapOf(state) : [];
  return { kind: "ending", progress: "Multiplayer", response, recap, isWon: response.tone === "right" };
}

export const presenter: Presenter<MultiState, MultiNote> = {
  explain,
  costOfQuitting: () => "Quitting ends it for everyone. Those who have finished keep their results.",
  explainGuess: (problem, typed, { setup }) => explainNumberGuess(problem, typed, setup),
  prompt(state) {
    if (rules.isOver(state)) return finalPrompt(state);
    const { low, high } = state.setup;
    const player = currentPlayer(state);
    const response = lastTurn(state);
    return {
      kind: "number",
      lead: `${player.name}’s turn. Your number is ${betweenText(state.setup)}.`,
      progress: `Round ${numberText(player.guesses.length + 1)}`,
      response: response && { ...response, detail: `Next: ${player.name}.`, isAbove: true },
      guesses: {
        line: { low, high },
        tried: player.guesses.slice(-MOST_TRIED).map((guess) => ({ guess, ...responseTo(guess, player) })),
      },
    };
  },
  review(rows) {
    const states = rows.flatMap((row) => stateOf(row) ?? []);
    const [first] = states;
    if (!first) return { verdict: "Its rows in the Game Log have been changed, so it cannot be reviewed.", recap: [] };
    const state = { ...first, players: states.flatMap(({ players }) => players) };
    return { verdict: endingOf(state).text, recap: recapOf(state) };
  },
};
