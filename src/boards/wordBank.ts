// The hidden Word Bank sheet, and the copy that is kept when the bank is replaced.

import { cellsOf, type Entry } from "../games/words/bank";
import type { Rows } from "./board";
import type { Column, Layout } from "./layout";

export const BANK = "Hunch_WordBank";
export const BANK_USED = "Hunch_WordBankUsed";
export const OLD_BANK = "Hunch_OldWordBank";

const entryColumns: Column[] = [{ header: "Word" }, { header: "Hint" }, { header: "Synonym" }, { header: "Antonym" }];
const used: Column = { header: "Used", align: "Center" };
const hiddenList = { widths: [160, 420, 160, 160, 70], isList: true, isHidden: true };

export const bankLayout: Layout = {
  ...hiddenList,
  key: "Bank",
  name: "Word Bank",
  tables: [{ name: BANK, at: "A1", columns: [...entryColumns, { ...used, name: BANK_USED }] }],
};

export const oldBankLayout: Layout = {
  ...hiddenList,
  key: "OldBank",
  name: "Old Word Bank",
  isOptional: true,
  tables: [{ name: OLD_BANK, at: "A1", columns: [...entryColumns, used] }],
};

export const bankRows = (entries: readonly Entry[]): Rows => entries.map((entry) => [...cellsOf(entry), ""]);
