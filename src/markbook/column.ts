// Which cells of a homework's column get a mark. What the teacher has typed there stands.

import { nameKey } from "../classroom/pupilNames";
import type { Cell } from "../core/text";
import { namesakesOn, type ClassSheet } from "./classSheet";
import type { PupilRow } from "./homeworkMarks";
import type { SchoolClass, Written } from "./records";
import { NO_ONE, Register } from "./register";

interface ColumnPlan {
  /** The cells to write, by their rows. */
  readonly cells: ReadonlyMap<number, number | "">;
  /** What Hunch will then have put in the column. */
  readonly written: Written["marks"];
  /** What the teacher has put there, by the key of each pupil's name. */
  readonly overrides: ReadonlyMap<string, Cell>;
}

/** As the pupil was told it: two thirds is 66%, though Excel would show 67%. */
export const markOf = ({ counted }: PupilRow): number | undefined => counted && counted.percent / 100;

/** `marks` are by the key of each pupil's name. A mark that Hunch wrote for a pupil who now has none is taken out. */
export function planColumn(
  schoolClass: SchoolClass,
  sheet: ClassSheet,
  column: number,
  marks: ReadonlyMap<string, number | undefined>,
  before: Written["marks"],
): ColumnPlan {
  const register = new Register([schoolClass]);
  const earlier = before.map(([name, mark]) => {
    const pupil = register.inClass(schoolClass.id, name);
    return { name, mark, key: pupil && pupil !== NO_ONE ? nameKey(pupil.name) : undefined };
  });
  const namesakes = namesakesOn(sheet).map(nameKey);
  const cells = new Map<number, number | "">();
  const nowWritten = new Map<string | undefined, Written["marks"]>();
  const overrides = new Map<string, Cell>();
  for (const { name, row } of sheet.pupils) {
    const key = nameKey(name);
    const content = sheet.contentAt(row, column);
    const isHunchs = content === "" || earlier.some((one) => one.key === key && one.mark === content);
    if (!isHunchs) overrides.set(key, sheet.valueAt(row, column));
    if (!isHunchs || namesakes.includes(key) || !marks.has(key)) continue;
    const mark = marks.get(key);
    if (content !== (mark ?? "")) cells.set(row, mark ?? "");
    nowWritten.set(key, mark === undefined ? [] : [[name, mark]]);
  }
  // The rest are remembered, for when a renamed pupil is known again, or a mark is typed back.
  const others = earlier
    .filter(({ key }) => !nowWritten.has(key))
    .map(({ name, mark }): [string, number] => [name, mark]);
  return { cells, written: [...others, ...[...nowWritten.values()].flat()].sort(), overrides };
}
