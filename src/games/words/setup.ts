// Deals a word game's words from the bank.

import * as v from "valibot";
import { LIMITS } from "../limits";
import { itemAt } from "../lists";
import { accept, refuse, type Result } from "../result";
import { wholeSchema, type Plan, type Sources } from "../rules";
import { readWhole } from "../settings";
import type { Span } from "../spans";
import { count, grouped, listed } from "../text";
import { isWithinOneEdit, spellings, withoutAccents } from "./answers";
import { readBank, type Bank, type BankWord } from "./bank";

export const ROUND_BOUNDS: Span = { low: 1, high: LIMITS.rounds };

const SHEET_ROWS: Span = { low: 0, high: 2 ** 20 };

const dealtWordSchema = v.object({
  word: v.pipe(v.string(), v.nonEmpty()),
  hint: v.string(),
  synonym: v.string(),
  antonym: v.string(),
  lookalikes: v.array(v.string()),
  row: wholeSchema(SHEET_ROWS),
});

export const wordSetupSchema = v.object({
  words: v.pipe(v.array(dealtWordSchema), v.nonEmpty(), v.maxLength(LIMITS.rounds)),
  /** How many words were unmarked at the start. The round after them begins the bank afresh. */
  unused: wholeSchema(SHEET_ROWS),
});

export type WordSetup = Readonly<v.InferOutput<typeof wordSetupSchema>>;

export const wordOpening = (rounds: number): string =>
  `I am thinking of ${count(rounds, "word")}. Can you find ${rounds === 1 ? "it" : "them"}?`;

export function planWordGame({ inputs, bank: rows }: Sources): Result<Plan<WordSetup>> {
  const read = readWhole(inputs, "Rounds", ROUND_BOUNDS);
  if (!read.ok) return read;
  const rounds = read.value;
  const bank = readBank(rows);
  const notes = skippedNotes(bank);
  const shortage = bankShortage(bank.words.length, rounds);
  if (shortage) return refuse("bad bank", [shortage, ...notes].join(" "));

  const unused = bank.words.filter((word) => !word.used);
  const used = bank.words.filter((word) => word.used);
  // Each draw is a place among the words not dealt yet: the unused ones while they last, then the rest.
  const choicesIn = (round: number) => (round < unused.length ? unused.length : bank.words.length) - round;
  return accept({
    draws: Array.from({ length: rounds }, (_, round) => ({ low: 1, high: choicesIn(round) })),
    opening: wordOpening(rounds),
    notes,
    setUp(drawn) {
      const pile = [...unused, ...used];
      const dealt = drawn.map((place) => itemAt(pile.splice(place - 1, 1), 0));
      return { words: withLookalikes(dealt, bank), unused: unused.length };
    },
  });
}

function bankShortage(size: number, rounds: number): string | undefined {
  if (size === 0) return "The word bank has no usable words. Load some from the Words tab of the Hunch pane.";
  if (size > LIMITS.bankWords) {
    return `The word bank has ${grouped(size)} words, and the limit is ${grouped(LIMITS.bankWords)}. Take some out.`;
  }
  if (rounds > size) {
    return `Rounds is ${rounds}, but the word bank has only ${count(size, "usable word")}. Lower Rounds, or add words.`;
  }
  return undefined;
}

function skippedNotes({ skipped }: Bank): string[] {
  const firstSheetRow = 2;
  const rows = skipped.map(({ row, reason }) => `row ${row + firstSheetRow} (${reason})`);
  return rows.length > 0 ? [`Skipped in the word bank: ${listed(rows, 3)}.`] : [];
}

/** The saved game cannot hold the whole bank, so each word takes along just those that resemble it. */
function withLookalikes(dealt: readonly BankWord[], bank: Bank): WordSetup["words"] {
  const forms = bank.words.flatMap(({ word, row }) =>
    spellings(word).map((spelling) => ({ row, spelling, plain: withoutAccents(spelling) })),
  );
  return dealt.map(({ word, hint, synonym, antonym, row }) => {
    const own = spellings(word).map(withoutAccents);
    const alike = forms.filter((form) => form.row !== row && own.some((plain) => isWithinOneEdit(plain, form.plain)));
    return { word, hint, synonym, antonym, row, lookalikes: alike.map((form) => form.spelling) };
  });
}
