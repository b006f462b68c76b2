// How the Teams sheet looks, and what its inputs take.

import {
  bannerBlocks,
  boardBlocks,
  FORMER_TEXTS,
  inputBlocks,
  lineBlocks,
  listHeading,
  sideHeading,
} from "../../core/design";
import type { BoardLayout } from "../../core/game";
import type { Design } from "../../core/layout";
import { listInputRule } from "../../wordLists/lists";
import { MINUTE_BOUNDS } from "./bounds";

const inputs = {
  TeamMinutes: { label: "Minutes", initial: 5, accepts: MINUTE_BOUNDS },
  Hunch_TeamList: listInputRule(),
  TeamNames: { label: "Teams (2 to 6)", initial: ["Red", "Blue"] },
};

const RULES = [
  "Teams take turns to open a word from its hint, for 3 points.",
  "A miss passes on with the synonym, for 2, and then the antonym, for 1.",
  "Type what a team says, or press Right or Wrong.",
  "When time is up, the turn is played out.",
];

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [
    ...bannerBlocks(layout, "Teams race the clock to find words from clues. Made for a projector."),
    sideHeading(layout, "F1", "How it goes"),
    ...lineBlocks("F2", RULES),
    listHeading(layout, "F8", "Who is playing?"),
    listHeading(layout, "H8", "Word by word"),
    ...inputBlocks(layout, inputs),
    ...boardBlocks(layout),
  ],
  formerTexts: [
    ...FORMER_TEXTS,
    "The teams take turns to open a word from its hint (3 points). A miss passes on with the synonym (2), then the antonym (1).",
    "Type what a team says, or press Right or Wrong. When time is up, the turn is played out.",
  ],
});
