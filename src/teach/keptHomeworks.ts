// The homeworks that a teacher's workbook keeps, and their lines on its Homework Set sheet.

import { taskText, type Homework } from "../classroom/homework";
import { homeworksIn, keptRowsOf } from "../classroom/kept";
import type { Rows } from "../core/text";
import { HOMEWORK_SET, HOMEWORKS, homeworkSetLayout, homeworksLayout } from "../log/homeworkLayout";
import type { SchoolClass } from "../markbook/records";
import { throwIf } from "../workbook/survey";
import { rowsFrom, rowWrites, type Write } from "../workbook/writing";
import type { TeachContext } from "./task";

const KEPT = { needs: [homeworksLayout], table: HOMEWORKS };
const LINES = { needs: [homeworkSetLayout], table: HOMEWORK_SET };

const newestFirst = (rows: Rows): Homework[] => homeworksIn(rows).reverse();

/** The other rows stay where they are, so a write that is cut short can lose none of them. */
const emptying = (table: string, rows: Rows, id: string): Write[] =>
  rowWrites(
    table,
    [...rows.entries()].filter(([, row]) => row.includes(id)).map(([place, row]) => [place, row.map(() => "")]),
  );

/** All of them by id, the newest first. They are read again only if a class has one that is not known, such as a co-teacher's. */
export async function homeworksWith(
  { sheets, known, learn }: TeachContext,
  classes: readonly SchoolClass[],
): Promise<Map<string, Homework>> {
  const ids = classes.flatMap(({ homeworks }) => homeworks.map(({ id }) => id));
  const byId = (homeworks: readonly Homework[]) => new Map(homeworks.map((homework) => [homework.id, homework]));
  const before = known().homeworks && byId(known().homeworks ?? []);
  if (before && ids.every((id) => before.has(id))) return before;
  // To ask for the sheet would be to have it made.
  const { own } = await sheets.read();
  const kept = own[homeworksLayout.key] && (await sheets.read(KEPT));
  throwIf(kept?.fault);
  const homeworks = newestFirst(kept?.rows ?? []);
  learn({ homeworks });
  return byId(homeworks);
}

export async function keepHomework({ sheets, learn }: TeachContext, homework: Homework): Promise<void> {
  const { id, title, text, due = "", setOn = "" } = homework;
  const { rows: lines } = await sheets.readToChange({ ...LINES, needs: [homeworkSetLayout, homeworksLayout] });
  const { rows: kept } = await sheets.readToChange(KEPT);
  const before = newestFirst(kept);
  const keeping =
    before[0]?.text === text
      ? []
      : [...rowsFrom(HOMEWORKS, kept.length, keptRowsOf([homework])), ...emptying(HOMEWORKS, kept, id)];
  const place = lines.findIndex((row) => row.includes(id));
  const line = [setOn, title, due, taskText(homework), id];
  await sheets.write([...keeping, ...rowsFrom(HOMEWORK_SET, place < 0 ? lines.length : place, [line])]);
  learn({ homeworks: [homework, ...before.filter((other) => other.id !== id)] });
}

export async function forgetHomework({ sheets, learn }: TeachContext, id: string): Promise<void> {
  const { rows: kept, own } = await sheets.readToChange(KEPT);
  const lines = own[homeworkSetLayout.key] ? (await sheets.readToChange(LINES)).rows : [];
  await sheets.write([...emptying(HOMEWORK_SET, lines, id), ...emptying(HOMEWORKS, kept, id)]);
  learn({ homeworks: newestFirst(kept).filter((other) => other.id !== id) });
}
