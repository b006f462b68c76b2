// Deals a word game's words from the bank.

import { LIMITS } from "../../core/limits";
import { itemAt, listOf } from "../../core/lists";
import { accept, refuse, type Result } from "../../core/result";
import type { Plan, Sources } from "../../core/rules";
import { readWhole, type SettingNote } from "../../core/settings";
import type { Span } from "../../core/spans";
import { readBank, type Bank, type BankWord } from "../../wordLists/bank";
import { isWithinOneEdit, spellings, withoutAccents, type Puzzle } from "./answers";

export const ROUND_BOUNDS: Span = { low: 1, high: LIMITS.rounds };

export interface WordSetup {
  readonly words: readonly (Puzzle & { readonly row: number })[];
  /** How many words were unmarked at the start. The round after them begins the bank afresh. */
  readonly unused: number;
}

export type WordNote =
  | SettingNote
  | { readonly code: "opening"; readonly rounds: number }
  | { readonly code: "rows skipped"; readonly skipped: Bank["skipped"] }
  | { readonly code: "bank unfit"; readonly size: number; readonly rounds: number; readonly skipped: Bank["skipped"] };

export function plan({ inputs, rows, firstRow }: Sources): Result<Plan<WordSetup, WordNote>, WordNote> {
  const read = readWhole(inputs, "Rounds", ROUND_BOUNDS);
  if (!read.ok) return read;
  const rounds = read.value;
  const { words, skipped } = readBank(rows, firstRow);
  const size = words.length;
  if (size < rounds || size > LIMITS.bankWords) return refuse({ code: "bank unfit", size, rounds, skipped });

  const unused = words.filter((word) => !word.used);
  const used = words.filter((word) => word.used);
  // Each draw is a place among the words not dealt yet: the unused ones while they last, then the rest.
  const choicesIn = (round: number) => (round < unused.length ? unused.length : size) - round;
  return accept({
    draws: listOf(rounds, (round) => ({ low: 1, high: choicesIn(round) })),
    opening: { code: "opening", rounds },
    notes: skipped.length > 0 ? [{ code: "rows skipped", skipped }] : [],
    setUp(drawn) {
      const pile = [...unused, ...used];
      const dealt = drawn.map((place) => itemAt(pile.splice(place - 1, 1), 0));
      return { words: withLookalikes(dealt, words), unused: unused.length };
    },
  });
}

/** The saved game cannot hold the whole bank, so each word takes along just those that resemble it. */
function withLookalikes(dealt: readonly BankWord[], bank: readonly BankWord[]): WordSetup["words"] {
  const forms = bank.flatMap(({ word, row }) =>
    spellings(word).map((spelling) => ({ row, spelling, plain: withoutAccents(spelling) })),
  );
  return dealt.map(({ word, hint, synonym, antonym, row }) => {
    const own = spellings(word).map(withoutAccents);
    const alike = forms.filter((form) => form.row !== row && own.some((plain) => isWithinOneEdit(plain, form.plain)));
    return { word, hint, synonym, antonym, row, lookalikes: alike.map((form) => form.spelling) };
  });
}
