// Where things are on the Report sheet.

import type { Layout } from "../core/layout";
import { listOf } from "../core/lists";
import { HOUSE_PALETTE } from "../core/style";

export const PLAYER_NAME = "PlayerName";

export const REPORT = "Hunch_Report";
export const NOTE = "Hunch_ReportNote";
export const COLUMNS = 4;

export const reportLayout: Layout = {
  key: "Report",
  title: "Report",
  version: 3,
  palette: HOUSE_PALETTE,
  widths: [16, ...listOf(COLUMNS, () => 190), 16],
  heights: [44, 26, 18, 28, 10],
  inputs: [{ name: PLAYER_NAME, at: "B4", isText: true }],
  fields: [{ name: NOTE, at: "C4:E4", font: { size: 9, fit: "wrap", isIndented: true } }],
  tables: [{ name: REPORT, at: "B6", columns: listOf(COLUMNS, () => ({ header: "", numberFormat: "General" })) }],
  loadDesign: async () => (await import(/* webpackChunkName: "building" */ "./reportDesign")).design(reportLayout),
};
