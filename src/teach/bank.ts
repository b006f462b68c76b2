// A teacher's tasks on the word bank.

import { LIMITS } from "../core/limits";
import { isSame } from "../core/lists";
import { count, grouped, joined } from "../core/text";
import { GAMES, layoutsOf } from "../games";
import { info, warning, type Notice } from "../play/messages";
import { BANK, bankLayout, cellsOf, oldBankLayout, readBank, wordKey, type Entry } from "../wordLists/bank";
import { ignoreRefusal } from "../workbook/port";
import { replacing } from "../workbook/replace";
import type { Contents } from "../workbook/sheets";
import { throwIf } from "../workbook/survey";
import { rowsFrom, type Write } from "../workbook/writing";
import type { TeachContext, TeachTask } from "./task";

const bankGame = GAMES.find((game) => layoutsOf(game).includes(bankLayout)) ?? GAMES[0];

/** Reads the bank, and tells the Teach side what is in it. */
async function readBankSheet({ sheets, learn }: TeachContext, isBeforeWriting = true) {
  const found = await sheets.read({ needs: [bankLayout], inputsOf: [bankGame.layout], table: BANK, isBeforeWriting });
  throwIf(found.fault);
  const { words } = readBank(found.rows ?? []);
  const starter = (await bankLayout.loadDesign?.())?.firstRows;
  learn({ bank: { size: words.length, isStarter: isSame(words.map(cellsOf), starter) } });
  return { ...(found as Contents), words };
}

export const countWords: TeachTask = {
  activity: "",
  run: (context) => readBankSheet(context, false).then(() => undefined),
};

/** Says what was done to the bank, and anything that would now stop its game. */
async function bankChanged(context: TeachContext, say: (size: number) => string): Promise<Notice> {
  const found = await readBankSheet(context, false);
  const { rules, presenter } = await bankGame.loadGameplay();
  const plan = rules.plan({ ...found, honestGames: 0 });
  const text = say(found.words.length);
  // An older board's settings are not read until it has been drawn again.
  const hasSettings = Object.keys(found.inputs).length > 0;
  return plan.ok || !hasSettings ? info(text) : warning(`${text} ${presenter.explain(plan.problem)}`);
}

export const withSelection = (take: (selected: { cells: string[][]; firstRow: number }) => void): TeachTask => ({
  activity: "Reading the cells…",
  async run({ sheets }) {
    const selected = await sheets.workbook
      .send((batch) => batch.usedCells("selection", "as shown"))
      .catch(ignoreRefusal);
    if (!selected) return warning("First select one block of cells that holds your list, on any sheet.");
    take({ cells: selected.values.map((row) => row.map(String)), firstRow: selected.row + 1 });
    return undefined;
  },
});

export const showBank = (isVisible: boolean): TeachTask => ({
  activity: isVisible ? "Showing the word bank…" : "Hiding the word bank…",
  async run({ sheets }) {
    const visibility: Write = { kind: "visibility", layout: bankLayout, isVisible };
    // Only a visible sheet can be activated, and the active one should not be hidden.
    await sheets.write(
      isVisible
        ? [visibility, { kind: "activate", layout: bankLayout }]
        : [{ kind: "activate", layout: bankGame.layout }, visibility],
    );
    await sheets.read();
    return undefined;
  },
});

export const addWords = (entries: readonly Entry[]): TeachTask => ({
  activity: "Adding the words…",
  async run(context) {
    const { rows, words } = await readBankSheet(context);
    const present = new Set(words.map(({ word }) => wordKey(word)));
    const fresh = entries.filter(({ word }) => !present.has(wordKey(word)));
    const total = present.size + fresh.length;
    if (total > LIMITS.bankWords) {
      const limit = grouped(LIMITS.bankWords);
      return warning(`That would make ${grouped(total)} words, and the bank holds ${limit}. None were added.`);
    }
    await context.sheets.write(rowsFrom(BANK, rows.length, fresh.map(cellsOf)));
    const known = fresh.length < entries.length && `It already had ${grouped(entries.length - fresh.length)} of them.`;
    return bankChanged(context, (size) =>
      joined(" ", `Added ${count(fresh.length, "word")}. The bank now has ${grouped(size)}.`, known),
    );
  },
});

export function replaceBank(entries: readonly Entry[]): TeachTask {
  const replace = replacing(bankLayout, oldBankLayout, entries.map(cellsOf));
  return {
    activity: "Replacing the words…",
    async run(context) {
      await replace(context.sheets);
      return bankChanged(
        context,
        (size) => `The bank now has ${count(size, "word")}. You can bring the old bank back.`,
      );
    },
  };
}

export function swapBanks(): TeachTask {
  const swap = replacing(bankLayout, oldBankLayout);
  return {
    activity: "Bringing the old words back…",
    async run(context) {
      await swap(context.sheets);
      return bankChanged(
        context,
        (size) => `The old bank is back, with ${count(size, "word")}. The other is now the old bank.`,
      );
    },
  };
}
