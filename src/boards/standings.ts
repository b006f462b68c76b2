// The Standings sheet.

import type { Cell } from "../games/text";
import type { LogRow } from "../records/log";
import { standings } from "../records/multiplayer";
import { titleTexts, type Layout } from "./layout";

export const NO_RANK = "–";

export const standingsLayout: Layout = {
  key: "Standings",
  name: "Standings",
  widths: [20, 60, 220, 200, 70, 70, 96],
  heights: [10, 42, 24, 8],
  texts: titleTexts(
    "Standings",
    "Named players of the multiplayer game, by their average in finished games. Fewer is better.",
  ),
  tables: [
    {
      name: "Standings",
      at: "B5",
      columns: [
        { header: "Rank", align: "Center" },
        { header: "Player" },
        { header: "Average guesses", align: "Right", numberFormat: "0.00", hasBars: true },
        { header: "Games", align: "Center" },
        { header: "Best", align: "Center" },
        { header: "Unfinished", align: "Center" },
      ],
    },
  ],
};

export const standingsRows = (rows: readonly LogRow[]): Cell[][] =>
  standings(rows).map(({ rank = NO_RANK, name, average = "", games, best = "", unfinished }) => [
    rank,
    name,
    average,
    games,
    best,
    unfinished,
  ]);
