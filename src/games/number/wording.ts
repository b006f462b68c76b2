// The number game in words, for the board, the dialog and the pane alike.

import { itemAt } from "../../core/lists";
import { sizeOf, totalSize, type Span } from "../../core/spans";
import type { Response } from "../../core/style";
import { count, guessCount, joined, listed } from "../../core/text";
import { explainSetting, NUMBER_RESPONSES } from "../../core/wording";
import { review, type Chance } from "./review";
import type { Hint, NumberState } from "./rules";
import type { NumberNote } from "./setup";

const REMARKS = ["Sharp thinking!", "What a hunch!", "Nicely done!", "You read my mind!", "Nothing gets past you!"];
const HEATS = { hot: "Hot", warm: "Warm", cold: "Cold" };

export const CHEATING_WARNING = "Cheating is on: I may cheat.";

export const thinkingOf = ({ low, high }: Span): string => `I am thinking of a number between ${low} and ${high}.`;

export const explain = (note: NumberNote): string =>
  note.code === "opening" ? joined(" ", thinkingOf(note), note.cheating && CHEATING_WARNING) : explainSetting(note);

/** A guess with no hint is the right one. */
export function responseTo({ direction, heat }: Hint = {}): Response {
  const text = direction ? joined(" ", NUMBER_RESPONSES[direction], heat && `(${HEATS[heat]})`) : heat && HEATS[heat];
  return { text: text ?? NUMBER_RESPONSES.right, tone: direction ?? heat ?? "right" };
}

/** Undefined while the game runs, since it names the secret. */
export function outcomeText({ outcome, secret, turns, setup }: NumberState): string | undefined {
  switch (outcome) {
    case "won":
      return `You win! You found ${secret} in ${guessCount(turns.length)}. ${itemAt(REMARKS, setup.remark)}`;
    case "lost":
      return `Out of guesses. The number was ${secret}.`;
    case "quit":
      return `You quit. The number was ${secret}.`;
    case undefined:
      return undefined;
  }
}

/** What the coach says: up to three spans, else a count. */
export function stillPossible(spans: readonly Span[]): string {
  const runs = spans.map(({ low, high }) => (low === high ? low : `${low} to ${high}`));
  return `Still possible: ${runs.length <= 3 ? listed(runs) : count(totalSize(spans), "number")}`;
}

/** A percentage that says 0% and 100% only when they are exactly true. */
export function percentText({ wins, of }: Chance): string {
  const percent = Math.floor((100 * wins) / of);
  return percent === 0 && wins > 0 ? "<1%" : `${percent}%`;
}

/** "70 → 50 → 100%". */
export const chancesText = (...chances: Chance[]): string => chances.map(percentText).join(" → ").replace(/% /g, " ");

/** The one sentence to take away from the game. */
export function lesson(state: NumberState): string {
  const { setup } = state;
  if (setup.hints === "heat") {
    const wasted = review(state).filter((guess) => guess.wasRuledOut).length;
    return wasted > 0
      ? `Cold rules out the numbers near a guess too: you tried ${count(wasted, "number")} already ruled out.`
      : "Cold rules out the numbers near a guess too, so spread your guesses until one is warm.";
  }
  const needed = sizeOf(setup).toString(2).length;
  const halving = `Halving always finds ${setup.low} to ${setup.high} in ${guessCount(needed)}`;
  const needsLuck = needed > setup.guesses && setup.hints === "direction";
  return needsLuck ? `${halving}, so with ${setup.guesses} you need luck too.` : `${halving}.`;
}
