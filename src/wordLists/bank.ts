// The words in the bank's rows, the lists that they are in, and which of them have been used.

import { LIMITS } from "../core/limits";
import { characterCount, tidy, type Cell, type Rows } from "../core/text";
import { ALL_LISTS } from "./bankLayout";
import { wordKey } from "./wordKey";

/** Where each cell of a row is, after the word and its three clues. */
export const COLUMNS = { used: 4, list: 5, accepts: 6 } as const;

const USED = "x";

/** The list of the rows at the top that name none. */
const MY_WORDS = "My words";

export interface Entry {
  readonly word: string;
  readonly hint: string;
  readonly synonym: string;
  readonly antonym: string;
  /** With semicolons between. Where it is given, these answers and the whole word are all that count. */
  readonly accepts?: string;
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

/** Reads a word, its three clues and what it accepts, in that order. */
export function entryOf([word, hint, synonym, antonym, accepts]: readonly (Cell | undefined)[]): Entry {
  const entry = { word: tidy(word), hint: tidy(hint), synonym: tidy(synonym), antonym: tidy(antonym) };
  return tidy(accepts) === "" ? entry : { ...entry, accepts: tidy(accepts) };
}

/** The cells that `entryOf` reads. */
export const cellsOf = ({ word, hint, synonym, antonym, accepts }: Entry): string[] =>
  accepts ? [word, hint, synonym, antonym, accepts] : [word, hint, synonym, antonym];

/** An entry's row in the bank, unused. */
export const bankRowOf = ({ word, hint, synonym, antonym, accepts = "" }: Entry, list: string): string[] => [
  word,
  hint,
  synonym,
  antonym,
  "",
  list,
  accepts,
];

/** For a row's write: a null leaves a cell alone. */
export const withOnly = (column: number, cell: Cell): (Cell | null)[] => [...Array<null>(column).fill(null), cell];

export function flawOf({ word, hint, synonym, antonym, accepts = "" }: Entry): Flaw | undefined {
  if (word === "") return "noWord";
  if (hint === "") return "noHint";
  if (isOver(word, LIMITS.text)) return "longWord";
  return [hint, synonym, antonym, accepts].some((clue) => isOver(clue, LIMITS.clue)) ? "longClue" : undefined;
}

/** Counting characters is slow, and few texts are long enough to need it. */
const isOver = (text: string, limit: number): boolean => text.length > limit && characterCount(text) > limit;

/** Excel's drop-downs cannot hold a comma, so a list's name has this look-alike there. */
export const DROP_DOWN_COMMA = "‚";

export const listKey = (name: string): string => wordKey(name.split(DROP_DOWN_COMMA).join(","));

/** Each row's list. A row that names none is in the list above it. */
export function listsOfRows(rows: Rows): string[] {
  let list = MY_WORDS;
  return rows.map((cells) => {
    list = tidy(cells[COLUMNS.list]) || list;
    return list;
  });
}

/** The rows of one list, or of all, each with its place and its list. */
export function rowsOfList(rows: Rows, wanted: string) {
  const lists = listsOfRows(rows);
  const isWanted = (list: string) => wanted === ALL_LISTS || listKey(list) === listKey(wanted);
  const spellings = new Set([...new Set(lists)].filter(isWanted));
  return rows.flatMap((cells, place) => {
    const list = lists[place] ?? MY_WORDS;
    return spellings.has(list) ? { cells, place, list } : [];
  });
}

/** A copy of the header may be left among the rows, by pasting or by a repair that was cut short. */
export const holdsEntry = (cells: readonly Cell[]): boolean =>
  cells.slice(0, COLUMNS.used).some((cell) => tidy(cell) !== "") && !(cells[0] === "Word" && cells[1] === "Hint");

const isUsed = (cells: readonly Cell[]): boolean => tidy(cells[COLUMNS.used]) !== "";

/** `firstRow` is the number that Excel shows beside the first of the rows. A word in several lists is read once. */
export function readBank(rows: Rows, list = ALL_LISTS, firstRow = 2): Bank {
  const words = new Map<string, BankWord>();
  const lastLists = new Map<string, string>();
  const skipped: Bank["skipped"][number][] = [];
  for (const { cells, place, list: itsList } of rowsOfList(rows, list)) {
    if (!holdsEntry(cells)) continue;
    const entry = entryOf([...cells.slice(0, COLUMNS.used), cells[COLUMNS.accepts]]);
    const key = wordKey(entry.word);
    const flaw = flawOf(entry);
    if (flaw || lastLists.get(key) === itsList) skipped.push({ rowNumber: firstRow + place, flaw: flaw ?? "repeat" });
    if (flaw) continue;
    lastLists.set(key, itsList);
    const first = words.get(key);
    if (!first) words.set(key, { ...entry, row: place, used: isUsed(cells) });
    else if (isUsed(cells)) words.set(key, { ...first, used: true });
  }
  return { words: [...words.values()], skipped };
}

export interface UsedWords {
  readonly list: string;
  readonly words: readonly string[];
  /** Every other mark in the list is cleared. */
  readonly afresh: boolean;
}

/** Marks these words as used, wherever in their list they are now. */
export function usedCorrections(rows: Rows, { list, words, afresh }: UsedWords): Map<number, (Cell | null)[]> {
  const used = new Set(words.map(wordKey));
  const corrections = new Map<number, (Cell | null)[]>();
  for (const { cells, place } of rowsOfList(rows, list)) {
    const shouldBeUsed = used.has(wordKey(tidy(cells[0]))) || (isUsed(cells) && !afresh);
    if (shouldBeUsed !== isUsed(cells)) corrections.set(place, withOnly(COLUMNS.used, shouldBeUsed ? USED : ""));
  }
  return corrections;
}
