// Where things are on the Multiplayer sheet and the Standings.

import type { BoardLayout } from "../../core/game";
import { BOARD_HEIGHTS, MESSAGE_FONT, type Layout } from "../../core/layout";

const designs = () => import(/* webpackChunkName: "building" */ "./design");

const centred = { style: { align: "Center" } } as const;

export const layout: BoardLayout = {
  key: "Multi",
  title: "Multiplayer",
  version: 2,
  widths: [10, 170, 104, 8, 44, 112, 68, 116, 10, 52, 112, 86, 106],
  heights: BOARD_HEIGHTS,
  inputs: [
    { name: "PlayerCount", at: "C6" },
    { name: "MultiLow", at: "C7" },
    { name: "MultiHigh", at: "C8" },
    { name: "PlayerNames", at: "B14:B113", isText: true },
    { name: "PlayersAway", at: "C14:C113", isText: true },
  ],
  button: { name: "MultiStart", at: "B10:C11" },
  messageName: "MultiMessage",
  fields: [{ name: "MultiMessage", at: "E5:M5", font: MESSAGE_FONT }],
  tables: [
    {
      name: "MultiResults",
      at: "E6",
      columns: [
        { header: "Rank", ...centred },
        { header: "Player" },
        { header: "Guesses", ...centred },
        { header: "Wrong guesses" },
      ],
    },
    {
      name: "MultiOutput",
      at: "J6",
      columns: [
        { header: "Round", ...centred },
        { header: "Player" },
        { header: "Guess", style: { align: "Center", fit: "shrink" } },
        { header: "Response" },
      ],
    },
  ],
  loadDesign: async () => (await designs()).design(layout),
};

export const standingsLayout: Layout = {
  key: "Standings",
  title: "Standings",
  version: 2,
  widths: [20, 60, 220, 200, 70, 70, 96],
  heights: [10, 42, 24, 8],
  tables: [
    {
      name: "Standings",
      at: "B5",
      columns: [
        { header: "Rank", ...centred },
        { header: "Player" },
        { header: "Average guesses", style: { align: "Right" }, numberFormat: "0.00" },
        { header: "Games", ...centred },
        { header: "Best", ...centred },
        { header: "Unfinished", ...centred },
      ],
    },
  ],
  loadDesign: async () => (await designs()).standingsDesign,
};
