// What accepting an answer does to its word's Accepts cell in the bank, and what undoing that does.

import type { Homework } from "../classroom/homework";
import { fold, type Rows } from "../core/text";
import { COLUMNS, entryOf, flawOf, rowsOfList, type Entry } from "../wordLists/bank";
import { ALL_LISTS } from "../wordLists/bankLayout";
import { acceptsOf } from "../wordLists/corrections";
import { acceptedBy } from "../wordLists/forms";
import { wordKey } from "../wordLists/wordKey";

/** The row of a homework's word in its list. A word that was missed before, or whose list was renamed, is in another. */
export function rowOfWord(bank: Rows, { words, list, isReversed }: Homework, word: number) {
  const asked = entryOf(words[word] ?? []);
  const rowsIn = (name: string) =>
    rowsOfList(bank, name)
      .filter(({ cells }) => wordKey(String(cells[0])) === wordKey(asked.word))
      .map(({ cells, place }) => ({
        place,
        entry: entryOf([...cells.slice(0, COLUMNS.used), cells[COLUMNS.accepts]]),
      }));
  if (isReversed) return undefined;
  return (list ? rowsIn(list)[0] : undefined) ?? rowsIn(ALL_LISTS).find(({ entry }) => entry.hint === asked.hint);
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
