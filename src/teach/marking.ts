// Works out marks from a store's records, and writes them to the classes' sheets.

import type { Homework } from "../classroom/homework";
import type { Choice } from "../markbook/choice";
import { hasHomework, idsToWrite, withHomework } from "../markbook/classes";
import { markHomework, type HomeworkMarks } from "../markbook/homeworkMarks";
import type { SchoolClass } from "../markbook/records";
import type { Sheets } from "../workbook/sheets";
import { teachersSheet } from "../workbook/teachersSheets";
import { canBeWritten, nameOfSheet, openClass, writeClass, type OpenClass } from "./classSheets";
import type { Store } from "./store";

/** The homework's records must be loaded. */
export const marksIn = (store: Store, homework: Homework, classes: readonly SchoolClass[]): HomeworkMarks =>
  markHomework(
    homework,
    store.all("hand-in", homework.id),
    store.decisionsOn(homework.id),
    classes.filter((schoolClass) => hasHomework(schoolClass, homework.id)),
  );

/** The chosen class, those that have marks to be written, and those that share such a homework, whose pupils may have done it. */
export async function openClasses(
  sheets: Sheets,
  store: Store,
  { classId, homeworkId = "" }: Choice,
  isAskedFor: boolean,
): Promise<OpenClass[]> {
  const classes = store.classes();
  const withSheets = classes.filter((one) => teachersSheet(store.survey, nameOfSheet(one)));
  const ids = [homeworkId, ...withSheets.flatMap(idsToWrite)];
  const opened: OpenClass[] = [];
  for (const one of classes) {
    const isNeeded = one.id === classId || ids.some((id) => hasHomework(one, id));
    if (!isNeeded) continue;
    const open = await openClass(sheets, store.survey, one);
    // A column that the teacher deleted comes back only if they ask for its homework.
    const asked = open.schoolClass.homeworks.find(({ id }) => isAskedFor && one.id === classId && id === homeworkId);
    const isToComeBack = asked !== undefined && !open.cells?.columns.has(asked.id);
    opened.push(isToComeBack ? { ...open, schoolClass: withHomework(open.schoolClass, asked) } : open);
  }
  return opened;
}

/** Every class, as its sheet has it if that was opened. */
export const latestClasses = (store: Store, opened: readonly OpenClass[]): SchoolClass[] =>
  store.classes().map((kept) => opened.find(({ schoolClass }) => schoolClass.id === kept.id)?.schoolClass ?? kept);

/** Marks the `shown` homeworks and any that a sheet is waiting for. `hasNewMarks` says whether a sheet's marks changed. */
export async function markAndWrite(
  store: Store,
  opened: readonly OpenClass[],
  shown: readonly Homework[],
  all: ReadonlyMap<string, Homework>,
): Promise<{ marked: ReadonlyMap<string, HomeworkMarks>; hasNewMarks: boolean }> {
  const writable = store.survey.isReadOnly ? [] : opened.filter(canBeWritten);
  const waiting = writable.flatMap(({ schoolClass }) => idsToWrite(schoolClass)).flatMap((id) => all.get(id) ?? []);
  const homeworks = [...new Set([...waiting, ...shown])];
  await store.load(homeworks.map(({ id }) => id));
  const classes = latestClasses(store, opened);
  const marked = new Map(homeworks.map((homework) => [homework.id, marksIn(store, homework, classes)]));
  let hasNewMarks = false;
  for (const open of writable) {
    if (await writeClass(store, open, marked)) hasNewMarks = true;
  }
  return { marked, hasNewMarks };
}
