// How the Multiplayer and Standings sheets look, and what the inputs take.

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
import type { Design, InputRule, Layout } from "../../core/layout";
import { NUMBER_BOUNDS } from "../../core/settings";
import { PLAYER_BOUNDS } from "./setup";

const inputs: Record<string, InputRule> = {
  PlayerCount: {
    label: "Players",
    initial: "",
    accepts: PLAYER_BOUNDS,
    help: "Left blank, it is everyone listed on the right, or else two guests. Seats beyond the list go to guests.",
  },
  MultiLow: { label: "Low", initial: 1, accepts: NUMBER_BOUNDS },
  MultiHigh: { label: "High", initial: 100, accepts: NUMBER_BOUNDS },
  PlayerNames: { label: "Name", formerLabel: "PLAYERS", initial: "" },
  PlayersAway: { label: "Away (x)", formerLabel: "AWAY (type x)", initial: "" },
};

const RULES = [
  "Take turns at one keyboard, one guess each.",
  "Find your number and you are done. The others play on.",
  "Names are optional. Named players join the Standings.",
  "With no names and Players blank, two guests play.",
];

export const design = (layout: BoardLayout): Design => ({
  inputs,
  blocks: [
    ...bannerBlocks(layout, "Each player has a secret number. The fewest guesses wins."),
    sideHeading(layout, "G1", "How it goes"),
    ...lineBlocks("G2", RULES),
    listHeading(layout, "G8", "Who is playing?"),
    listHeading(layout, "J8", "Turn by turn"),
    ...inputBlocks(layout, inputs),
    ...boardBlocks(layout),
  ],
  formerTexts: [
    ...FORMER_TEXTS,
    ...Object.values(inputs).flatMap(({ formerLabel }) => formerLabel ?? []),
    "How many players?",
    "Each player has a secret number, and one guess a round. The fewest guesses wins.",
    "List the players on the right, or just say how many. Then click Start Game.",
    "List the players, or just say how many. Take turns to guess your own secret; the fewest guesses wins.",
  ],
});

export const standingsDesign = (layout: Layout): Design => ({
  blocks: bannerBlocks(
    layout,
    "Named players of the multiplayer game, by their average in finished games. Fewer is better.",
  ),
});
