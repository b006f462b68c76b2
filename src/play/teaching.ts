// A teacher's tasks: those on the word bank, resetting scores, and preparing a workbook to be handed out.

import type { Game } from "../core/game";
import { LIMITS } from "../core/limits";
import { count, fold, grouped, joined } from "../core/text";
import { GAMES, LAYOUTS, layoutsOf } from "../games";
import { excelDate, newId } from "../log/format";
import { EMPTY_LOG, resetPosting } from "../log/rows";
import { LOG, logLayout } from "../log/layout";
import { PLAYER_NAME } from "../log/report";
import { BANK, bankLayout, cellsOf, oldBankLayout, readBank, usedCorrections, type Entry } from "../wordLists/bank";
import { replacing } from "../workbook/replace";
import { protectionFault, SAVE_KEY, throwIf } from "../workbook/survey";
import { rowsFrom, rowWrites, type Write } from "../workbook/writing";
import { adopting } from "./coauthors";
import { addToLog, scoreWrites, withScores } from "./logging";
import { atRest, NO_CHANGE, telling, type Task, type TaskContext } from "./model";
import { info, warning } from "./notices";
import { NOTHING_SAVED, readSave, writeSave } from "./save";
import { wipeWrites } from "./writer";

const readBankSheet = ({ sheets }: TaskContext) => sheets.readToChange({ needs: [bankLayout], table: BANK });

export const showBank = (isVisible: boolean): Task => ({
  activity: isVisible ? "Showing the word bank…" : "Hiding the word bank…",
  async run({ sheets }) {
    const visibility: Write = { kind: "visibility", layout: bankLayout, isVisible };
    const { layout } = GAMES.find((game) => layoutsOf(game).includes(bankLayout)) ?? GAMES[0];
    // Only a visible sheet can be activated, and the active one should not be hidden.
    await sheets.write(
      isVisible ? [visibility, { kind: "activate", layout: bankLayout }] : [{ kind: "activate", layout }, visibility],
    );
    await sheets.read();
    return NO_CHANGE;
  },
});

export const addWords = (entries: readonly Entry[]): Task => ({
  activity: "Adding the words…",
  async run(context) {
    const { rows } = await readBankSheet(context);
    const present = new Set(readBank(rows).words.map(({ word }) => fold(word)));
    const fresh = entries.filter(({ word }) => !present.has(fold(word)));
    const total = present.size + fresh.length;
    if (total > LIMITS.bankWords) {
      const limit = grouped(LIMITS.bankWords);
      return telling(warning(`That would make ${grouped(total)} words, and the bank holds ${limit}. None were added.`));
    }
    await context.sheets.write(rowsFrom(BANK, rows.length, fresh.map(cellsOf)));
    const text = joined(
      " ",
      `Added ${count(fresh.length, "word")}. The bank now has ${grouped(total)}.`,
      fresh.length < entries.length && `It already had ${grouped(entries.length - fresh.length)} of them.`,
    );
    return telling(info(text));
  },
});

export function replaceBank(entries: readonly Entry[]): Task {
  const replace = replacing(bankLayout, oldBankLayout, entries.map(cellsOf));
  return {
    activity: "Replacing the words…",
    async run({ sheets }) {
      await replace(sheets);
      return telling(info(`The bank now has ${count(entries.length, "word")}. You can bring the old bank back.`));
    },
  };
}

export function swapBanks(): Task {
  const swap = replacing(bankLayout, oldBankLayout);
  return {
    activity: "Bringing the old words back…",
    async run(context) {
      await swap(context.sheets);
      const { words } = readBank((await readBankSheet(context)).rows);
      return telling(info(`The old bank is back, with ${count(words.length, "word")}. The other is now the old bank.`));
    },
  };
}

export const resetScores = (game: Game, now: Date): Task => ({
  activity: `Resetting the ${game.scoring.name}…`,
  async run(context) {
    await addToLog(context, [game], resetPosting(newId(now), excelDate(now), game));
    return telling(info(`Reset the ${game.scoring.name}. The Game Log still has every game.`));
  },
});

export const prepareForStudents = (): Task => ({
  activity: "Preparing the workbook…",
  async run({ sheets, model }) {
    // Stopping halfway would leave a workbook that is neither the instructor's nor clean.
    const found = await sheets.readToChange({ needs: GAMES.flatMap(layoutsOf), table: BANK });
    throwIf(protectionFault(found, LAYOUTS));
    const stored = await readSave(found.save);
    const revision = Math.max(model().save.revision, typeof stored === "string" ? 0 : stored.revision) + 1;
    const save = { ...NOTHING_SAVED, revision };
    const wipes = await Promise.all(GAMES.map(async (game) => wipeWrites(game, await game.loadGameplay())));
    const answersOnShow = LAYOUTS.filter(({ key, isHidden }) => isHidden && found.own[key]?.isVisible);
    await sheets.write([
      // These may be refused, so they go before anything is lost.
      { kind: "activate", layout: GAMES[0].layout },
      ...answersOnShow.map((layout): Write => ({ kind: "visibility", layout, isVisible: false })),
      // Before the log, or the last game would be put back into it.
      { kind: "setting", key: SAVE_KEY, text: writeSave(save) },
      { kind: "clear", name: LOG },
      ...rowWrites(BANK, usedCorrections(found.rows, { words: [], afresh: true })),
      { kind: "cell", name: PLAYER_NAME, cell: "" },
      ...wipes.flat(),
      ...scoreWrites(EMPTY_LOG, GAMES),
    ]);
    // The filter of a table is beyond Hunch's reach, and may have shielded the rows that it hides.
    const { searched, own } = await sheets.read({ search: { table: LOG } });
    if (searched?.length) throwIf({ kind: "filtered", sheet: own[logLayout.key]?.title ?? logLayout.title });
    const notice = info("The workbook is ready to hand out. Save it under a new name.");
    const emptied = { unreadable: undefined, stored: { text: writeSave(save), revision }, playerName: "", notice };
    return (before) => [atRest(withScores(adopting({ ...before, ...emptied }, save), EMPTY_LOG))];
  },
});
