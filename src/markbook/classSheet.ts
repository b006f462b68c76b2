// Reads a class's sheet as the teacher has left it: sorted, added to, or with rows and columns put in.

import { nameKey } from "../classroom/pupilNames";
import { groupBy, isSame } from "../core/lists";
import { fold, tidy, type Cell, type Rows } from "../core/text";
import { withMarksToWrite, withPupils } from "./classes";
import type { SchoolClass } from "./records";

/** A row too thin to see holds these, and each homework's id, so a column is known under any title and in any place. */
export const COLUMN_IDS = { pupil: "Hunch_Pupil", average: "Hunch_Average", missing: "Hunch_Missing" } as const;

export const ROW_LABELS = { summary: "Class", due: "Due", header: "Pupil" } as const;

/** A smaller number in the row of due dates is no date. This is 1 January 2000. */
const EARLIEST_DUE = 36_526;

export interface ClassSheet {
  readonly rows: Readonly<Record<keyof typeof ROW_LABELS | "ids", number>>;
  /** By a homework's id, or one of `COLUMN_IDS`. */
  readonly columns: ReadonlyMap<string, number>;
  /** The first column to the right of all that it holds. */
  readonly width: number;
  readonly pupils: readonly { readonly name: string; readonly row: number }[];
  valueAt(row: number, column: number): Cell;
  /** A cell's formula, if it has one, and otherwise its value. */
  contentAt(row: number, column: number): Cell;
}

/** The cells are those from A1. Undefined if the rows above the pupils were deleted, or sorted in among them. */
export function readClassSheet(values: Rows, formulas: Rows, { pupils }: SchoolClass): ClassSheet | undefined {
  const ids = values.findIndex((cells) => cells.includes(COLUMN_IDS.pupil));
  const idCells = values[ids] ?? [];
  const names = values.map((cells) => tidy(cells[idCells.indexOf(COLUMN_IDS.pupil)]));
  // A teacher may have reworded a label, and then its row is taken to be where it was put.
  const rowOf = (label: string, usual: number) => {
    const isOnItsSide = (row: number) => (usual < ids ? row < ids : row > ids);
    const found = names.findIndex((name, row) => isOnItsSide(row) && fold(name) === fold(label));
    return found < 0 ? usual : found;
  };
  const rows = {
    summary: rowOf(ROW_LABELS.summary, ids - 2),
    due: rowOf(ROW_LABELS.due, ids - 1),
    ids,
    header: rowOf(ROW_LABELS.header, ids + 2),
  };
  const known = new Set(pupils.map(nameKey));
  const hasPupilInHead = names.slice(rows.summary, rows.header + 1).some((name) => isPupil(name, known));
  if (ids < 0 || rows.summary < 0 || rows.summary >= rows.due || hasPupilInHead) return undefined;
  return {
    rows,
    // Of a column and its copy, the first stands.
    columns: new Map(idCells.filter(Boolean).map((id) => [String(id), idCells.indexOf(id)])),
    width: Math.max(...values.map(({ length }) => length)),
    pupils: names.flatMap((name, row) => (row > rows.header && name !== "" ? { name, row } : [])),
    valueAt: (row, column) => values[row]?.[column] ?? "",
    contentAt: (row, column) => formulas[row]?.[column] ?? "",
  };
}

const isPupil = (name: string, known: ReadonlySet<string>): boolean =>
  known.has(nameKey(name)) && !Object.values<string>(ROW_LABELS).includes(name);

/** Names that two rows share. Those rows get no marks, since a mark could be either's. */
export const namesakesOn = ({ pupils }: ClassSheet): string[] =>
  groupBy(pupils, ({ name }) => nameKey(name)).flatMap(([, second]) => second?.name ?? []);

const dayIn = (cell: Cell): number | undefined =>
  typeof cell === "number" && cell >= EARLIEST_DUE ? Math.floor(cell) : undefined;

export function isDueUnread(sheet: ClassSheet, homeworkId: string): boolean {
  const cell = sheet.valueAt(sheet.rows.due, sheet.columns.get(homeworkId) ?? -1);
  return cell !== "" && dayIn(cell) === undefined;
}

/** The class as its sheet now has it. The sheet has the last word on who is in it, and on when homework is due. */
export function asOnSheet(before: SchoolClass, sheet: ClassSheet): SchoolClass {
  const homeworks = before.homeworks.map((set) => {
    const column = sheet.columns.get(set.id);
    if (column === undefined || set.toWrite === "due date and marks") return set;
    const due = dayIn(sheet.valueAt(sheet.rows.due, column));
    return due === set.due ? set : { ...set, due, toWrite: "marks" as const };
  });
  const names = sheet.pupils.map(({ name }) => name);
  const after = withPupils({ ...before, homeworks }, names);
  const hasSamePupils = isSame(before.pupils.map(nameKey).sort(), names.map(nameKey).sort());
  return hasSamePupils ? after : withMarksToWrite(after, (id) => sheet.columns.has(id));
}
