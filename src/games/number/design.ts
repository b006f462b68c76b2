// How the Number Game sheet looks, and what its inputs take.

import { boardBlocks, dropDown, figureBlocks, inputBlocks, STYLES, titleBlocks } from "../../core/design";
import type { Design, InputRule, Layout } from "../../core/layout";
import { NUMBER_BOUNDS } from "../../core/settings";
import { COLOURS } from "../../core/style";
import { CLOSENESS, GUESS_BOUNDS, HINT_CHOICES, LEVELS, NO_YES, OFF_ON } from "./setup";

const greyWhen = '=OR($C$6="Easy",$C$6="Medium",$C$6="Hard")';

const inputs: Record<string, InputRule> = {
  Level: dropDown("Level", LEVELS, "Easy: 1 to 10 in 3 guesses. Medium: 1 to 20 in 4. Hard: 1 to 30 in 5."),
  Low: { label: "Low", initial: 0, accepts: NUMBER_BOUNDS, greyWhen },
  High: { label: "High", initial: 20, accepts: NUMBER_BOUNDS, greyWhen },
  Guesses: { label: "Guesses", initial: 5, accepts: GUESS_BOUNDS, greyWhen },
  Hints: dropDown("Hints", HINT_CHOICES, "Automatic is high/low for Custom, and hot/warm/cold for the levels."),
  Closeness: dropDown("Closeness", CLOSENESS, "How near a guess must be to count as hot, and as warm."),
  Coach: dropDown("Coach", OFF_ON, "Shows which numbers are still possible, and reviews the game."),
  Cheating: dropDown("Cheating", OFF_ON, "The computer may move its number, in at most one game of five."),
  ShowSecret: dropDown(
    "Show secret",
    NO_YES,
    "For checking the responses. Such a game is practice, and is not scored.",
  ),
};

export const design = (layout: Layout): Design => ({
  tabColour: COLOURS.accent,
  inputs,
  blocks: [
    ...titleBlocks(
      "Number Game",
      "Set the range and your guesses, then click Start Game. Each response narrows it down.",
    ),
    ...boardBlocks("B11:C12", "B13:C13", "E5:H5"),
    ...inputBlocks(layout, inputs),
    ...figureBlocks("C14", "Wins"),
    ...figureBlocks("C15", "Losses"),
    { at: "B17", text: "OPTIONS", style: STYLES.heading },
  ],
});
