// The Game Log sheet.

import { LOG_HEADERS } from "../records/log";
import type { Column, Layout } from "./layout";

export const LOG = "GameLog";

const centred = { align: "Center" } as const;

const LOOK: Record<(typeof LOG_HEADERS)[number], Omit<Column, "header"> & { width: number }> = {
  "No.": { width: 60, ...centred },
  "Game ID": { width: 150 },
  Part: { width: 84, ...centred },
  Format: { width: 64, ...centred },
  Date: { width: 136, ...centred, numberFormat: "yyyy-mm-dd hh:mm" },
  Game: { width: 100 },
  Player: { width: 130 },
  Settings: { width: 270 },
  Secret: { width: 120, ...centred },
  Guesses: { width: 380 },
  Tries: { width: 56, ...centred },
  Result: { width: 120 },
  Points: { width: 60, ...centred },
};

export const logLayout: Layout = {
  key: "Log",
  name: "Game Log",
  isList: true,
  widths: LOG_HEADERS.map((header) => LOOK[header].width),
  tables: [{ name: LOG, at: "A1", columns: LOG_HEADERS.map((header) => ({ header, ...LOOK[header] })) }],
};
