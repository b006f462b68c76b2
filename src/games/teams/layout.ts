// Where things are on the Teams sheet.

import type { BoardLayout } from "../../core/game";
import { MESSAGE_FONT, RULED } from "../../core/style";

const centred = { style: { align: "Center" } } as const;

/** These rows are the list of teams' too, so they never grow. */
const style = { ...RULED, fit: "shrink" } as const;

export const layout: BoardLayout = {
  key: "Teams",
  title: "Teams",
  version: 2,
  isOptional: true,
  palette: { main: "#A3206B", dark: "#6E1247", tint: "#FAE8F2", light: "#FF9FD0" },
  widths: [16, 56, 150, 70, 14, 56, 124, 170, 124, 64, 14, 176, 14],
  heights: [44, 8, 22, 22, 18, 30, 10, 40],
  inputs: [
    { name: "TeamMinutes", at: "B6" },
    { name: "TeamNames", at: "L10:L15", isText: true },
  ],
  button: { name: "TeamStart", at: "L3:L4" },
  messageName: "TeamMessage",
  fields: [{ name: "TeamMessage", at: "B8:J8", font: MESSAGE_FONT }],
  tables: [
    {
      name: "TeamScores",
      at: "B9",
      style,
      columns: [{ header: "Place", ...centred }, { header: "Team" }, { header: "Points", ...centred }],
    },
    {
      name: "TeamOutput",
      at: "F9",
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
