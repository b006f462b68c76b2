// How the Teams sheet looks, and what its inputs take.

import { bannerBlocks, boardBlocks, inputBlocks } from "../../core/design";
import type { BoardLayout } from "../../core/game";
import type { Design } from "../../core/layout";
import { MINUTE_BOUNDS } from "./bounds";

const inputs = {
  TeamMinutes: { label: "Minutes", initial: 5, accepts: MINUTE_BOUNDS, width: 2 },
  TeamNames: { label: "Teams (2 to 6)", initial: ["Red", "Blue"] },
};

const RULES = [
  "The teams take turns to open a word from its hint (3 points). A miss passes on with the synonym (2), then the antonym (1).",
  "Type what a team says, or press Right or Wrong. When time is up, the turn is played out.",
];

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [...bannerBlocks(layout, RULES, 3), ...inputBlocks(layout, inputs), ...boardBlocks(layout, "I5:L5", "Right")],
});
