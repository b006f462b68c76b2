// What accepting an answer does to its word's Accepts cell in the bank, and what undoing that does.

import type { Homework } from "../classroom/homework";
import { fold, tidy, type Cell } from "../core/text";
import { COLUMNS, entryOf, flawOf, type Entry } from "../wordLists/bank";
import { acceptsOf } from "../wordLists/corrections";
import { acceptedBy } from "../wordLists/forms";
import { isSameList } from "../wordLists/lists";

export interface BankRow {
  readonly place: number;
  readonly cells: readonly Cell[];
}

/**
 * Of the bank's rows that have a homework's word, the one in its list. A word that was missed before, or whose list was
 * renamed, is known by its hint.
 */
export function rowOfWord(rows: readonly BankRow[], { words, list = "" }: Homework, word: number) {
  const found = rows.map(({ cells, place }) => ({
    place,
    list: tidy(cells[COLUMNS.list]),
    entry: entryOf([...cells.slice(0, COLUMNS.used), cells[COLUMNS.accepts]]),
  }));
  const { hint } = entryOf(words[word] ?? []);
  return (
    found.find((row) => list !== "" && isSameList(row.list, list)) ?? found.find(({ entry }) => entry.hint === hint)
  );
}

/** Undefined if the word accepts it already, or the cell cannot hold it. */
export function acceptsWith(entry: Entry, answer: string): string | undefined {
  if (/[;；]/.test(answer) || acceptedBy(entry).map(fold).includes(fold(answer))) return undefined;
  const accepts = [acceptsOf(entry), answer].filter(Boolean).join("; ");
  return flawOf({ ...entry, accepts }) ? undefined : accepts;
}

/** Blank again, if that means the same. */
export function acceptsWithout(entry: Entry, answer: string): string {
  const others = (entry.accepts ?? "").split(/\s*[;；]\s*/).filter((other) => fold(other) !== fold(answer));
  const accepts = others.join("; ");
  return accepts === acceptsOf({ ...entry, accepts: undefined }) ? "" : accepts;
}
