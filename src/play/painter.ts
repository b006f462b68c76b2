// Works out the fewest changes that bring a board up to date.

import type { Marks, Paint, Rows } from "../boards/board";
import { last } from "../games/lists";
import { joined, type Cell } from "../games/text";
import type { Match } from "./match";
import type { Change } from "./workbook";

export interface Picture extends Paint {
  readonly marks?: Marks;
}

export function pictureOf({ game: { board }, state, notes }: Match, directions?: string): Picture {
  const { cells, tables } = board.paint(state);
  const message = joined("\n", board.message(state), ...notes, directions);
  return { cells: { ...cells, [board.messageName]: message }, tables, marks: board.marks?.(state) };
}

/** With nothing known of what the board shows, it is painted in full. */
export function changesFor(wanted: Paint, shown?: Paint): Change[] {
  return [
    ...Object.entries(wanted.tables).flatMap(([table, rows]) => tableChanges(table, rows, shown?.tables[table])),
    ...Object.entries(wanted.cells)
      .filter(([name, value]) => shown?.cells[name] !== value)
      .map(([name, value]): Change => ({ kind: "cell", name, value })),
  ];
}

export const isSameRow = (one: readonly Cell[], other: readonly Cell[] | undefined): boolean =>
  one.length === other?.length && one.every((cell, column) => cell === other[column]);

function tableChanges(table: string, rows: Rows, shown: Rows | undefined): Change[] {
  if (!shown || shown.length > rows.length) {
    // Even an emptied table is checked before it is filled, since its columns may have moved.
    const filling = rows.length > 0 ? tableChanges(table, rows, []) : [];
    return [{ kind: "clear", table }, ...filling];
  }
  const at = rows.findIndex((row, index) => !isSameRow(row, shown[index]));
  if (at < 0) return [];
  // Ctrl+Z or an inserted row disturbs the table's end, so checking the end is enough to notice either.
  return [
    { kind: "check", table, length: shown.length, lastRow: last(shown) },
    ...rowChanges(table, at, rows.slice(at)),
  ];
}

export const rowChanges = (table: string, at: number, rows: Rows): Change[] =>
  rows.length > 0 ? [{ kind: "rows", table, at, rows }] : [];
