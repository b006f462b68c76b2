// A teacher's tasks on a homework: setting it, giving it to a class afterwards, and deleting it.

import { composeHomework, type Homework, type Order } from "../classroom/homework";
import { LIMITS } from "../core/limits";
import { accept, refuse, type Result } from "../core/result";
import { quoted, type Rows } from "../core/text";
import { layoutsOf } from "../games";
import { excelDate } from "../log/format";
import { choiceOf } from "../markbook/choice";
import { CLASS_LIMITS, hasHomework, NO_CLASS, withHomework } from "../markbook/classes";
import type { SchoolClass } from "../markbook/records";
import { missedBefore, reverseWords } from "../markbook/homeworkWords";
import { countedIn, standingOf } from "../markbook/standings";
import { warning } from "../play/messages";
import { cellsOf, readBank, type Entry } from "../wordLists/bank";
import { BANK } from "../wordLists/bankLayout";
import { teachersSheet } from "../workbook/teachersSheets";
import { clearColumn, nameOfSheet, openClass } from "./classSheets";
import { forgetHomework, homeworksWith, keepHomework } from "./keptHomeworks";
import { updateMarkbook } from "./markbook";
import { marksIn } from "./marking";
import { removeMarks } from "./marksSheet";
import { Store } from "./store";
import type { TeachContext, TeachTask } from "./task";

interface ClassOrder extends Omit<Order, "setOn"> {
  readonly classIds?: readonly number[];
}

/** What stops these classes from having another homework, if anything. */
export function problemWithAnother(classes: readonly SchoolClass[], homeworkId: string): string | undefined {
  const full = classes.find((one) => one.homeworks.length >= CLASS_LIMITS.homeworks && !hasHomework(one, homeworkId));
  return full && `${quoted(full.name)} has ${CLASS_LIMITS.homeworks} homeworks, which is the most for a class.`;
}

/** Each class's counted attempts at each of its homeworks, the oldest first. */
async function termsOf(context: TeachContext, store: Store, classes: readonly SchoolClass[]) {
  const ids = classes.flatMap(({ homeworks }) => homeworks.map(({ id }) => id));
  const homeworks = await homeworksWith(context, classes);
  await store.load(ids);
  return classes.map((schoolClass) =>
    schoolClass.homeworks
      .flatMap(({ id }) => homeworks.get(id) ?? [])
      .map((homework) => countedIn(standingOf(marksIn(store, homework, store.classes()), schoolClass))),
  );
}

async function wordsFor(
  context: TeachContext,
  store: Store,
  classes: readonly SchoolClass[],
  { list, amount, missedWords = 0, isReversed }: ClassOrder,
  bank: Rows,
): Promise<Result<readonly Entry[], string>> {
  const first = readBank(bank, list).words.slice(0, amount);
  const room = Math.min(missedWords, LIMITS.rounds - first.length);
  const terms = room > 0 ? await termsOf(context, store, classes) : [];
  const words = [...first, ...(room > 0 ? missedBefore(terms, first, readBank(bank).words).slice(0, room) : [])];
  return isReversed ? reverseWords(words) : accept(words);
}

/** A `due` that is not a number is a date that was only partly typed. `onSet` is not called if it is refused. */
export function setHomework({ classIds = [], ...order }: ClassOrder, onSet?: () => void): TeachTask {
  // The day is part of the id, so another try after midnight must not take it again.
  let setOn: number | undefined;

  async function compose(context: TeachContext, store: Store, classes: readonly SchoolClass[]) {
    const { game, due, list } = order;
    if (Number.isNaN(due)) return refuse("The due date is not a whole date. Correct it, or clear it.");
    setOn ??= Math.floor(excelDate(context.now()));
    const request = { needs: layoutsOf(game), inputsOf: [game.layout], table: BANK };
    const { inputs, rows } = await context.sheets.readToChange(request);
    // The order is checked as it was typed, before any words are added to it.
    const plain = await composeHomework({ ...order, setOn }, { inputs, rows: readBank(rows, list).words.map(cellsOf) });
    if (!plain.ok || plain.value.words.length === 0) return plain;
    const words = await wordsFor(context, store, classes, order, rows);
    if (!words.ok) return words;
    return composeHomework({ ...order, setOn, amount: words.value.length }, { inputs, rows: words.value.map(cellsOf) });
  }

  return {
    activity: "Setting the homework…",
    async run(context) {
      const store = await Store.openToRead(context.sheets);
      const chosen = store.classes().filter(({ id }) => classIds.includes(id));
      const composed = await compose(context, store, chosen);
      if (!composed.ok) return warning(composed.problem);
      const homework = composed.value;
      const problem = problemWithAnother(chosen, homework.id);
      if (problem) return warning(problem);

      await keepHomework(context, homework);
      const given = chosen.map((schoolClass) => withHomework(schoolClass, homework));
      await store.save(given);
      // Another class may have the same homework with another due date, and so another link.
      const toShow = given.length > 0 ? given : store.classes();
      const choice = choiceOf(homework.id, context.known().markbook?.choice, toShow);
      const notice = await updateMarkbook(context, store, {
        choice,
        show: choice.classId === NO_CLASS ? undefined : "class",
        news: `${quoted(homework.title)} is set. Give your class its link, or a workbook.`,
      });
      onSet?.();
      return notice;
    },
  };
}

/** For a homework that was set for no class. */
export const giveToClass = (homework: Homework, classId: number): TeachTask => ({
  activity: "Adding the homework to the class…",
  async run(context) {
    const store = await Store.open(context.sheets);
    const chosen = store.classes().filter(({ id }) => id === classId);
    const problem = problemWithAnother(chosen, homework.id);
    if (problem) return warning(problem);
    await store.save(chosen.map((schoolClass) => withHomework(schoolClass, homework)));
    return updateMarkbook(context, store, { choice: { classId, homeworkId: homework.id }, show: "class" });
  },
});

/** The homework itself goes last, so that if this is cut short it is still there to be deleted. */
export const deleteHomework = ({ id, title }: Homework): TeachTask => ({
  activity: "Deleting the homework…",
  async run(context) {
    const { sheets } = context;
    const store = await Store.openToRead(sheets);
    await store.load([id]);
    const classes = store.classes().filter((schoolClass) => hasHomework(schoolClass, id));
    const locked = classes
      .map((schoolClass) => teachersSheet(store.survey, nameOfSheet(schoolClass)))
      .find((sheet) => sheet?.isProtected);
    if (locked) return warning(`Unprotect the sheet ${quoted(locked.title)} first.`);
    for (const schoolClass of classes) {
      await clearColumn(sheets, store, await openClass(sheets, store.survey, schoolClass), id);
    }
    await removeMarks(sheets, store);
    await store.eraseTopics([id]);
    await store.save(classes.map((one) => ({ ...one, homeworks: one.homeworks.filter((set) => set.id !== id) })));
    await forgetHomework(context, id);
    return updateMarkbook(context, await Store.openToRead(sheets), {
      isRefresh: true,
      news: `${quoted(title)} is deleted.`,
    });
  },
});
