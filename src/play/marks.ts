// Ticks rows of a list that people may have sorted, or inserted rows in, since the game began.

import type { Marks } from "../boards/board";
import { fold, tidy, type Cell } from "../games/text";
import { rowChanges } from "./painter";
import { readToChange, type Change, type Workbook } from "./workbook";

const TICK = "x";

const isKey = (cell: Cell | undefined, key: string): boolean => fold(tidy(cell)) === fold(key);

/** Those that the list is not yet known to have. */
export function marksDue(wanted: Marks, shown: Marks | undefined): Marks {
  const afresh = wanted.afresh && !shown?.afresh;
  const rows = wanted.rows.filter(({ at }) => afresh || !shown?.rows.some((row) => row.at === at));
  return { ...wanted, afresh, rows };
}

/** A guess has one round trip, so each row is ticked where it was, after a peek at what is there now. */
export const markChanges = ({ table, column, afresh, rows }: Marks): Change[] => [
  ...(afresh ? [{ kind: "clear", table: column } as const] : []),
  ...rows.flatMap(({ at }) => [table, column].map((name): Change => ({ kind: "peek", table: name, at }))),
  ...rows.flatMap(({ at }) => rowChanges(column, at, [[TICK]])),
];

/** Takes back any tick that landed on another row, and puts it where its own row has gone. */
export async function mendMarks(workbook: Workbook, marks: Marks, peeked: readonly Cell[]): Promise<void> {
  const { table, column } = marks;
  const strays = marks.rows.flatMap((row, index) => {
    const [key, earlierTick = ""] = peeked.slice(2 * index);
    return isKey(key, row.key) ? [] : { ...row, earlierTick };
  });
  if (strays.length === 0) return;
  const { rows } = await readToChange(workbook, table);
  const places = strays.map(({ key }) => rows.findIndex(([first]) => isKey(first, key)));
  await workbook.write([
    ...strays.flatMap(({ at, earlierTick }) => rowChanges(column, at, [[earlierTick]])),
    ...places.filter((at) => at >= 0).flatMap((at) => rowChanges(column, at, [[TICK]])),
  ]);
}
