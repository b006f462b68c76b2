// Where things are on the Word Game sheet. The responses end at column F, clear of the dialog.

import type { BoardLayout } from "../../core/game";
import { COLOURS, MESSAGE_FONT, RULED } from "../../core/style";
import { PERCENT, SPELLING } from "./names";

const palette = { main: "#0F7B6C", dark: "#0A5348", tint: "#E1F3F0", light: "#6FD9C8" };

export const layout: BoardLayout = {
  key: "Word",
  title: "Word Game",
  version: 2,
  palette,
  widths: [16, 48, 66, 170, 88, 120, 56, 14, 110, 110, 110, 110, 28],
  heights: [44, 20, 20, 16, 28, 16, 34],
  inputs: [
    { name: "Rounds", at: "B5" },
    { name: SPELLING, alias: "Spelling", at: "D5", since: 2 },
  ],
  button: { name: "WordStart", at: "F4:G5" },
  messageName: "WordMessage",
  fields: [
    { name: "WordMessage", at: "B7:F7", font: MESSAGE_FONT },
    { name: "WordScore", at: "I5" },
    { name: "WordPossible", at: "J5" },
    { name: PERCENT, at: "K5" },
    { name: "WordRating", at: "L5" },
  ],
  tables: [
    {
      name: "WordOutput",
      at: "B8",
      style: { ...RULED, size: 10 },
      columns: [
        { header: "Round", style: { align: "Center", isBold: true, colour: palette.main } },
        { header: "Kind", style: { colour: COLOURS.quiet, fit: "shrink" } },
        { header: "Clue" },
        { header: "Guess", style: { isBold: true } },
        { header: "Response", style: { fit: "shrink" } },
        { header: "Points", style: { align: "Center", isBold: true } },
      ],
    },
  ],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./design")).design(layout),
};
