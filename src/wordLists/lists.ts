// The bank's named lists, and the choice of one on a board.

import type { BankUse } from "../core/game";
import type { InputRule } from "../core/layout";
import { accept, type Result } from "../core/result";
import { badSetting, textOf, type BadSetting, type Inputs } from "../core/settings";
import type { Rows } from "../core/text";
import { bankRowOf, DROP_DOWN_COMMA, holdsEntry, listKey, listsOfRows } from "./bank";
import { ALL_LISTS, BANK, STARTER } from "./bankLayout";
import { PACKS } from "./packs";

export interface WordList {
  readonly name: string;
  /** How many rows it has. */
  readonly size: number;
}

/** In the order of their first rows, each under its first spelling. */
export function listsIn(rows: Rows): WordList[] {
  const sizes = new Map<string, number>();
  listsOfRows(rows).forEach((name, place) => {
    if (holdsEntry(rows[place] ?? [])) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  });
  const lists = new Map<string, WordList>();
  for (const [name, size] of sizes) {
    const known = lists.get(listKey(name)) ?? { name, size: 0 };
    lists.set(listKey(name), { ...known, size: known.size + size });
  }
  return [...lists.values()];
}

export const isSameList = (one: string, other: string): boolean => listKey(one) === listKey(other);

const namesIn = (rows: Rows): string[] => listsIn(rows).map(({ name }) => name);

/** The list that a board's input names. A blank one means all of them. */
export function readListChoice(inputs: Inputs, input: string, rows: Rows): Result<string, BadSetting> {
  const names = [ALL_LISTS, ...namesIn(rows)];
  const list = names.find((name) => isSameList(name, textOf(inputs, input) || ALL_LISTS));
  return list ? accept(list) : badSetting(inputs, input, names.slice(0, MOST_NAMED));
}

const MOST_NAMED = 12;

/** Excel refuses a drop-down with more characters than this. */
const LONGEST_DROP_DOWN = 255;

/** All lists, as many of the newest lists as there is room for, and the packs. Any other list's name can be typed. */
export function dropDownOf(lists: readonly string[]): string[] {
  const packs = PACKS.map(({ name }) => name);
  const own: string[] = [];
  for (const name of [...lists].reverse()) {
    const isPack = packs.some((pack) => isSameList(pack, name));
    const fits = [ALL_LISTS, ...own, name, ...packs].join().length <= LONGEST_DROP_DOWN;
    if (!isPack && fits) own.push(name.replace(/,/g, DROP_DOWN_COMMA));
  }
  return [ALL_LISTS, ...own, ...packs];
}

export const listInputRule = (width?: number): InputRule => ({
  label: "List",
  initial: STARTER,
  accepts: dropDownOf([]),
  help: "The words to play. Add your own lists under Teach, in the Hunch pane.",
  width,
});

/** How a game deals from the list that this input names, if it leaves the used marks alone. */
export const bankUse = (input: string): BankUse<unknown> => ({
  table: BANK,
  usedCount: () => 0,
  corrections: () => new Map(),
  async rowsToAdd(inputs, rows) {
    const pack = PACKS.find(({ name }) => isSameList(name, textOf(inputs, input)));
    if (!pack || namesIn(rows).some((name) => isSameList(name, pack.name))) return [];
    return (await pack.load()).map((entry) => bankRowOf(entry, pack.name));
  },
});
