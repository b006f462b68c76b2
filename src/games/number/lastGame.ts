// The pane's look back over the latest number game.

import type { LogRow } from "../../core/game";
import { itemAt } from "../../core/lists";
import type { Review } from "../../core/prompt";
import { numberText } from "../../core/text";
import { stateOf } from "./grading";
import { review } from "./review";
import { gameVerdict, guessVerdict, lesson } from "./verdicts";
import { responseTo } from "./wording";

export function reviewOf(rows: readonly LogRow[]): Review {
  const state = stateOf(itemAt(rows, 0));
  if (!state) return { verdict: "Its row in the Game Log has been changed, so it cannot be reviewed.", recap: [] };
  const recap = review(state).map((guess, index) => {
    const { text, tone } = responseTo(state.turns[index]?.hint);
    return { label: numberText(guess.guess), figure: text, text: guessVerdict(guess), tone };
  });
  return { verdict: gameVerdict(state), recap, lesson: lesson(state) };
}
