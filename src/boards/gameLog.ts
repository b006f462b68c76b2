// The Game Log sheet.

import { LOG_HEADERS } from "../records/log";
import type { Column, Layout } from "./layout";

export const LOG = "GameLog";

const centred = { align: "Center" } as const;

const LOOK: Record<(typeof LOG_HEADERS)[number], Omit<Column, "header"> & { width: number }> = {
  "No.": { width: 60, ...centred },
  Date: { width: 140, ...centred, shrinks: true, numberFormat: "yyyy-mm-dd hh:mm" },
  Game: { width: 100 },
  Player: { width: 130 },
  Result: { width: 100 },
  Points: { width: 58, ...centred },
  Secret: { width: 124, ...centred },
  Tries: { width: 50, ...centred },
  Guesses: { width: 360 },
  Settings: { width: 460 },
  "Game ID": { width: 140 },
  Part: { width: 84, ...centred },
  Format: { width: 64, ...centred },
};

export const logLayout: Layout = {
  key: "Log",
  name: "Game Log",
  isList: true,
  widths: LOG_HEADERS.map((header) => LOOK[header].width),
  tables: [{ name: LOG, at: "A1", columns: LOG_HEADERS.map((header) => ({ header, ...LOOK[header] })) }],
};
