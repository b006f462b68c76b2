// How the Word Game sheet looks, and what its inputs take.

import { bannerBlocks, boardBlocks, dropDown, FORMER_TEXTS, inputBlocks, tileBlocks } from "../../core/design";
import type { BoardLayout } from "../../core/game";
import type { Design } from "../../core/layout";
import { RATINGS } from "../../core/ratings";
import { SPELLINGS } from "../../wordLists/bank";
import { PERCENT, SPELLING } from "./names";
import { ROUND_BOUNDS } from "./setup";

const inputs = {
  Rounds: { label: "Rounds", initial: 3, accepts: ROUND_BOUNDS, width: 2 },
  [SPELLING]: dropDown(
    "Spelling",
    SPELLINGS,
    "Forgiving takes a missing accent or article as right. Exact asks for another try.",
  ),
};

const ratings = RATINGS.map(([rating, least]) => (least > 0 ? `${rating} from ${least}%` : `${rating} below that`));

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [
    ...bannerBlocks(layout, [
      "You have three guesses at each word: after its hint (3 points), after a synonym (2 points) and after an antonym (1 point).",
      `Your share of the points earns a rating: ${ratings.join(", ")}.`,
    ]),
    ...inputBlocks(layout, inputs),
    ...boardBlocks(layout, "F6:I6"),
    ...tileBlocks(layout, "WordScore", "Points"),
    ...tileBlocks(layout, "WordPossible", "Points possible"),
    ...tileBlocks(layout, PERCENT, "Percentage", "0%"),
    ...tileBlocks(layout, "WordRating", "Rating"),
  ],
  formerTexts: [
    ...FORMER_TEXTS,
    "Find each word from its hint (3 points), then a synonym (2 points), then an antonym (1 point).",
    ...[
      "RATINGS",
      "Champion",
      "90% and over",
      "Skilled",
      "75% and over",
      "Novice",
      "40% and over",
      "Flunky",
      "anything less",
    ],
  ],
});
