// Finds a class's sheet, reads it, and writes its marks.

import { nameKey } from "../classroom/pupilNames";
import { listOf } from "../core/lists";
import type { Rows } from "../core/text";
import { asOnSheet, readClassSheet, type ClassSheet } from "../markbook/classSheet";
import { markOf, planColumn } from "../markbook/column";
import type { HomeworkMarks } from "../markbook/homeworkMarks";
import type { SchoolClass, Written } from "../markbook/records";
import { LONGEST_TITLE } from "../workbook/newNames";
import type { Cells, Outline, Sheet } from "../workbook/port";
import type { Sheets } from "../workbook/sheets";
import { throwIf } from "../workbook/survey";
import { clearFilters, TEACHERS, teachersSheet } from "../workbook/teachersSheets";
import { asWrite } from "../workbook/writing";
import { frameChanges, hasTotalAmongMarks, valueChanges, withNewColumns } from "./classChanges";
import type { Store } from "./store";
import type { MarkbookView } from "./task";

/** Well past the limits on pupils and homeworks. A stray cell beyond this is not fetched. */
const SEEN = { row: 0, column: 0, height: 1000, width: 400 };

export const nameOfSheet = ({ id }: Pick<SchoolClass, "id">): string => `${TEACHERS}Class${id}`;

export interface OpenClass {
  /** As its sheet has it, if that could be read. */
  readonly schoolClass: SchoolClass;
  /** Missing if it was deleted. */
  readonly sheet?: Sheet;
  /** Missing too if its head is damaged. */
  readonly cells?: ClassSheet;
}

/** The cells in use, as rows from A1. */
export const fromA1 = (used: Cells | undefined, rows: Rows = used?.values ?? []): Rows => [
  ...listOf(used?.row ?? 0, () => []),
  ...rows.map((cells) => [...listOf(used?.column ?? 0, () => ""), ...cells]),
];

export async function openClass(sheets: Sheets, outline: Outline, kept: SchoolClass): Promise<OpenClass> {
  const name = nameOfSheet(kept);
  const sheet = teachersSheet(outline, name);
  if (!sheet) return { schoolClass: kept };
  await clearFilters(sheets, sheet);
  const { used, isShadowed } = await sheets.workbook.send((batch) => {
    const cells = batch.usedCells({ sheet: sheet.id, area: SEEN }, "with formulas");
    const shadowed = batch.isShadowed(name);
    return () => ({ used: cells(), isShadowed: shadowed() });
  });
  // While a copy of the sheet is in view, its name may mean the copy, which is the teacher's own.
  if (isShadowed) throwIf({ kind: "shadowed", name });
  const cells = readClassSheet(fromA1(used), fromA1(used, used?.formulas), kept);
  // A name that was cut to fit its tab stays whole.
  const isCut = kept.name.length > LONGEST_TITLE && kept.name.startsWith(sheet.title);
  const schoolClass = { ...(cells ? asOnSheet(kept, cells) : kept), name: isCut ? kept.name : sheet.title };
  return { schoolClass, sheet, cells };
}

export function problemWith({ schoolClass, sheet, cells }: OpenClass): MarkbookView["problem"] {
  if (!sheet) return "gone";
  if (!cells) return "damaged";
  if (sheet.isProtected) return "protected";
  return hasTotalAmongMarks(withNewColumns(cells, schoolClass), schoolClass) ? "total among marks" : undefined;
}

export const canBeWritten = (open: OpenClass): open is Required<OpenClass> => problemWith(open) === undefined;

const writtenIn = (store: Store, homeworkId: string, { id }: SchoolClass): Written["marks"] =>
  store.all("written", homeworkId).find(({ classId }) => classId === id)?.marks ?? [];

/** What the teacher has put in a homework's column, by the key of each pupil's name. */
export function overridesIn(store: Store, { schoolClass, cells }: OpenClass, homeworkId: string) {
  const column = cells?.columns.get(homeworkId);
  if (!cells || column === undefined) return undefined;
  return planColumn(schoolClass, cells, column, new Map(), writtenIn(store, homeworkId, schoolClass)).overrides;
}

/** Brings a sheet up to date with these marks, and says whether any of them changed. */
export async function writeClass(
  store: Store,
  { schoolClass, sheet, cells: before }: Required<OpenClass>,
  marked: ReadonlyMap<string, HomeworkMarks>,
): Promise<boolean> {
  const classId = schoolClass.id;
  const cells = withNewColumns(before, schoolClass);
  const plans = schoolClass.homeworks.flatMap(({ id: homeworkId, toWrite }) => {
    const column = cells.columns.get(homeworkId);
    const rows = marked.get(homeworkId)?.rows.filter(({ pupil }) => pupil.classId === classId);
    if (column === undefined || !rows) return [];
    // Only a change that Hunch knows of takes a mark away. Hand-ins that have gone from the hidden sheet do not.
    const mayTakeAway = toWrite !== undefined;
    const rowsToWrite = rows.filter(({ counted, isInDoubt }) => counted !== undefined || (mayTakeAway && !isInDoubt));
    const marks = new Map(rowsToWrite.map((row) => [nameKey(row.pupil.name), markOf(row)]));
    const earlier = writtenIn(store, homeworkId, schoolClass);
    return { homeworkId, column, earlier, ...planColumn(schoolClass, cells, column, marks, earlier) };
  });
  const record = (homeworkId: string, marks: Written["marks"]): Written => ({
    kind: "written",
    homeworkId,
    classId,
    marks,
  });
  const changed = plans.filter((plan) => plan.cells.size > 0);
  const changes = [
    ...frameChanges(sheet.id, cells, schoolClass, (id) => marked.get(id)?.homework.title ?? ""),
    ...changed.flatMap((plan) => valueChanges(sheet.id, plan.column, plan.cells)),
  ];

  // Until the cells are known to be written, they may hold the old marks or the new.
  const oldAndNew = changed.map(({ homeworkId, earlier, written }) => record(homeworkId, [...earlier, ...written]));
  const newAlone = plans
    .filter(({ earlier, written }) => earlier.length + written.length > 0)
    .map(({ homeworkId, written }) => record(homeworkId, written));
  const upToDate = { ...schoolClass, homeworks: schoolClass.homeworks.map((set) => ({ ...set, toWrite: undefined })) };
  await store.save(oldAndNew, ...changes.map(asWrite), newAlone, [upToDate]);
  return changed.length > 0;
}

/** Empties what Hunch put in a homework's column. If the teacher has typed there, that stays, under its title. */
export async function clearColumn(sheets: Sheets, store: Store, open: OpenClass, homeworkId: string): Promise<void> {
  const { schoolClass, sheet, cells } = open;
  const column = cells?.columns.get(homeworkId);
  if (!sheet || !cells || column === undefined) return;
  const noMarks = new Map(cells.pupils.map(({ name }) => [nameKey(name), undefined]));
  const plan = planColumn(schoolClass, cells, column, noMarks, writtenIn(store, homeworkId, schoolClass));
  const head = plan.overrides.size > 0 ? [cells.rows.ids] : Object.values(cells.rows);
  await sheets.change(valueChanges(sheet.id, column, [...plan.cells, ...head.map((row) => [row, ""] as const)]));
}
