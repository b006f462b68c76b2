// How the Report sheet looks.

import { inputBlocks, titleBlocks } from "../core/design";
import type { Game } from "../core/game";
import { MESSAGE_FONT, type Design, type Layout } from "../core/layout";
import { COLOURS } from "../core/style";

const inputs = { PlayerName: { label: "Your name", initial: "" } };

export const reportDesign = (layout: Layout, games: readonly Game[]): Design => ({
  tabColour: COLOURS.bar,
  inputs,
  blocks: [
    ...titleBlocks("Report", "Worked out from the Game Log after each game. Practice games are left out."),
    ...inputBlocks(layout, inputs),
    ...(layout.fields ?? []).map(({ at }) => ({ at, style: MESSAGE_FONT, isMerged: true })),
  ],
  bars: games
    .flatMap(({ scoring }) => scoring.report?.tables ?? [])
    .flatMap(({ name, hasBars }) => (hasBars ? { table: name, column: 1 } : [])),
});
