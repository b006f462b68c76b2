// Where things are on the Number Game sheet. What changes in play ends at column E, clear of the dialog.

import type { BoardLayout } from "../../core/game";
import { GROUPED, HOUSE_PALETTE, MESSAGE_FONT, RULED } from "../../core/style";

export const COACH = "Hunch_NumberCoach";
const LEVEL_NOTE = "Hunch_NumberLevel";

export const layout: BoardLayout = {
  key: "Number",
  title: "Number Game",
  version: 2,
  palette: HOUSE_PALETTE,
  widths: [16, 132, 98, 126, 132, 140, 190, 14, 92, 92, 14],
  heights: [44, 26, 18, 30, 20, 24, 10, 40],
  inputs: [
    { name: "Level", at: "B4" },
    { name: "Low", at: "C4" },
    { name: "High", at: "D4" },
    { name: "Guesses", at: "E4" },
    { name: "Hints", at: "B6" },
    { name: "Closeness", at: "C6" },
    { name: "Coach", at: "D6" },
    { name: "Cheating", at: "E6" },
    { name: "ShowSecret", at: "F6" },
  ],
  button: { name: "NumberStart", at: "G3:G4" },
  messageName: "NumberMessage",
  fields: [
    { name: "NumberMessage", at: "B8:E8", font: MESSAGE_FONT },
    { name: LEVEL_NOTE, at: "F3:F4" },
    { name: "Wins", at: "I4" },
    { name: "Losses", at: "J4" },
  ],
  tables: [
    {
      name: "NumberOutput",
      at: "B9",
      style: RULED,
      columns: [
        { header: "Guess", style: { size: 10, isIndented: true, fit: "shrink" } },
        { header: "Number", style: { size: 12, isBold: true, align: "Center", fit: "shrink" }, numberFormat: GROUPED },
        { header: "Response", style: { size: 10, align: "Center", fit: "shrink" } },
      ],
    },
    // It paints its own headers, so a board without the coach shows no sign of it.
    {
      name: COACH,
      at: "E9",
      style: { ...RULED, size: 10, align: "Center" },
      columns: [{ header: "" }, { header: "", numberFormat: GROUPED }, { header: "" }],
    },
  ],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./design")).design(layout),
};
