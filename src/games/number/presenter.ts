// The number game in the dialog and the pane.

import type { Presenter } from "../../core/game";
import { last } from "../../core/lists";
import { MOST_TRIED } from "../../core/prompt";
import type { Response } from "../../core/style";
import { grouped, joined } from "../../core/text";
import { explainNumberGuess } from "../../core/wording";
import { review, type ReviewedGuess } from "./review";
import { possibleNow, reach, type NumberState } from "./rules";
import type { NumberNote, NumberSetup } from "./setup";
import {
  chancesText,
  CHEATING_WARNING,
  explain,
  lesson,
  outcomeText,
  responseTo,
  stillPossible,
  thinkingOf,
} from "./wording";

function latestResponse(state: NumberState): Response | undefined {
  const turn = last(state.turns);
  const ending = outcomeText(state);
  const { text, tone } = responseTo(turn?.hint);
  if (state.outcome === "won") return { text: `${text} ${ending}`, tone };
  if (state.outcome === "lost") return { text: `${text}. ${ending}`, tone: "miss" };
  if (ending) return { text: ending, tone: "plain" };
  return turn && { text: `${turn.guess}: ${text}`, tone };
}

function heatKey(setup: NumberSetup): string | false {
  const { hot, warm } = reach(setup);
  return setup.hints !== "direction" && `Hot is within ${hot}, warm within ${warm}.`;
}

function reviewRow({ guess, possibleBefore, possibleAfter, wasRuledOut, odds }: ReviewedGuess): string[] {
  return [
    joined(" ", String(guess), wasRuledOut && "(ruled out)"),
    `${grouped(possibleBefore)} → ${grouped(possibleAfter)}`,
    ...(odds ? [String(odds.bestGuess), chancesText(odds.before, odds.chosen, odds.after)] : []),
  ];
}

export const presenter: Presenter<NumberState, NumberNote> = {
  explain,
  explainGuess: (problem, typed, { setup }) => explainNumberGuess(problem, typed, setup),
  prompt(state) {
    const { setup, turns, outcome } = state;
    const possible = setup.coach && !outcome ? possibleNow(state) : undefined;
    const aside = joined(
      " ",
      possible && `${stillPossible(possible)}.`,
      heatKey(setup),
      setup.practice ? "Practice: the board shows the secret." : setup.cheating && CHEATING_WARNING,
    );
    return {
      lead: thinkingOf(setup),
      progress: outcome ? "Game over" : `Guess ${turns.length + 1} of ${setup.guesses}`,
      response: latestResponse(state),
      tried: turns.slice(-MOST_TRIED).map(({ guess, hint }) => ({ guess, ...responseTo(hint) })),
      line: { low: setup.low, high: setup.high, possible },
      aside: outcome ? undefined : aside,
      isWon: outcome === "won",
    };
  },
  review(state) {
    const hasOdds = state.setup.hints === "direction";
    const oddsKey =
      "Chance to win with best play: before the guess, once you had chosen it, and after the response. The first step is skill, and the second is luck.";
    return {
      caption: "Review",
      headers: ["Guess", "Possible", ...(hasOdds ? ["Best", "Chance to win"] : [])],
      rows: review(state).map(reviewRow),
      lesson: lesson(state),
      key: joined(" ", hasOdds && oddsKey, hasOdds && state.setup.cheating && "It assumes an honest game."),
    };
  },
};
