// Reads a class's names from cells that a teacher selected, which may be a whole register.

import { fold, tidy } from "../core/text";
import type { Cells } from "../wordLists/files";

const NAME_TITLE =
  /^(((first|last|full|given|family|legal|pupil|student|learner)('?s)? ?)*(sur|fore)?names?|first|last|(pupil|student|learner)s?|nom|prénom|(vor|nach)name|nombre|apellidos?)$/;
const CLASS_TITLE = /^(class|form|year|group|register)( list)?( ?\d.*)?$/;

/** A register's title and header take no more rows than this. */
const LATEST_HEADER = 3;

const isNameTitle = (cell: string): boolean => NAME_TITLE.test(fold(cell).replace(/[:_]/g, " ").trim());

/** Numbers, addresses, forms such as 7B, and M or F stand beside names. "Pupil 2" is one. */
const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|\d|^[MF]$/.test(cell.replace(/\s\d+$/, ""));

/** A name may be spread over the cells of its row. A header says which; with none, all that could be a name is. */
export function namesIn(cells: Cells): string[] {
  const rows = cells.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
  const at = rows.slice(0, LATEST_HEADER).findIndex((row) => row.some(isNameTitle));
  const header = rows[at];
  const hasTitle = CLASS_TITLE.test(fold(rows[0]?.join(" ") ?? ""));
  const parts = rows
    .slice(header ? at + 1 : Number(hasTitle))
    .map((row) => row.filter((cell, column) => isName(cell) && (!header || isNameTitle(header[column] ?? ""))));
  // A single row is a list that runs across the sheet.
  return rows.length === 1 ? parts.flat() : parts.map((row) => row.join(" ")).filter(Boolean);
}
