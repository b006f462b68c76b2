// Where things are on the Teams sheet.

import type { BoardLayout } from "../../core/game";
import { BOARD_HEIGHTS } from "../../core/layout";
import { MESSAGE_FONT, RULED } from "../../core/style";

const centred = { style: { align: "Center" } } as const;

/** These rows are the list of teams' too, so they never grow. */
const style = { ...RULED, size: 10, fit: "shrink" } as const;

export const layout: BoardLayout = {
  key: "Teams",
  title: "Teams",
  version: 3,
  isOptional: true,
  palette: { main: "#A3206B", dark: "#6E1247", tint: "#FAE8F2", light: "#FF9FD0" },
  widths: [12, 100, 200, 192, 20, 130, 12, 40, 84, 106, 84, 50],
  heights: BOARD_HEIGHTS,
  inputs: [
    { name: "TeamMinutes", at: "B4" },
    { name: "Hunch_TeamList", alias: "TeamList", at: "C4", since: 3, isText: true, choosesList: true },
    { name: "TeamNames", at: "F10:F15", isText: true },
  ],
  button: { name: "TeamStart", at: "D3:D4" },
  messageName: "TeamMessage",
  fields: [{ name: "TeamMessage", at: "B6:D8", font: MESSAGE_FONT }],
  tables: [
    {
      name: "TeamScores",
      at: "B9",
      style,
      columns: [{ header: "Place", ...centred }, { header: "Team" }, { header: "Points", ...centred }],
    },
    {
      name: "TeamOutput",
      at: "H9",
      style,
      columns: [
        { header: "No.", ...centred },
        { header: "Opened by" },
        { header: "Word" },
        { header: "Found by" },
        { header: "Points", ...centred },
      ],
    },
  ],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./design")).design(layout),
};
