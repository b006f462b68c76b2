// Reads the word bank, which people edit by hand.

import { LIMITS } from "../limits";
import { characterCount, fold, tidy, type Cell } from "../text";

export interface Entry {
  readonly word: string;
  readonly hint: string;
  readonly synonym: string;
  readonly antonym: string;
}

export interface BankWord extends Entry {
  /** Its place beneath the header, from 0. */
  readonly row: number;
  readonly used: boolean;
}

export interface Bank {
  readonly words: readonly BankWord[];
  readonly skipped: readonly { readonly row: number; readonly reason: string }[];
}

/** Reads cells in the bank's order: word, hint, synonym, antonym. */
export const entryOf = (cells: readonly (Cell | undefined)[]): Entry => ({
  word: tidy(cells[0]),
  hint: tidy(cells[1]),
  synonym: tidy(cells[2]),
  antonym: tidy(cells[3]),
});

export const cellsOf = ({ word, hint, synonym, antonym }: Entry): string[] => [word, hint, synonym, antonym];

/** Why an entry cannot be played, if it cannot. */
export function flawOf({ word, hint, synonym, antonym }: Entry): string | undefined {
  if (word === "") return "no word";
  if (hint === "") return "no hint";
  if (characterCount(word) > LIMITS.text) return `the word is over ${LIMITS.text} characters`;
  const hasLongClue = [hint, synonym, antonym].some((clue) => characterCount(clue) > LIMITS.clue);
  return hasLongClue ? `a clue is over ${LIMITS.clue} characters` : undefined;
}

export function readBank(rows: readonly (readonly Cell[])[]): Bank {
  const words = new Map<string, BankWord>();
  const skipped: Bank["skipped"][number][] = [];
  rows.forEach((cells, row) => {
    const entry = entryOf(cells);
    if (cellsOf(entry).join("") === "") return;
    const reason = flawOf(entry);
    if (reason) return void skipped.push({ row, reason });

    const key = fold(entry.word);
    const first = words.get(key) ?? { ...entry, row, used: false };
    words.set(key, { ...first, used: first.used || tidy(cells[4]) !== "" });
  });
  return { words: [...words.values()], skipped };
}
