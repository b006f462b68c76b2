// Prepare for students: empties a workbook of its teacher's games, so that it can be handed out for free play.

import { scoreWrites, withScores } from "../addin/logging";
import { wipeWrites } from "../addin/painting";
import { adoptSave, noteStored } from "../addin/saving";
import { becomeReady, change } from "../addin/state";
import { showNotice, type Outcome, type TaskContext } from "../addin/tasks";
import { listed } from "../core/text";
import { GAMES, LAYOUTS, layoutsOf, MAIN_GAMES } from "../games";
import { HOMEWORKS, homeworkSetLayout, homeworksLayout } from "../log/homeworkLayout";
import { LOG, logLayout } from "../log/layout";
import { PLAYER_NAME } from "../log/reportLayout";
import { EMPTY_LOG } from "../log/rows";
import { info, warning } from "../play/messages";
import { NOTHING_SAVED } from "../save";
import { readSave, writeSave } from "../save/stored";
import { ALL_LISTS, BANK } from "../wordLists/bankLayout";
import { usedCorrections } from "../wordLists/bank";
import { isSetAside } from "../workbook/names";
import type { Contents } from "../workbook/sheets";
import { protectionFault, SAVE_KEY, throwIf, type Survey } from "../workbook/survey";
import { teachersSheetsIn } from "../workbook/teachersSheets";
import { rowWrites, type Write } from "../workbook/writing";
import { Store } from "./store";

/** Why the workbook must not be handed out as it is, if there is a reason. */
async function objectionTo(found: Survey & Contents, store: Store): Promise<string | undefined> {
  if (store.all("class").length > 0 || store.hasAnyHomework) {
    return "It holds classes or hand-ins, which pupils must not see. Set up the boards in a new workbook, and hand out that.";
  }
  const record = found.own[homeworkSetLayout.key];
  const teachers = [
    ...teachersSheetsIn(found),
    ...(record ? [record] : []),
    ...found.sheets.filter(({ title }) => isSetAside(title, found)),
  ];
  if (teachers.length > 0) {
    return `It holds marks, a record of homework or a board that was set aside: ${listed(teachers.map(({ title }) => `“${title}”`))}. In a copy, delete ${teachers.length > 1 ? "those sheets" : "that sheet"}.`;
  }
  // A game that is played together is set up by those who play it.
  for (const game of GAMES.filter(({ assignment }) => assignment)) {
    const { rules, board, presenter } = await game.loadGameplay();
    const rows = [...found.rows, ...((await board.bank?.rowsToAdd(found.inputs, found.rows)) ?? [])];
    const plan = rules.plan({ ...found, rows, honestGames: 0 });
    if (!plan.ok) return `The ${game.title} cannot start. ${presenter.explain(plan.problem)}`;
    if (plan.value.giveaway) return presenter.explain(plan.value.giveaway);
  }
  return undefined;
}

export async function prepare({ sheets, state }: TaskContext): Promise<Outcome> {
  const needs = GAMES.flatMap(layoutsOf).filter(({ isOptional }) => !isOptional);
  const found = await sheets.readToChange({ needs, inputsOf: needs, table: BANK });
  const stored = await readSave(found.save);
  const { revision = 0, isBeingPrepared } = typeof stored === "string" ? {} : stored;
  const objection = isBeingPrepared ? undefined : await objectionTo(found, await Store.openToRead(sheets));
  if (objection) return showNotice(warning(`This workbook was not prepared. ${objection}`));
  const answersOnShow = LAYOUTS.filter(({ key, isHidden }) => isHidden && found.own[key]?.isVisible);
  throwIf(protectionFault(found, LAYOUTS));
  if (found.isStructureProtected && answersOnShow.length > 0) throwIf({ kind: "structure" });

  // Reading them finds their columns, wherever those have been moved.
  const hasHomeworks = found.own[homeworksLayout.key] !== undefined;
  if (hasHomeworks) await sheets.readToChange({ needs: [homeworksLayout], table: HOMEWORKS });

  const save = { ...NOTHING_SAVED, revision: Math.max(state().saving.facts.revision, revision) + 1 };
  const saving = (text: string): Write => ({ kind: "setting", key: SAVE_KEY, text });
  const games = MAIN_GAMES.filter(({ layout }) => !found.outdated.includes(layout));
  const wipes = await Promise.all(games.map(async (game) => wipeWrites(game, await game.loadGameplay())));
  await sheets.write([
    // First, so that it is finished at the next load, and so that the last game is not put back into the log.
    saving(writeSave({ ...save, isBeingPrepared: true })),
    { kind: "activate", layout: GAMES[0].layout },
    ...answersOnShow.map((layout): Write => ({ kind: "visibility", layout, isVisible: false })),
    { kind: "clear", name: LOG },
    ...(hasHomeworks ? [{ kind: "clear", name: HOMEWORKS } as const] : []),
    ...rowWrites(BANK, usedCorrections(found.rows, { list: ALL_LISTS, words: [], afresh: true })),
    { kind: "cell", name: PLAYER_NAME, cell: "" },
    ...wipes.flat(),
    ...scoreWrites(EMPTY_LOG, games),
  ]);
  // A filter that Excel would not tell of may have shielded the rows that it hides.
  const { searched, own } = await sheets.read({ search: { table: LOG } });
  if (searched?.length) throwIf({ kind: "filtered", sheet: own[logLayout.key]?.title ?? logLayout.title });
  await sheets.write([saving(writeSave(save))]);

  const notice = info("The workbook is ready to hand out. Save it under a new name.");
  return (before) => {
    const saved = change(noteStored(before, save, writeSave(save)), "saving", { unreadable: undefined });
    const emptied = withScores(change(adoptSave(saved, save), "seen", { playerName: "" }), EMPTY_LOG);
    return [becomeReady({ ...emptied, notice })];
  };
}
