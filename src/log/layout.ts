// The Game Log sheet.

import type { Column, Layout } from "../core/layout";
import { LOG_HEADERS } from "./format";

export const LOG = "GameLog";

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
