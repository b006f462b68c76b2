// The word bank: a hidden sheet, which people also edit by hand.

import type { BankUse } from "../core/game";
import type { Layout } from "../core/layout";
import { LIMITS } from "../core/limits";
import { characterCount, tidy, type Cell, type Rows } from "../core/text";

export const BANK = "Hunch_WordBank";

/** A word and its three clues. The used mark follows them. */
export const BANK_COLUMNS = 4;

const USED_COLUMN = BANK_COLUMNS;
const USED = "x";

const columns = [
  ...["Word", "Hint", "Synonym", "Antonym"].map(
    (header) => ({ header, style: { fit: "wrap" }, isText: true }) as const,
  ),
  { header: "Used", style: { align: "Center" } } as const,
];
const hiddenList = { widths: [160, 420, 160, 160, 70], isHidden: true };

export const oldBankLayout: Layout = {
  ...hiddenList,
  key: "OldBank",
  title: "Old Word Bank",
  isOptional: true,
  tables: [{ name: "Hunch_OldWordBank", at: "A1", columns }],
};

export const bankLayout: Layout = {
  ...hiddenList,
  key: "Bank",
  title: "Word Bank",
  backup: oldBankLayout,
  tables: [{ name: BANK, at: "A1", columns }],
  loadDesign: async () => ({
    firstRows: (await import(/* webpackChunkName: "building" */ "../../assets/packs/starter.json")).default,
  }),
};

/** How strictly answers are marked. Workbooks hold these as they stand, in cells and in the log. */
export const SPELLINGS = { forgiving: "Forgiving", exact: "Exact" } as const;
export type Spelling = keyof typeof SPELLINGS;

/** For a game that deals from the bank, and leaves its used marks alone. */
export const UNMARKED_BANK: BankUse<unknown> = { table: BANK, usedCount: () => 0, corrections: () => new Map() };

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

/** Why an entry cannot be played, and how that is said. */
export const FLAWS = {
  noWord: "no word",
  noHint: "no hint",
  repeat: "a repeated word",
  longWord: `the word is over ${LIMITS.text} characters`,
  longClue: `a clue is over ${LIMITS.clue} characters`,
};

export type Flaw = keyof typeof FLAWS;

export interface Bank {
  readonly words: readonly BankWord[];
  readonly skipped: readonly { readonly rowNumber: number; readonly flaw: Flaw }[];
}

/** Reads cells in the bank's order: word, hint, synonym, antonym. */
export const entryOf = (cells: readonly (Cell | undefined)[]): Entry => ({
  word: tidy(cells[0]),
  hint: tidy(cells[1]),
  synonym: tidy(cells[2]),
  antonym: tidy(cells[3]),
});

/** Two cells hold the same word if they differ only in case and spacing. "Maße" and "Masse" are two words. */
export const wordKey = (word: string): string => tidy(word.normalize("NFC").replace(/İ/g, "i").toLowerCase());

export const cellsOf = ({ word, hint, synonym, antonym }: Entry): string[] => [word, hint, synonym, antonym];

export function flawOf({ word, hint, synonym, antonym }: Entry): Flaw | undefined {
  if (word === "") return "noWord";
  if (hint === "") return "noHint";
  if (characterCount(word) > LIMITS.text) return "longWord";
  return [hint, synonym, antonym].some((clue) => characterCount(clue) > LIMITS.clue) ? "longClue" : undefined;
}

const isUsed = (cells: readonly Cell[]): boolean => tidy(cells[USED_COLUMN]) !== "";

/** `firstRow` is the number that Excel shows beside the first of the rows. */
export function readBank(rows: Rows, firstRow = 2): Bank {
  const words = new Map<string, BankWord>();
  const skipped: Bank["skipped"][number][] = [];
  rows.forEach((cells, row) => {
    const entry = entryOf(cells);
    if (cellsOf(entry).join("") === "") return;
    const flaw = flawOf(entry);
    if (flaw) return void skipped.push({ rowNumber: firstRow + row, flaw });

    const key = wordKey(entry.word);
    if (words.has(key)) skipped.push({ rowNumber: firstRow + row, flaw: "repeat" });
    const first = words.get(key) ?? { ...entry, row, used: false };
    words.set(key, { ...first, used: first.used || isUsed(cells) });
  });
  return { words: [...words.values()], skipped };
}

/** Marks these words as used, wherever they are now. `afresh` clears every other mark. */
export function usedCorrections(
  rows: Rows,
  { words, afresh }: { readonly words: readonly string[]; readonly afresh: boolean },
): Map<number, (Cell | null)[]> {
  const used = new Set(words.map(wordKey));
  const corrections = new Map<number, (Cell | null)[]>();
  rows.forEach((cells, place) => {
    const shouldBeUsed = used.has(wordKey(tidy(cells[0]))) || (isUsed(cells) && !afresh);
    if (shouldBeUsed !== isUsed(cells)) corrections.set(place, [null, null, null, null, shouldBeUsed ? USED : ""]);
  });
  return corrections;
}
