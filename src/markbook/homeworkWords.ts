// Chooses a homework's words: the first of a list, some that were missed before, and perhaps all the other way round.

import { LIMITS } from "../core/limits";
import { groupBy, itemAt } from "../core/lists";
import { accept, refuse, type Result } from "../core/result";
import { characterCount, quoted } from "../core/text";
import type { Entry } from "../wordLists/bank";
import { wordKey } from "../wordLists/wordKey";
import { BETWEEN_WORDS, keyOfEntry, wordsUnder, type CountedAttempts } from "./words";

export const MOST_MISSED = 10;

/** A word is asked again if the classes got less than this percentage for it. */
const KNOWN = 75;

/** Each term is one class's. A word comes as the bank now has it, with any answers that were accepted since. */
export function missedBefore(
  terms: readonly (readonly CountedAttempts[])[],
  chosen: readonly Entry[],
  bank: readonly Entry[],
): Entry[] {
  const taken = new Set(chosen.map(keyOfEntry));
  return wordsUnder(KNOWN, terms)
    .filter((entry) => !taken.has(keyOfEntry(entry)))
    .slice(0, MOST_MISSED)
    .map((entry) => asInBank(entry, bank));
}

export const asInBank = (entry: Entry, bank: readonly Entry[]): Entry =>
  bank.find(({ word, hint }) => word === entry.word && hint === entry.hint) ?? entry;

/** The word is the clue and its hint the answer. Words that share a hint make one clue, since it can be asked only once. */
export function reverseWords(entries: readonly Entry[]): Result<Entry[], string> {
  const tooLong = entries.find(({ hint }) => characterCount(hint) > LIMITS.text);
  if (tooLong) return refuse(`It cannot be reversed: the hint for ${quoted(tooLong.word)} is too long to be a word.`);
  return accept(
    groupBy(entries, ({ hint }) => wordKey(hint)).map((same) => ({
      word: itemAt(same, 0).hint,
      hint: same.map(({ word }) => word).join(BETWEEN_WORDS),
      synonym: "",
      antonym: "",
    })),
  );
}
