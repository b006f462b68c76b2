// How the Word Game sheet looks, and what its inputs take.

import { boardBlocks, figureBlocks, inputBlocks, STYLES, titleBlocks } from "../../core/design";
import type { Design, Layout } from "../../core/layout";
import { COLOURS } from "../../core/style";
import { RATINGS } from "./points";
import { ROUND_BOUNDS } from "./setup";

const inputs = { Rounds: { label: "Rounds", initial: 3, accepts: ROUND_BOUNDS } };

export const design = (layout: Layout): Design => ({
  tabColour: COLOURS.accent,
  inputs,
  blocks: [
    ...titleBlocks(
      "Word Game",
      "Find each word from its hint (3 points), then a synonym (2 points), then an antonym (1 point).",
    ),
    ...boardBlocks("B8:C9", "B10:C10", "E5:J5"),
    ...inputBlocks(layout, inputs),
    ...["Points", "Points possible", "Percentage", "Rating"].flatMap((label, index) =>
      figureBlocks(`C${11 + index}`, label),
    ),
    { at: "B16", text: "RATINGS", style: STYLES.heading },
    ...RATINGS.flatMap(([rating, least], index) => [
      { at: `B${17 + index}`, text: rating, style: STYLES.label },
      { at: `C${17 + index}`, text: least > 0 ? `${least}% and over` : "anything less", style: STYLES.lead },
    ]),
  ],
});
