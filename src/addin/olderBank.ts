// Gives names to the words of a workbook from format 1 or 2. It can be cut short anywhere, and run again.

import { headerPlaces } from "../core/layout";
import { tidy, type Rows } from "../core/text";
import { bankRowOf, COLUMNS, entryOf, holdsEntry, listsOfRows, readBank, withOnly } from "../wordLists/bank";
import { ALL_LISTS, BANK, bankLayout } from "../wordLists/bankLayout";
import { listsIn } from "../wordLists/lists";
import { wordKey } from "../wordLists/wordKey";
import { isBroken, isDefined } from "../workbook/names";
import type { Outline } from "../workbook/port";
import type { Sheets } from "../workbook/sheets";
import { rowsFrom, rowWrites } from "../workbook/writing";
import { choiceWrites } from "./listInputs";

/** Format 2 kept a replaced bank under this name, on a sheet of its own. */
const OLD_BANK = "Hunch_OldWordBank";
const OLD_WORDS = "Old words";

export async function nameOlderWords(sheets: Sheets): Promise<void> {
  const found = await sheets.readToChange({ needs: [bankLayout], table: BANK });
  const { rows } = found;
  // Every row gets its list's name, so that sorting the bank moves no word to another list.
  const unnamed = listsOfRows(rows).flatMap((list, place) => {
    const cells = rows[place] ?? [];
    const needsName = holdsEntry(cells) && tidy(cells[COLUMNS.list]) === "";
    return needsName ? [[place, withOnly(COLUMNS.list, list)] as const] : [];
  });
  const copied = new Set(readBank(rows, OLD_WORDS).words.map(({ word }) => wordKey(word)));
  const old = (await readOldBank(sheets, found)).map(entryOf).filter(({ word }) => !copied.has(wordKey(word)));
  // A teacher's own column called List may have divided the bank already.
  const [first, second] = listsIn(rows).filter(({ name }) => name !== OLD_WORDS);
  await sheets.write([
    ...rowWrites(BANK, unnamed),
    ...rowsFrom(
      BANK,
      rows.length,
      old.map((entry) => bankRowOf(entry, OLD_WORDS)),
    ),
    ...choiceWrites(found, first && !second ? first.name : ALL_LISTS),
  ]);
}

/** Each row's word and three clues. */
async function readOldBank({ workbook }: Sheets, outline: Outline): Promise<Rows> {
  if (!isDefined(outline, OLD_BANK) || isBroken(outline, OLD_BANK)) return [];
  const cells = await workbook.send((batch) => batch.usedCells({ name: OLD_BANK, rows: "all" }, "as shown"));
  const rows = cells?.values ?? [];
  const header = rows.find((row) => row.includes("Word") && row.includes("Hint"));
  const places = header ? headerPlaces(header, ["Word", "Hint", "Synonym", "Antonym"]) : [0, 1, 2, 3];
  const body = header ? rows : rows.slice(1);
  return body.map((row) => places.map((place) => row[place] ?? "")).filter(holdsEntry);
}
