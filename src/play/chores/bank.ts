// Chores on the word bank.

import type { Rows } from "../../boards/board";
import { BANK, bankLayout, bankRows, OLD_BANK, oldBankLayout } from "../../boards/wordBank";
import { wordBoard } from "../../boards/words";
import { LIMITS } from "../../games/limits";
import { count, fold, grouped, joined } from "../../games/text";
import { readBank, type Entry } from "../../games/words/bank";
import { info, warning } from "../notices";
import { changesFor, rowChanges } from "../painter";
import { readToChange, type Change } from "../workbook";
import type { Chore } from "./chore";

const filling = (table: string, rows: Rows): Change[] => changesFor({ cells: {}, tables: { [table]: rows } });

export const showBank = (isVisible: boolean): Chore => ({
  activity: isVisible ? "Showing the word bank…" : "Hiding the word bank…",
  async run(workbook) {
    const visibility: Change = { kind: "visibility", sheet: bankLayout, isVisible };
    // Only a visible sheet can be activated, and the active one should not be hidden.
    await workbook.write(
      isVisible
        ? [visibility, { kind: "activate", sheet: bankLayout }]
        : [{ kind: "activate", sheet: wordBoard.layout }, visibility],
    );
    await workbook.read();
    return {};
  },
});

export const addWords = (entries: readonly Entry[]): Chore => ({
  activity: "Adding the words…",
  async run(workbook) {
    const { rows } = await readToChange(workbook, BANK);
    const known = new Set(readBank(rows).words.map(({ word }) => fold(word)));
    const fresh = entries.filter(({ word }) => !known.has(fold(word)));
    const total = known.size + fresh.length;
    if (total > LIMITS.bankWords) {
      const limit = grouped(LIMITS.bankWords);
      return {
        notice: warning(`That would make ${grouped(total)} words, and the bank holds ${limit}. None were added.`),
      };
    }
    await workbook.write(rowChanges(BANK, rows.length, bankRows(fresh)));
    const text = joined(
      " ",
      `Added ${count(fresh.length, "word")}. The bank now has ${grouped(total)}.`,
      fresh.length < entries.length && `It already had ${grouped(entries.length - fresh.length)} of them.`,
    );
    return { notice: info(text) };
  },
});

/** Two chores, so that trying the second again can never copy a half-written bank over the old one. */
export const replaceBank = (entries: readonly Entry[]): Chore[] => [
  {
    activity: "Keeping the old words…",
    async run(workbook) {
      await workbook.build({ layouts: [oldBankLayout], makesOptional: true });
      const { rows } = await readToChange(workbook, BANK);
      await workbook.write(filling(OLD_BANK, rows));
      return {};
    },
  },
  {
    activity: "Replacing the words…",
    async run(workbook) {
      await workbook.write(filling(BANK, bankRows(entries)));
      return { notice: info(`The bank now has ${count(entries.length, "word")}. You can bring the old bank back.`) };
    },
  },
];

export const restoreBank = (): Chore => ({
  activity: "Bringing the old words back…",
  async run(workbook) {
    const { rows } = await readToChange(workbook, OLD_BANK);
    await workbook.write(filling(BANK, rows));
    return { notice: info(`The old bank is back, with ${count(readBank(rows).words.length, "word")}.`) };
  },
});
