// The Game Log sheet, and the Report: one player's record, for reading or printing with no add-in.

import { REPORT_ROWS, type Game } from "../core/game";
import { MESSAGE_FONT, mergePaints, type Column, type Layout, type Paint } from "../core/layout";
import { count } from "../core/text";
import { LOG_HEADERS } from "./format";
import { rowsSinceReset, type Log } from "./rows";

export const LOG = "GameLog";
export const PLAYER_NAME = "PlayerName";

const NOTE = "Hunch_ReportNote";

const left = { style: { fit: "wrap" } } as const;
const centred = { style: { align: "Center", fit: "wrap" } } as const;

const LOG_COLUMNS: Record<(typeof LOG_HEADERS)[number], Omit<Column, "header"> & { width: number }> = {
  "No.": { width: 60, ...centred },
  Date: { width: 140, style: { align: "Center", fit: "shrink" }, numberFormat: "yyyy-mm-dd hh:mm" },
  Game: { width: 100, ...left },
  Player: { width: 130, ...left },
  Result: { width: 100, ...left },
  Points: { width: 58, ...centred },
  Secret: { width: 124, ...centred },
  Tries: { width: 50, ...centred },
  Guesses: { width: 360, ...left },
  Settings: { width: 460, ...left },
  "Game ID": { width: 140, ...left },
  Part: { width: 84, ...centred },
  Format: { width: 64, ...centred },
};

export const logLayout: Layout = {
  key: "Log",
  title: "Game Log",
  widths: LOG_HEADERS.map((header) => LOG_COLUMNS[header].width),
  tables: [{ name: LOG, at: "A1", columns: LOG_HEADERS.map((header) => ({ header, ...LOG_COLUMNS[header] })) }],
};

/** The games' tables stand two abreast, in the order of the games. */
export function reportLayoutFor(games: readonly Game[]): Layout {
  const tables = games.flatMap(({ scoring }) => scoring.report?.tables ?? []);
  const rowOf = (place: number) => 7 + (REPORT_ROWS + 2) * Math.floor(place / 2);
  const noteRow = rowOf(tables.length + 1);
  const layout: Layout = {
    key: "Report",
    title: "Report",
    version: 2,
    widths: [20, 130, 170, 24, 200, 140],
    heights: [10, 42, 24, 8],
    inputs: [{ name: PLAYER_NAME, at: "C5", isText: true }],
    fields: [{ name: NOTE, at: `B${noteRow}:F${noteRow}`, font: MESSAGE_FONT }],
    tables: tables.map((table, place) => ({
      ...table,
      at: `${place % 2 ? "E" : "B"}${rowOf(place)}`,
      fixedRows: REPORT_ROWS,
    })),
    loadDesign: async () =>
      (await import(/* webpackChunkName: "building" */ "./reportDesign")).reportDesign(layout, games),
  };
  return layout;
}

/** The Report, and the lasting scores on the boards of the games that are `shown`. */
export function scoresPaint(log: Log, games: readonly Game[], shown: readonly Game[]): Paint {
  const skipped = `Left out: ${count(log.unreadable.length, "row")} of the Game Log that could not be read.`;
  return mergePaints([
    ...shown.flatMap((game) => game.scoring.paint?.(rowsSinceReset(log, game)) ?? []),
    ...games.flatMap((game) => game.scoring.report?.paint(rowsSinceReset(log, game)) ?? []),
    { cells: { [NOTE]: log.unreadable.length > 0 ? skipped : "" }, tables: {} },
  ]);
}

/** A table for a game's share of the Report: labels, and a figure beside each. */
export const reportTable = (key: string, title: string, measure: string, hasBars = false) => ({
  name: `Hunch_Report${key}`,
  columns: [{ header: title }, { header: measure, style: { align: "Right" } } as const],
  hasBars,
});
