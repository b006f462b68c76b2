// Deals a word game's words from the bank.

import { LIMITS } from "../../core/limits";
import { itemAt, listOf } from "../../core/lists";
import { accept, refuse, type Result } from "../../core/result";
import type { Plan, Sources } from "../../core/rules";
import { readChoice, readWhole, type Inputs, type SettingNote } from "../../core/settings";
import type { Span } from "../../core/spans";
import { cellsOf, entryOf, readBank, type Bank, type BankWord } from "../../wordLists/bank";
import { SPELLINGS, type Spelling } from "../../wordLists/bankLayout";
import { accentKeys } from "../../wordLists/clues";
import { readListChoice } from "../../wordLists/lists";
import { puzzlesOf, type Puzzle } from "../../wordLists/marking";

export const ROUND_BOUNDS: Span = { low: 1, high: LIMITS.rounds };

export interface WordSetup {
  readonly words: readonly (Puzzle & { readonly row: number })[];
  /** How many words were unmarked at the start. The round after them begins the bank afresh. */
  readonly unused: number;
  /** The list in play. Before format 3 there was only the whole bank. */
  readonly list?: string;
  /** Missing in a game of format 1. */
  readonly spelling?: Spelling;
  readonly keys?: readonly string[];
}

export type WordNote =
  | SettingNote
  | { readonly code: "opening"; readonly rounds: number }
  | { readonly code: "rows skipped"; readonly skipped: Bank["skipped"] }
  | {
      readonly code: "bank unfit";
      readonly list: string;
      readonly size: number;
      readonly rounds: number;
      readonly skipped: Bank["skipped"];
    };

export function plan({ inputs, rows, firstRow }: Sources): Result<Plan<WordSetup, WordNote>, WordNote> {
  const read = readWhole(inputs, "Rounds", ROUND_BOUNDS);
  if (!read.ok) return read;
  const rounds = read.value;
  const list = readListChoice(inputs, "List", rows);
  if (!list.ok) return list;
  const { words, skipped } = readBank(rows, list.value, firstRow);
  const size = words.length;
  if (size < rounds || size > LIMITS.bankWords) {
    return refuse({ code: "bank unfit", list: list.value, size, rounds, skipped });
  }
  return planDeal(
    inputs,
    words,
    { list: list.value, words },
    rounds,
    skipped.length > 0 ? [{ code: "rows skipped", skipped }] : [],
  );
}

/** Deals so many rounds from a pile of a list's words. */
export function planDeal(
  inputs: Inputs,
  pile: readonly BankWord[],
  { list, words: bank }: { readonly list: string; readonly words: readonly BankWord[] },
  rounds: number,
  notes: readonly WordNote[] = [],
): Result<Plan<WordSetup, WordNote>, WordNote> {
  const spelling = readChoice(inputs, "Spelling", SPELLINGS);
  if (!spelling.ok) return spelling;
  const unused = pile.filter((word) => !word.used);
  // Each draw is a place among the words not dealt yet: the unused ones while they last, then the rest.
  const choicesIn = (round: number) => (round < unused.length ? unused.length : pile.length) - round;
  return accept({
    draws: listOf(rounds, (round) => ({ low: 1, high: choicesIn(round) })),
    opening: { code: "opening", rounds },
    notes,
    setUp(drawn) {
      const left = [...unused, ...pile.filter((word) => word.used)];
      const dealt = drawn
        .map((place) => itemAt(left.splice(place - 1, 1), 0))
        .map((word) => ({ ...entryOf(cellsOf(word)), row: word.row }));
      return {
        words: puzzlesOf(dealt, bank),
        unused: unused.length,
        list,
        spelling: spelling.value,
        keys: accentKeys(bank.map(({ word }) => word)),
      };
    },
  });
}
