// Where things are on the Word Game sheet. The board's column ends at G, clear of the dialog.

import type { BoardLayout } from "../../core/game";
import { BOARD_HEIGHTS } from "../../core/layout";
import { COLOURS, MESSAGE_FONT, RULED } from "../../core/style";
import { palette } from "./basics";
import { LIST, PERCENT, SPELLING } from "./names";

export const layout: BoardLayout = {
  key: "Word",
  title: "Word Game",
  version: 3,
  palette,
  widths: [12, 54, 72, 118, 84, 118, 46, 24, 134, 110, 110, 160],
  heights: BOARD_HEIGHTS,
  inputs: [
    { name: "Rounds", at: "B4" },
    { name: LIST, alias: "List", at: "D4", since: 3, isText: true, choosesList: true },
    { name: SPELLING, alias: "Spelling", at: "J8", since: 2 },
  ],
  button: { name: "WordStart", at: "F3:G4" },
  messageName: "WordMessage",
  fields: [
    { name: "WordMessage", at: "B6:G8", font: MESSAGE_FONT },
    { name: "WordScore", at: "D1" },
    { name: "WordPossible", at: "E1" },
    { name: "WordRating", at: "F1" },
    { name: PERCENT, at: "G1" },
  ],
  tables: [
    {
      name: "WordOutput",
      at: "B9",
      style: { ...RULED, size: 9 },
      columns: [
        { header: "Round", style: { align: "Center", isBold: true, colour: palette.main } },
        { header: "Kind", style: { colour: COLOURS.quiet, fit: "shrink" } },
        { header: "Clue" },
        { header: "Guess", style: { isBold: true } },
        { header: "Response", style: { align: "Center", fit: "shrink" } },
        { header: "Points", style: { align: "Center", isBold: true } },
      ],
    },
  ],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./design")).design(layout),
};
