// Where a hand-out's coded cells are.

import { CODED_COLUMNS, CODED_ROWS, HOMEWORK } from "../core/codedCells";
import type { Place } from "./port";

export const codedPlace = (what: keyof typeof CODED_COLUMNS, rows = CODED_ROWS): Place => ({
  name: HOMEWORK,
  rows: [0, rows],
  columns: [CODED_COLUMNS[what], 1],
});
