// Reads the cells that the teacher has selected, on any sheet.

import { warning } from "../play/messages";
import { ignoreRefusal } from "../workbook/port";
import type { TeachTask } from "./task";

export const withSelection = (take: (selected: { cells: string[][]; firstRow: number }) => void): TeachTask => ({
  activity: "Reading the cells…",
  async run({ sheets }) {
    const selected = await sheets.workbook
      .send((batch) => batch.usedCells("selection", "as shown"))
      .catch(ignoreRefusal);
    if (!selected) return warning("First select one block of cells that holds your list, on any sheet.");
    take({ cells: selected.values.map((row) => row.map(String)), firstRow: selected.row + 1 });
    return undefined;
  },
});
