// Tells a board's output from the notes that people type beneath it, by how its rows look.

import { headerRows, headersOf, type Layout, type Table } from "../core/layout";
import { listOf } from "../core/lists";
import type { Cell, Rows } from "../core/text";
import type { Batch, Later } from "./port";
import { queueColumns } from "./reading";

/** Twice the most rows that any table may have. */
export const DEEPEST_TABLE = 200_000;

/** Output that fills this many rows is taken to go on to the end, since reading it all would be slow. */
const MOST_ROWS_READ = 1100;

const filledIn = (row: readonly Cell[] = []): number => row.filter((cell) => cell !== "").length;

const shapeOf = (row: readonly Cell[]): string => row.map((cell) => cell !== "" && typeof cell).join();

/** How many rows there are, down to the last one that passes the test. */
const lengthTo = (rows: Rows, passes: (row: readonly Cell[], place: number) => boolean): number =>
  rows.map(passes).lastIndexOf(true) + 1;

/**
 * How many rows of a table are output. `rowsOf` gives the cells in a table's own columns, from its first row on.
 * `titles` are the sheets' titles, with which the Report's sections begin.
 */
export function outputLength(
  layout: Layout,
  table: Table,
  rowsOf: (table: Table) => Rows,
  titles: readonly Cell[],
): number {
  const rows = rowsOf(table);
  if (headerRows(table) > 0) return lengthOfRows(rows, table);
  const main = layout.tables.find(headerRows);
  if (!main) return lengthOfSections(rows, titles);

  // A table with no header, beside another, paints its own heading and then a row for each guess in the other.
  const mainRows = rowsOf(main).slice(0, lengthOfRows(rowsOf(main), main));
  const guesses = lengthTo(mainRows, (row) => filledIn(row) > 1);
  const hasRows = guesses === 0 || rows.slice(1, guesses + 1).some(filledIn);
  return mainRows.length > 0 && filledIn(rows[0]) > 0 && hasRows ? guesses + 1 : 0;
}

/** A row of output fills several cells, or has a numbered label, such as "Guess 4", for a turn that is still to come. */
function lengthOfRows(rows: Rows, table: Table): number {
  const label = new RegExp(`^${headersOf(table)[0]}\\W+\\d[\\d,]*( of [\\d,]+)?$`);
  const shapes = new Set<string>();
  let length = 0;
  rows.forEach((row, place) => {
    const isFullEnough = filledIn(row) > (row.some((cell) => typeof cell === "number") ? 1 : 2);
    // Beneath a gap, which an inserted row leaves too, a row must be fuller, and like one above it.
    const isLikeOthers = filledIn(row) > 2 && (length === 0 ? place === 1 : shapes.has(shapeOf(row)));
    const isOutput = place === length ? isFullEnough : isLikeOthers;
    if (!isOutput && !label.test(String(row[0]))) return;
    shapes.add(shapeOf(row));
    length = place + 1;
  });
  return length;
}

/** Two rows of tiles come first. After a gap, only a section's title or a full row of figures goes on with them. */
function lengthOfSections(rows: Rows, titles: readonly Cell[]): number {
  let length = 0;
  rows.forEach((row, place) => {
    const isTile = place < 2 && filledIn(row) > 0;
    const isTitle = titles.includes(row[0] ?? "") && filledIn(rows[place + 1]) > 1;
    // A list's caption may stand alone, but has the list's rows beneath it.
    const isNext = place === length && filledIn(row) > 0 && Math.max(filledIn(row), filledIn(rows[place + 1])) > 1;
    const isAfterInsertedRow = place === length + 1 && filledIn(row) > 2;
    if (isTile || isTitle || isNext || isAfterInsertedRow) length = place + 1;
  });
  return length;
}

/** Reads how many rows of output each table of a board has, by the table's name. */
export function queueOutput(batch: Batch, layout: Layout, all: readonly Layout[]): Later<[string, number][]> {
  const reads = new Map(layout.tables.map((table) => [table, queueOwnCells(batch, table)]));
  const titles = all.map(({ title }) => title);
  return () =>
    layout.tables.map((table) => {
      const length = outputLength(layout, table, (wanted) => reads.get(wanted)?.() ?? [], titles);
      return [table.name, length < MOST_ROWS_READ ? length : DEEPEST_TABLE];
    });
}

function queueOwnCells(batch: Batch, table: Table): Later<Rows> {
  const at = { name: table.name, rows: [headerRows(table), MOST_ROWS_READ] } as const;
  const whole = batch.area(at);
  const inUse = batch.usedCells(at);
  const columns = queueColumns(batch, table);
  return () => {
    const { row, column } = whole();
    const used = inUse();
    const places = columns() ?? [...table.columns.keys()];
    if (!used) return [];
    return listOf(used.row + used.height - row, (down) =>
      places.map((place) => used.values[row + down - used.row]?.[column + place - used.column] ?? ""),
    );
  };
}
