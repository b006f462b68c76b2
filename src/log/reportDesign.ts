// How the Report sheet looks.

import { bannerBlocks, inputBlocks, NOTE } from "../core/design";
import type { Design, Layout } from "../core/layout";

const inputs = { PlayerName: { label: "Your name", initial: "" } };

export const design = (layout: Layout): Design => ({
  inputs,
  formerTexts: ["Worked out from the Game Log after each game. Practice games are left out."],
  blocks: [
    ...bannerBlocks(
      layout,
      "Written again after each game, so keep any notes to the right of it. Practice games are left out.",
    ),
    ...inputBlocks(layout, inputs),
    ...(layout.fields ?? []).map(({ at, font }) => ({ at, style: { ...NOTE, ...font }, isMerged: true })),
  ],
});
