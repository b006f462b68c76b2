// The number game in the dialog and the pane.

import type { Presenter } from "../../core/game";
import { last } from "../../core/lists";
import { MOST_TRIED, type Reply } from "../../core/prompt";
import { joined, numberText } from "../../core/text";
import { explainNumberGuess, QUITTING_LOSES } from "../../core/wording";
import { possibleNow, reach, type NumberState } from "./rules";
import type { NumberNote, NumberSetup } from "./setup";
import {
  CHEATING_WARNING,
  explain,
  guessLabel,
  openingText,
  outcomeOf,
  possibleText,
  PRACTICE,
  responseTo,
} from "./wording";

function latestResponse(state: NumberState): Reply | undefined {
  const [turn, ending] = [last(state.turns), outcomeOf(state)];
  if (!turn) return ending;
  const { text, tone } = responseTo(turn.hint);
  if (!ending) return { text: `${numberText(turn.guess)}: ${text}`, tone };
  if (state.outcome === "lost") {
    const secret = `The number was ${numberText(state.secret)}.`;
    const detail = joined(" ", `${numberText(turn.guess)}: ${text}.`, secret, state.setup.practice && PRACTICE);
    return { text: "Out of guesses", detail, tone: ending.tone };
  }
  const headline = state.outcome === "quit" ? "Game over" : text;
  return { text: headline, detail: ending.text, tone: ending.tone };
}

function heatKey(setup: NumberSetup): string | false {
  const { hot, warm } = reach(setup);
  return setup.hints !== "direction" && `Hot is within ${numberText(hot)}, warm within ${numberText(warm)}.`;
}

export const presenter: Presenter<NumberState, NumberNote> = {
  explain,
  costOfQuitting: ({ setup }) => (setup.practice ? PRACTICE : QUITTING_LOSES),
  explainGuess: (problem, typed, { setup }) => explainNumberGuess(problem, typed, setup),
  prompt(state) {
    const { setup, turns, outcome } = state;
    const possible = setup.coach && !outcome ? possibleNow(state) : undefined;
    const tried = turns.slice(-MOST_TRIED).map(({ guess, hint }) => ({ guess, ...responseTo(hint) }));
    const shown = {
      pips: { used: turns.length, total: setup.guesses },
      response: latestResponse(state),
      guesses: { line: { low: setup.low, high: setup.high, possible }, tried },
    };
    if (outcome) return { kind: "ending", progress: "Number Game", isWon: outcome === "won", ...shown };
    const aside = joined(
      " ",
      possible && `Still possible: ${possibleText(possible)}.`,
      heatKey(setup),
      setup.practice ? "Practice: the board shows the secret." : setup.cheating && CHEATING_WARNING,
    );
    return { kind: "number", lead: openingText(setup), progress: guessLabel(turns.length, setup), aside, ...shown };
  },
};
