// Where things are on the Word Game sheet.

import type { BoardLayout } from "../../core/game";
import { BOARD_HEIGHTS, MESSAGE_FONT } from "../../core/layout";

export const PERCENT = "Hunch_WordPercent";

const centred = { style: { align: "Center" } } as const;

export const layout: BoardLayout = {
  key: "Word",
  title: "Word Game",
  version: 2,
  widths: [20, 134, 140, 12, 56, 84, 196, 106, 188, 54],
  heights: BOARD_HEIGHTS,
  inputs: [{ name: "Rounds", at: "C6" }],
  button: { name: "WordStart", at: "B8:C9" },
  messageName: "WordMessage",
  fields: [
    { name: "WordMessage", at: "E5:J5", font: MESSAGE_FONT },
    { name: "WordScore", at: "C11" },
    { name: "WordPossible", at: "C12" },
    { name: PERCENT, at: "C13" },
    { name: "WordRating", at: "C14" },
  ],
  tables: [
    {
      name: "WordOutput",
      at: "E6",
      columns: [
        { header: "Round", ...centred },
        { header: "Kind" },
        { header: "Clue" },
        { header: "Guess" },
        { header: "Response" },
        { header: "Points", ...centred },
      ],
    },
  ],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./design")).design(layout),
};
