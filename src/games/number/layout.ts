// Where things are on the Number Game sheet.

import type { BoardLayout } from "../../core/game";
import { BOARD_HEIGHTS, MESSAGE_FONT } from "../../core/layout";

export const COACH = "Hunch_NumberCoach";

export const layout: BoardLayout = {
  key: "Number",
  title: "Number Game",
  version: 2,
  widths: [20, 110, 164, 10, 130, 80, 174, 340],
  heights: BOARD_HEIGHTS,
  inputs: [
    { name: "Level", at: "C6" },
    { name: "Low", at: "C7" },
    { name: "High", at: "C8" },
    { name: "Guesses", at: "C9" },
    { name: "Hints", at: "C18" },
    { name: "Closeness", at: "C19" },
    { name: "Coach", at: "C20" },
    { name: "Cheating", at: "C21" },
    { name: "ShowSecret", at: "C22" },
  ],
  button: { name: "NumberStart", at: "B11:C12" },
  messageName: "NumberMessage",
  fields: [
    { name: "NumberMessage", at: "E5:H5", font: MESSAGE_FONT },
    { name: "Wins", at: "C14" },
    { name: "Losses", at: "C15" },
  ],
  tables: [
    {
      name: "NumberOutput",
      at: "E6",
      columns: [
        { header: "Guess" },
        { header: "Number", style: { align: "Center", fit: "shrink" } },
        { header: "Response" },
      ],
    },
    // With no header, a board without the coach shows no sign of it.
    { name: COACH, at: "H6", columns: [{ header: "" }] },
  ],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./design")).design(layout),
};
