// How the Multiplayer and Standings sheets look, and what the inputs take.

import { bannerBlocks, boardBlocks, FORMER_TEXTS, inputBlocks } from "../../core/design";
import type { BoardLayout } from "../../core/game";
import type { Design, InputRule, Layout } from "../../core/layout";
import { NUMBER_BOUNDS } from "../../core/settings";
import { PLAYER_BOUNDS } from "./setup";

const inputs: Record<string, InputRule> = {
  PlayerCount: {
    label: "How many players?",
    initial: "",
    width: 2,
    accepts: PLAYER_BOUNDS,
    help: "Leave this blank for everyone listed on the right. Seats beyond the list go to guests.",
  },
  MultiLow: { label: "Low", initial: 1, accepts: NUMBER_BOUNDS },
  MultiHigh: { label: "High", initial: 100, accepts: NUMBER_BOUNDS },
  PlayerNames: { label: "Players", formerLabel: "PLAYERS", initial: "" },
  PlayersAway: { label: "Away (x)", formerLabel: "AWAY (type x)", initial: "" },
};

const RULES = [
  "Each player has a secret number, and one guess a round. The fewest guesses wins.",
  "List the players on the right, or just say how many. Then click Start Game.",
];

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [...bannerBlocks(layout, RULES, 3), ...inputBlocks(layout, inputs), ...boardBlocks(layout, "J5:M5", "Right")],
  formerTexts: [
    ...FORMER_TEXTS,
    ...Object.values(inputs).flatMap(({ formerLabel }) => formerLabel ?? []),
    "List the players, or just say how many. Take turns to guess your own secret; the fewest guesses wins.",
  ],
});

export const standingsDesign = (layout: Layout): Design => ({
  blocks: bannerBlocks(layout, [
    "Named players of the multiplayer game, by their average in finished games. Fewer is better.",
  ]),
});
