// How the Number Game sheet looks, and what its inputs take.

import { bannerBlocks, boardBlocks, dropDown, FORMER_TEXTS, inputBlocks, NOTE } from "../../core/design";
import { scoreBlock, sideHeading } from "../../core/design";
import type { BoardLayout } from "../../core/game";
import type { Design, InputRule } from "../../core/layout";
import { NUMBER_BOUNDS, type Choices } from "../../core/settings";
import { spanText } from "../../core/wording";
import { CLOSENESS, GUESS_BOUNDS, HINT_CHOICES, HINTS, LEVELS, NO_YES, OFF_ON, PRESETS } from "./setup";

/** The cells of Level and Hints, for the formulas. */
const [LEVEL, HINT] = ["$I$2", "$I$3"];

const IS_LEVEL = `OR(${LEVEL}="${LEVELS.easy}",${LEVEL}="${LEVELS.medium}",${LEVEL}="${LEVELS.hard}")`;
const greyWhen = `=${IS_LEVEL}`;

const option = (label: string, choices: Choices, help: string): InputRule => ({
  ...dropDown(label, choices, help),
  isOption: true,
});

const inputs: Record<string, InputRule> = {
  Low: { label: "Low", initial: 0, accepts: NUMBER_BOUNDS, greyWhen },
  High: { label: "High", initial: 20, accepts: NUMBER_BOUNDS, greyWhen },
  Guesses: { label: "Guesses", initial: 5, accepts: GUESS_BOUNDS, greyWhen },
  Level: option("Level", LEVELS, "Easy, Medium and Hard set the range for you"),
  Hints: option("Hints", HINT_CHOICES, "Automatic is hot/warm/cold under a level"),
  Closeness: option("Closeness", CLOSENESS, "How near counts as hot, and as warm"),
  Coach: option("Coach", OFF_ON, "Shows which numbers are still possible"),
  Cheating: option("Cheating", OFF_ON, "I may move my number, in 1 game of 5 at most"),
  ShowSecret: option("Show secret", NO_YES, "For checking the game. It is not scored"),
};

/** A formula, so that it follows the options while Hunch is closed too. */
function howToPlay(): string {
  const levels = Object.entries(PRESETS).map(([code, preset]) => {
    const level = LEVELS[code as keyof typeof PRESETS];
    return `IF(${LEVEL}="${level}","${level}: ${spanText(preset)}, in ${preset.guesses} guesses.","")`;
  });
  const task = `IF(${IS_LEVEL},${levels.join("&")},"Guess my secret number.")`;
  const isHeat = `OR(${HINT}="${HINTS.heat}",AND(${IS_LEVEL},${HINT}<>"${HINTS.direction}"))`;
  const hints = `IF(${HINT}="${HINTS.both}","high or low, and how near",IF(${isHeat},"hot, warm or cold","too high or too low"))`;
  return `=${task}&" I tell you "&${hints}&"."`;
}

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [
    ...bannerBlocks(layout),
    scoreBlock(layout, "Wins", '"Wins  "0', "Right"),
    scoreBlock(layout, "Losses", '"Losses  "0', "Center"),
    {
      at: "B2:F2",
      formula: howToPlay(),
      style: { ...NOTE, isIndented: false },
      isMerged: true,
      highlightWhen: greyWhen,
    },
    sideHeading(layout, "H1", "More ways to play"),
    ...inputBlocks(layout, inputs),
    ...boardBlocks(layout),
  ],
  formerTexts: [
    ...FORMER_TEXTS,
    "OPTIONS",
    "Wins",
    "Losses",
    "Set the range and your guesses, then click Start Game. Each response narrows it down.",
    "I pick a secret number. You guess, and I say too high or too low. Set the range, then click Start Game.",
  ],
});
