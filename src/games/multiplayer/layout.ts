// Where things are on the Multiplayer and Standings sheets. The board's column ends at E, clear of the dialog.

import type { BoardLayout } from "../../core/game";
import { BOARD_HEIGHTS, type Layout } from "../../core/layout";
import { GROUPED, MESSAGE_FONT, RULED } from "../../core/style";

const designs = () => import(/* webpackChunkName: "building" */ "./design");

const palette = { main: "#C2491D", dark: "#8A3010", tint: "#FCECE4", light: "#FFA884" };

const centred = { style: { align: "Center" } } as const;

/** These rows are the list of players' too, so they never grow. */
const fixedRows = { ...RULED, size: 10, fit: "shrink" } as const;

export const layout: BoardLayout = {
  key: "Multi",
  title: "Multiplayer",
  version: 3,
  palette,
  widths: [12, 88, 124, 88, 192, 20, 124, 66, 12, 52, 92, 54, 106],
  heights: BOARD_HEIGHTS,
  inputs: [
    { name: "MultiLow", at: "B4" },
    { name: "MultiHigh", at: "C4" },
    { name: "PlayerCount", at: "D4" },
    { name: "PlayerNames", at: "G10:G109", isText: true },
    { name: "PlayersAway", at: "H10:H109", isText: true },
  ],
  button: { name: "MultiStart", at: "E3:E4" },
  messageName: "MultiMessage",
  fields: [{ name: "MultiMessage", at: "B6:E8", font: MESSAGE_FONT }],
  tables: [
    {
      name: "MultiResults",
      at: "B9",
      style: fixedRows,
      columns: [
        { header: "Rank", ...centred },
        { header: "Player", style: { isBold: true } },
        { header: "Guesses", ...centred },
        { header: "Wrong guesses" },
      ],
    },
    {
      name: "MultiOutput",
      at: "J9",
      style: fixedRows,
      columns: [
        { header: "Round", ...centred },
        { header: "Player" },
        { header: "Guess", ...centred, numberFormat: GROUPED },
        { header: "Response", ...centred },
      ],
    },
  ],
  loadDesign: async () => (await designs()).design(layout),
};

export const standingsLayout: Layout = {
  key: "Standings",
  title: "Standings",
  version: 3,
  palette,
  widths: [16, 70, 260, 140, 90, 90, 110, 16],
  heights: [44, 26, 8],
  tables: [
    {
      name: "Standings",
      at: "B4",
      style: RULED,
      columns: [
        { header: "Rank", ...centred },
        { header: "Player" },
        { header: "Average guesses", ...centred, numberFormat: "0.00" },
        { header: "Games", ...centred },
        { header: "Best", ...centred },
        { header: "Unfinished", ...centred },
      ],
    },
  ],
  loadDesign: async () => (await designs()).standingsDesign(standingsLayout),
};
