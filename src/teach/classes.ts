// A teacher's tasks on a class: making it, drawing its sheet again, and deleting it.

import type { Homework } from "../classroom/homework";
import { nameKey } from "../classroom/pupilNames";
import { LIMITS } from "../core/limits";
import { groupBy } from "../core/lists";
import { characterCount, count, joined, numberText, quoted, tidy } from "../core/text";
import { CLASS_LIMITS, hasHomework, newClass, withHomework } from "../markbook/classes";
import { assignOwners } from "../markbook/owners";
import type { SchoolClass } from "../markbook/records";
import { Register } from "../markbook/register";
import { warning } from "../play/messages";
import { isDefined } from "../workbook/names";
import type { Sheets } from "../workbook/sheets";
import { throwIf } from "../workbook/survey";
import { addTeachersSheet, deleteTeachersSheet, setSheetAside } from "../workbook/teachersSheets";
import { nameOfSheet, openClass } from "./classSheets";
import { homeworksWith } from "./keptHomeworks";
import { updateMarkbook } from "./markbook";
import { removeMarks } from "./marksSheet";
import { newClassSheet } from "./newClassSheet";
import { Store } from "./store";
import type { TeachTask } from "./task";

export function problemWithPupils(pupils: readonly string[]): string | undefined {
  const [namesake] = groupBy(pupils, nameKey).flatMap(([, second]) => second ?? []);
  const tooLong = pupils.find((pupil) => characterCount(pupil) > LIMITS.text);
  if (pupils.length === 0) return "Give the class its pupils, one on each line.";
  if (pupils.length > CLASS_LIMITS.pupils) {
    return `That is ${numberText(pupils.length)} pupils, and a class has at most ${CLASS_LIMITS.pupils}.`;
  }
  if (tooLong) return `${quoted(tooLong)} is too long for a name. Put each pupil on a line of their own.`;
  return namesake && `Two pupils are called ${quoted(namesake)}. Add an initial to each, and tell them to type it.`;
}

const addSheetOf = (sheets: Sheets, schoolClass: SchoolClass): Promise<void> =>
  addTeachersSheet(sheets, { name: nameOfSheet(schoolClass), title: schoolClass.name }, (sheet) =>
    newClassSheet(sheet, schoolClass),
  );

function unusedId(store: Store): number {
  let id = Math.max(0, ...store.classes().map((other) => other.id)) + 1;
  while (isDefined(store.survey, nameOfSheet({ id }))) id++;
  return id;
}

/** `homework` is one that was set with no class, and is to be its first. `onMade` is not called if it is refused. */
export function makeClass(
  typedName: string,
  pupils: readonly string[],
  homework?: Homework,
  onMade?: () => void,
): TeachTask {
  // Another try must finish this class, and not make a second.
  let id: number | undefined;
  return {
    activity: "Making the class…",
    async run(context) {
      const { sheets } = context;
      const name = tidy(typedName);
      const problem = name === "" ? "Give the class a name." : problemWithPupils(pupils);
      if (problem) return warning(problem);
      const store = await Store.open(sheets);
      if (store.survey.isStructureProtected) throwIf({ kind: "structure" });
      if (id === undefined && store.classes().length >= CLASS_LIMITS.classes) {
        return warning(
          `A workbook holds at most ${CLASS_LIMITS.classes} classes. Delete one, or start another workbook.`,
        );
      }
      id ??= unusedId(store);
      const schoolClass = homework ? withHomework(newClass(id, name, pupils), homework) : newClass(id, name, pupils);
      await store.save([schoolClass]);
      await addSheetOf(sheets, schoolClass);
      const news = `${quoted(name)} has its sheet, with ${count(pupils.length, "pupil")}.`;
      const notice = await updateMarkbook(context, await Store.open(sheets), {
        choice: { classId: id },
        show: "class",
        news,
      });
      onMade?.();
      return notice;
    },
  };
}

const LOST =
  "Hunch could not bring back marks that you typed, columns of your own, or changes that you made since it last read the sheet.";

/** A sheet that is there but damaged is kept beside the new one. */
export function drawClassAgain(classId: number): TeachTask {
  let asideTitle: string | undefined;
  return {
    activity: "Drawing the class’s sheet…",
    async run(context) {
      const { sheets } = context;
      const store = await Store.open(sheets);
      const kept = store.classes().find(({ id }) => id === classId);
      const open = kept && (await openClass(sheets, store.survey, kept));
      if (kept && !open?.cells) {
        const schoolClass = kept.homeworks.reduce(withHomework, kept);
        await store.save([schoolClass]);
        if (open?.sheet) asideTitle = await setSheetAside(sheets, store.survey, nameOfSheet(kept), open.sheet);
        await addSheetOf(sheets, schoolClass);
      }
      const news = joined(
        " ",
        "The sheet is drawn again, with its pupils, due dates and marks.",
        LOST,
        asideTitle && `They are still on the old sheet, “${asideTitle}”.`,
      );
      return updateMarkbook(context, await Store.open(sheets), { choice: { classId }, show: "class", news });
    },
  };
}

/** Of a homework that other classes have too, only what is this class's alone. */
async function eraseShareOf(store: Store, doomed: SchoolClass, { id: homeworkId, title }: Homework): Promise<void> {
  await store.load([homeworkId]);
  const register = new Register(store.classes().filter((schoolClass) => hasHomework(schoolClass, homeworkId)));
  const decisions = store.decisionsOn(homeworkId);
  const { assigned } = assignOwners(store.all("hand-in", homeworkId), decisions, register, title);
  const theirs = assigned.filter(({ holder, shares }) => {
    const pupils = [...shares.map(({ owner }) => owner), ...(holder ? [holder] : [])];
    return pupils.length > 0 && pupils.every(({ classId }) => classId === doomed.id);
  });
  const written = store.all("written", homeworkId).filter(({ classId }) => classId === doomed.id);
  await store.erase([...theirs.map(({ handIn }) => handIn), ...written]);
  const isOthers = ({ classId }: { classId: number }) => classId !== doomed.id;
  await store.save([
    { ...decisions, players: decisions.players.filter(isOthers), rulings: decisions.rulings.filter(isOthers) },
  ]);
}

/** The class's own record goes last, so that if this is cut short it is still there to be deleted. */
export const deleteClass = ({ id: classId, name }: SchoolClass): TeachTask => ({
  activity: "Deleting the class…",
  async run(context) {
    const { sheets } = context;
    const store = await Store.open(sheets);
    const others = store.classes().filter(({ id }) => id !== classId);
    const doomed = store.classes().find(({ id }) => id === classId);
    if (doomed) {
      const { schoolClass } = await openClass(sheets, store.survey, doomed);
      await store.save([schoolClass]);
      await deleteTeachersSheet(sheets, store.survey, nameOfSheet(doomed));
      await removeMarks(sheets, store);
      const ids = doomed.homeworks.map(({ id }) => id);
      const shared = ids.filter((id) => others.some((other) => hasHomework(other, id)));
      await store.eraseTopics(ids.filter((id) => !shared.includes(id)));
      const homeworks = await homeworksWith(context, [doomed]);
      for (const homework of shared.flatMap((id) => homeworks.get(id) ?? [])) {
        await eraseShareOf(store, schoolClass, homework);
      }
      await store.erase([doomed]);
    }
    const news = `${quoted(name)} is deleted, with its pupils’ hand-ins.`;
    return updateMarkbook(context, await Store.open(sheets), { isRefresh: true, news });
  },
});
