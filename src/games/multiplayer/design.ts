// How the Multiplayer and Standings sheets look, and what the inputs take.

import { boardBlocks, inputBlocks, titleBlocks } from "../../core/design";
import type { Design, InputRule, Layout } from "../../core/layout";
import { NUMBER_BOUNDS } from "../../core/settings";
import { COLOURS } from "../../core/style";
import { PLAYER_BOUNDS } from "./setup";

const inputs: Record<string, InputRule> = {
  PlayerCount: {
    label: "How many players?",
    initial: "",
    accepts: PLAYER_BOUNDS,
    help: "Leave this blank for everyone listed below. Seats beyond the list go to guests.",
  },
  MultiLow: { label: "Low", initial: 1, accepts: NUMBER_BOUNDS },
  MultiHigh: { label: "High", initial: 100, accepts: NUMBER_BOUNDS },
  PlayerNames: { label: "PLAYERS", initial: "" },
  PlayersAway: { label: "AWAY (type x)", initial: "" },
};

export const design = (layout: Layout): Design => ({
  tabColour: COLOURS.accent,
  inputs,
  blocks: [
    ...titleBlocks(
      "Multiplayer",
      "List the players, or just say how many. Take turns to guess your own secret; the fewest guesses wins.",
    ),
    ...boardBlocks("B10:C11", "B12:C12", "E5:M5"),
    ...inputBlocks(layout, inputs),
  ],
});

export const standingsDesign: Design = {
  tabColour: COLOURS.bar,
  blocks: titleBlocks(
    "Standings",
    "Named players of the multiplayer game, by their average in finished games. Fewer is better.",
  ),
  bars: [{ table: "Standings", column: 2 }],
};
