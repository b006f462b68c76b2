// Where things are on the Number Game sheet. The board's column ends at F, clear of the dialog.

import type { BoardLayout } from "../../core/game";
import { BOARD_HEIGHTS } from "../../core/layout";
import { GROUPED, HOUSE_PALETTE, MESSAGE_FONT, RULED } from "../../core/style";

export const COACH = "Hunch_NumberCoach";
const HOW_TO_PLAY = "Hunch_NumberLevel";

export const layout: BoardLayout = {
  key: "Number",
  title: "Number Game",
  version: 3,
  palette: HOUSE_PALETTE,
  widths: [12, 108, 100, 128, 8, 148, 24, 100, 136, 290],
  heights: BOARD_HEIGHTS,
  inputs: [
    { name: "Low", at: "B4" },
    { name: "High", at: "C4" },
    { name: "Guesses", at: "D4" },
    { name: "Level", at: "I2" },
    { name: "Hints", at: "I3" },
    { name: "Closeness", at: "I4" },
    { name: "Coach", at: "I5" },
    { name: "Cheating", at: "I7" },
    { name: "ShowSecret", at: "I8" },
  ],
  button: { name: "NumberStart", at: "F3:F4" },
  messageName: "NumberMessage",
  fields: [
    { name: "NumberMessage", at: "B6:F8", font: MESSAGE_FONT },
    { name: HOW_TO_PLAY, at: "B2:F2" },
    { name: "Wins", at: "D1" },
    { name: "Losses", at: "F1" },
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
    // It paints its own header, so a board without the coach shows no sign of it.
    {
      name: COACH,
      at: "F9",
      style: { ...RULED, size: 9, align: "Center" },
      columns: [{ header: "" }],
    },
  ],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./design")).design(layout),
};
