// How the Word Game sheet looks, and what its inputs take.

import { bannerBlocks, boardBlocks, dropDown, FORMER_TEXTS, inputBlocks, lineBlocks, NOTE } from "../../core/design";
import { scoreBlock, sideHeading } from "../../core/design";
import type { BoardLayout } from "../../core/game";
import type { Design } from "../../core/layout";
import { RATINGS } from "../../core/ratings";
import { COLOURS } from "../../core/style";
import { SPELLINGS } from "../../wordLists/bankLayout";
import { listInputRule } from "../../wordLists/lists";
import { LIST, PERCENT, SPELLING } from "./names";
import { ROUND_BOUNDS } from "./setup";

const inputs = {
  Rounds: { label: "Rounds", initial: 3, accepts: ROUND_BOUNDS, width: 2 },
  [LIST]: listInputRule(2),
  [SPELLING]: {
    ...dropDown("Spelling", SPELLINGS, "Forgiving lets a missing accent or article pass"),
    isOption: true,
  },
};

const BOLD = { ...NOTE, isBold: true, colour: COLOURS.ink };

const shares = RATINGS.map(([, least], place) =>
  least > 0 ? `${least}% and over` : `under ${RATINGS[place - 1]?.[1]}%`,
);

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [
    ...bannerBlocks(layout, "Guess each word from its clues. You have three guesses a word."),
    scoreBlock(layout, "WordScore", '"Score  "0', "Right"),
    scoreBlock(layout, "WordPossible", '" of "0', "Left"),
    scoreBlock(layout, "WordRating", "General", "Right"),
    scoreBlock(layout, PERCENT, "0%", "Center"),
    sideHeading(layout, "I1", "Points"),
    ...lineBlocks("I2", ["From the hint", "After a synonym", "After an antonym"]),
    ...lineBlocks("J2", ["3 points", "2 points", "1 point"], BOLD),
    sideHeading(layout, "K1", "Ratings"),
    ...lineBlocks(
      "K2",
      RATINGS.map(([rating]) => rating),
      BOLD,
    ),
    ...lineBlocks("L2", shares),
    ...inputBlocks(layout, inputs),
    ...boardBlocks(layout),
  ],
  formerTexts: [
    ...FORMER_TEXTS,
    "You have three guesses at each word: after its hint (3 points), after a synonym (2 points) and after an antonym (1 point).",
    "Your share of the points earns a rating: Champion from 90%, Skilled from 75%, Novice from 40%, Flunky below that.",
    "Find each word from its hint (3 points), then a synonym (2 points), then an antonym (1 point).",
    "RATINGS",
    "anything less",
    "Points possible",
    "Percentage",
    "Rating",
  ],
});
