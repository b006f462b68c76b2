// Reads inputs and tables through their names.

import { cellAddress } from "../core/address";
import { headerRows, placesOfColumns, type Input, type Table } from "../core/layout";
import { listOf } from "../core/lists";
import type { InputCell } from "../core/settings";
import type { Cell } from "../core/text";
import { headingNameOf } from "./names";
import type { Batch, Later } from "./port";

/** A column of inputs is read past its end, so that too many players are noticed rather than dropped. */
export const LONGEST_INPUT = 250;

export function queueInput(batch: Batch, input: Input): Later<InputCell[]> {
  const heading = headingNameOf(input);
  const cells = batch.cells({
    name: heading ?? input.name,
    rows: heading ? [1, LONGEST_INPUT] : [0, 1],
    columns: [0, 1],
  });
  return () => {
    const { row, column, values } = cells();
    return values.map(([value = ""], index) => ({ value, address: cellAddress(row + index, column) }));
  };
}

/** Where a table's columns lie now; undefined if one has gone. */
export function queueColumns(batch: Batch, table: Table): Later<number[] | undefined> {
  if (headerRows(table) === 0) return () => [...table.columns.keys()];
  const header = batch.cells({ name: table.name, rows: [0, 1] });
  return () => placesOfColumns(header().values.flat(), table);
}

interface Extent {
  /** The number that Excel shows beside the first row beneath the header. */
  readonly firstRow: number;
  /** Down to the last row in use. */
  readonly length: number;
}

export function queueExtent(batch: Batch, name: string): Later<Extent> {
  const header = batch.area({ name });
  const inUse = batch.usedArea({ name, rows: "all" });
  return () => {
    const [{ row }, used] = [header(), inUse()];
    return { firstRow: row + 2, length: used ? Math.max(0, used.row + used.height - row - 1) : 0 };
  };
}

/** Fetches only the cells in use among these rows of a table. Rows above them come back empty, and those below not at all. */
export function queueRows(
  batch: Batch,
  name: string,
  at: number,
  length: number,
  how?: "as shown",
): Later<(readonly Cell[])[]> {
  const place = { name, rows: [at + 1, length] } as const;
  const whole = batch.area(place);
  const inUse = batch.usedCells(place, how);
  return () => {
    const used = inUse();
    if (!used) return [];
    const left = listOf<Cell>(used.column - whole().column, () => "");
    return [...listOf(used.row - whole().row, () => []), ...used.values.map((row) => [...left, ...row])];
  };
}
