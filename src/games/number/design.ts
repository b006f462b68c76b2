// How the Number Game sheet looks, and what its inputs take.

import { bannerBlocks, boardBlocks, dropDown, FORMER_TEXTS, inputBlocks, tileBlocks } from "../../core/design";
import type { BoardLayout } from "../../core/game";
import type { Design, InputRule } from "../../core/layout";
import { NUMBER_BOUNDS } from "../../core/settings";
import { spanText } from "../../core/wording";
import { CLOSENESS, GUESS_BOUNDS, HINT_CHOICES, LEVELS, NO_YES, OFF_ON, PRESETS } from "./setup";

const greyWhen = '=OR($B$4="Easy",$B$4="Medium",$B$4="Hard")';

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

const levelCases = Object.entries(PRESETS).map(([code, preset]) => {
  const level = LEVELS[code as keyof typeof PRESETS];
  return `IF($B$4="${level}","${level} is ${spanText(preset)} in ${preset.guesses} guesses","")`;
});

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [
    ...bannerBlocks(layout, [
      "I pick a secret number. You guess, and I say too high or too low. Set the range, then click Start Game.",
    ]),
    ...inputBlocks(layout, inputs),
    {
      at: "F3:F4",
      formula: `=${levelCases.join("&")}`,
      style: { size: 10, isBold: true, colour: layout.palette.main, align: "Center", fit: "wrap" },
      isMerged: true,
    },
    ...boardBlocks(layout, "G5:J5"),
    ...tileBlocks(layout, "Wins", "Wins"),
    ...tileBlocks(layout, "Losses", "Losses"),
  ],
  formerTexts: [
    ...FORMER_TEXTS,
    "OPTIONS",
    "Set the range and your guesses, then click Start Game. Each response narrows it down.",
  ],
});
