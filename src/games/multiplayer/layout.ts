// Where things are on the Multiplayer and Standings sheets. The lanes end at column E, clear of the dialog.

import type { BoardLayout } from "../../core/game";
import type { Layout } from "../../core/layout";
import { GROUPED, MESSAGE_FONT, RULED } from "../../core/style";

const designs = () => import(/* webpackChunkName: "building" */ "./design");

const palette = { main: "#C2491D", dark: "#8A3010", tint: "#FCECE4", light: "#FFA884" };

const centred = { style: { align: "Center" } } as const;

/** These rows are the list of players' too, so they never grow. */
const fixedRows = { ...RULED, size: 10, fit: "shrink" } as const;

export const layout: BoardLayout = {
  key: "Multi",
  title: "Multiplayer",
  version: 2,
  palette,
  widths: [16, 50, 140, 84, 210, 14, 50, 96, 64, 110, 14, 116, 60, 14],
  heights: [44, 8, 22, 22, 18, 30, 10, 48],
  inputs: [
    { name: "PlayerCount", at: "B6" },
    { name: "MultiLow", at: "D6" },
    { name: "MultiHigh", at: "E6" },
    { name: "PlayerNames", at: "L10:L109", isText: true },
    { name: "PlayersAway", at: "M10:M109", isText: true },
  ],
  // Above every input, so that no way between two of them crosses it.
  button: { name: "MultiStart", at: "L3:M4" },
  messageName: "MultiMessage",
  fields: [{ name: "MultiMessage", at: "B8:E8", font: MESSAGE_FONT }],
  tables: [
    {
      name: "MultiResults",
      at: "B9",
      style: { ...fixedRows, size: 11 },
      columns: [
        { header: "Rank", ...centred },
        { header: "Player", style: { isBold: true } },
        { header: "Guesses", ...centred },
        { header: "Wrong guesses" },
      ],
    },
    {
      name: "MultiOutput",
      at: "G9",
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
  version: 2,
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
