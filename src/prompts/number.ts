// The number game in the dialog and the pane.

import { last } from "../games/lists";
import { reach, responseText, stillPossible } from "../games/number/hints";
import { outcomeText } from "../games/number/outcome";
import { chancesText, lesson, review, type ReviewedGuess } from "../games/number/review";
import { possibleNow, type NumberState } from "../games/number/rules";
import { CHEATING_WARNING, thinkingOf, type NumberSetup } from "../games/number/setup";
import { CORRECT, WRONG } from "../games/responses";
import { grouped, joined } from "../games/text";
import { scoreboard } from "../records/number";
import { MOST_TRIED, respond, type Presenter, type Response } from "./prompt";

function latestResponse(state: NumberState): Response | undefined {
  const turn = last(state.turns);
  const ending = outcomeText(state);
  const verdict = turn && responseText(turn.hint);
  if (state.outcome === "won") return respond(CORRECT, `${CORRECT} ${ending}`);
  if (state.outcome === "lost") return respond(WRONG, `${verdict}. ${ending}`);
  if (ending) return respond(ending);
  return turn && verdict ? respond(verdict, `${turn.guess}: ${verdict}`) : undefined;
}

function heatKey(setup: NumberSetup): string | false {
  const { hot, warm } = reach(setup);
  return setup.hints !== "Too high / too low" && `Hot is within ${hot}, warm within ${warm}.`;
}

function reviewRow({ guess, possibleBefore, possibleAfter, wasRuledOut, odds }: ReviewedGuess): string[] {
  return [
    joined(" ", String(guess), wasRuledOut && "(ruled out)"),
    `${grouped(possibleBefore)} → ${grouped(possibleAfter)}`,
    ...(odds ? [String(odds.bestGuess), chancesText(odds.before, odds.chosen, odds.after)] : []),
  ];
}

export const numberPresenter: Presenter<NumberState> = {
  title: "Number Game",
  tab: "Number",
  about: "Find my secret number before your guesses run out.",
  howToSet: "Set the range on the Number Game sheet.",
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
      tried: turns.slice(-MOST_TRIED).map(({ guess, hint }) => ({ guess, ...respond(responseText(hint)) })),
      line: { low: setup.low, high: setup.high, possible },
      aside: outcome ? undefined : aside,
      isWon: outcome === "won",
    };
  },
  review(state) {
    const hasOdds = state.setup.hints === "Too high / too low";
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
  tally(rows) {
    const { wins, losses, streak } = scoreboard(rows);
    return { caption: "Scoreboard", headers: ["Wins", "Losses", "Streak"], rows: [[wins, losses, streak]] };
  },
};
