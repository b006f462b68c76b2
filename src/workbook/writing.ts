// Writes to Hunch's sheets through their names: the fewest writes that bring a board up to date, and their changes.

import { areaOf } from "../core/address";
import { BOARD_ROWS, headerRows, isList, ROW_HEIGHT } from "../core/layout";
import type { Field, Input, Layout, Paint, PaintedRows, Table } from "../core/layout";
import { isSame, listOf, sum } from "../core/lists";
import { COLOURS, type Style, type StyledCell } from "../core/style";
import type { Cell } from "../core/text";
import { heightFor, withWholeWords } from "./fit";
import { DEEPEST_TABLE } from "./output";
import type { Change } from "./port";

/** Every write can safely be made twice, since a failed batch may have been applied in part or in full. */
export type Write =
  | { readonly kind: "setting"; readonly key: string; readonly text: string }
  | { readonly kind: "cell"; readonly name: string; readonly cell: Cell | StyledCell }
  | { readonly kind: "clear"; readonly name: string }
  | RowsWrite
  /** Changes nothing, but tells whether the table still ends with these rows. */
  | { readonly kind: "check"; readonly name: string; readonly at: number; readonly rows: PaintedRows }
  | { readonly kind: "visibility"; readonly layout: Layout; readonly isVisible: boolean }
  /** Gives an input another drop-down. If Excel refuses this or "activate", the rest is written without them. */
  | { readonly kind: "choices"; readonly name: string; readonly choices: readonly string[] }
  /** For cells that no layout describes. */
  | { readonly kind: "change"; readonly change: Change }
  /** Brings a sheet into view. */
  | { readonly kind: "activate"; readonly layout: Layout };

/** A null leaves its cell alone. */
export interface RowsWrite {
  readonly kind: "rows";
  readonly name: string;
  readonly at: number;
  readonly rows: readonly (readonly (Cell | StyledCell | null)[])[];
}

/** Ctrl+Z or an inserted row disturbs what was written last, so checking a long table's end is enough. */
const MOST_ROWS_CHECKED = 100;

/** Even this many of the longest rows fit in one request. */
const MOST_ROWS_WRITTEN = 200;

export const asWrite = (change: Change): Write => ({ kind: "change", change });

export const asStyledCell = (cell: Cell | StyledCell): StyledCell =>
  typeof cell === "object" ? cell : { value: cell };

/** With nothing known of what the sheet shows, it is painted in full. */
export const writesFor = (wanted: Paint, shown?: Paint): Write[] => [
  ...Object.entries(wanted.tables).flatMap(([name, rows]) => tableWrites(name, rows, shown?.tables[name])),
  ...Object.entries(wanted.cells)
    .filter(([name, cell]) => !isSame(shown?.cells[name], cell))
    .map(([name, cell]): Write => ({ kind: "cell", name, cell })),
];

function tableWrites(name: string, rows: PaintedRows, shown: PaintedRows | undefined): Write[] {
  if (!shown || shown.length > rows.length) {
    // Even an emptied table is checked before it is filled, since its columns may have moved.
    return [{ kind: "clear", name }, ...tableWrites(name, rows, [])];
  }
  const changed = [...rows.entries()].filter(([place, row]) => !isSame(row, shown[place]));
  return changed.length > 0 ? [checkOf(name, shown), ...rowWrites(name, changed)] : [];
}

function checkOf(name: string, shown: PaintedRows): Write {
  const at = Math.max(0, shown.length - MOST_ROWS_CHECKED);
  return { kind: "check", name, at, rows: shown.slice(at) };
}

/** Tells whether the rows that were painted are still where they were put. */
export const checksFor = ({ tables }: Paint): Write[] =>
  Object.entries(tables).flatMap(([name, rows]) => (rows.length > 0 ? checkOf(name, rows) : []));

/** Takes rows with their places, in rising order, and writes each run of neighbours as one block. */
export function rowWrites(name: string, placed: Iterable<readonly [number, RowsWrite["rows"][number]]>): RowsWrite[] {
  const runs: { at: number; rows: RowsWrite["rows"][number][] }[] = [];
  for (const [at, row] of placed) {
    const run = runs[runs.length - 1];
    if (run && run.at + run.rows.length === at && run.rows.length < MOST_ROWS_WRITTEN) run.rows.push(row);
    else runs.push({ at, rows: [row] });
  }
  return runs.map((run) => ({ kind: "rows", name, ...run }));
}

export const rowsFrom = (name: string, at: number, rows: RowsWrite["rows"]): RowsWrite[] =>
  rowWrites(
    name,
    rows.map((row, index) => [at + index, row]),
  );

export function cellChanges(layout: Layout, named: Field & Input, cell: Cell | StyledCell): Change[] {
  const { value, style } = asStyledCell(cell);
  const at = { name: named.name, rows: [0, 1], columns: [0, 1] } as const;
  const changes: Change[] = [{ kind: "values", at, rows: [[value]] }];
  if (style) changes.push({ kind: "styles", at, rows: [[style]] });
  if (named.font) {
    const { row, column, height, width } = areaOf(named.at);
    const [first = ROW_HEIGHT, ...others] = layout.heights?.slice(row, row + height) ?? [];
    const needed = heightFor(value, sum(layout.widths.slice(column, column + width)), named.font);
    changes.push({ kind: "height", at, pixels: Math.max(first, needed - sum(others)) });
  }
  // Text goes in after an apostrophe, which may show in a cell formatted as text. So that format is put on afterwards.
  const format = (code: string): Change => ({ kind: "number formats", at, rows: [[code]] });
  return named.isText ? [format("General"), ...changes, format("@")] : changes;
}

/** Empties a whole list, or the `length` rows of output on a board. `places` are those of the table's columns. */
export function clearChanges(layout: Layout, table: Table, places: readonly number[], length = 0): Change[] {
  const { name } = table;
  const rows = [headerRows(table), isList(layout) ? DEEPEST_TABLE : length] as const;
  if (rows[1] === 0) return [];
  const what = isList(layout) ? "contents" : "contents and formats";
  // Columns that people have inserted among ours are theirs.
  const clearing = places.map((place): Change => ({ kind: "clear", at: { name, rows, columns: [place, 1] }, what }));
  const mayHaveGrown = !isList(layout) && headerRows(table) > 0 && table.style?.fit !== "shrink";
  if (!mayHaveGrown) return clearing;
  return [
    { kind: "height", at: { name, rows: [0, length + 1] }, pixels: ROW_HEIGHT, isForUsedRows: true },
    ...clearing,
  ];
}

const widthOf = ({ widths }: Layout, table: Table, column: number): number =>
  widths[areaOf(table.at).column + column] ?? 0;

function styleOf(layout: Layout, table: Table, cell: Cell | StyledCell | null, column: number): Style {
  const { value, style: own } = asStyledCell(cell ?? "");
  // There is always a fill, since a style is laid over what the cell had.
  const style: Style = { fit: "wrap", fill: COLOURS.paper, ...table.style, ...table.columns[column]?.style, ...own };
  return withWholeWords(value, widthOf(layout, table, column), style);
}

export function rowsChanges(layout: Layout, table: Table, places: readonly number[], write: RowsWrite): Change[] {
  const width = Math.max(...places) + 1;
  const at = {
    name: table.name,
    rows: [write.at + headerRows(table), write.rows.length],
    columns: [0, width],
  } as const;
  // The nulls spare any column that was inserted among ours.
  const spread = <T>(read: (cell: StyledCell, column: number) => T | undefined) =>
    write.rows.map((row) => {
      const cells = listOf<T | null>(width, () => null);
      row.forEach((cell, column) => {
        if (cell !== null) cells[places[column] ?? column] = read(asStyledCell(cell), column) ?? null;
      });
      return cells;
    });
  const changes: Change[] = [{ kind: "values", at, rows: spread(({ value }) => value) }];
  const formatting = (rows: (string | null)[][]): Change[] =>
    rows.flat().some(Boolean) ? [{ kind: "number formats", at, rows }] : [];
  const isText = (column: number) => table.columns[column]?.isText;
  changes.unshift(...formatting(spread((_, column) => (isText(column) ? "General" : undefined))));
  changes.push(
    ...formatting(
      spread((cell, column) => (isText(column) ? "@" : (cell.numberFormat ?? table.columns[column]?.numberFormat))),
    ),
  );
  // A list's columns are styled once, as a whole.
  if (isList(layout)) return [...changes, { kind: "height", at }];
  return [...changes, { kind: "styles", at, rows: spread((cell, column) => styleOf(layout, table, cell, column)) }];
}

const topOf = (table: Table): number => areaOf(table.at).row + headerRows(table);

/** Tables that stand side by side share their rows, so each row gets the height of its tallest cell in any of them. */
export function heightChanges(layout: Layout, table: Table, write: RowsWrite, others: readonly Write[]): Change[] {
  const top = topOf(table);
  const heights = write.rows.map(() => ROW_HEIGHT);
  for (const other of others) {
    const neighbour = other.kind === "rows" && layout.tables.find(({ name }) => name === other.name);
    if (!neighbour) continue;
    heights.forEach((height, index) => {
      const row = other.rows[top + write.at + index - topOf(neighbour) - other.at] ?? [];
      heights[index] = Math.max(height, ...row.map((cell, column) => cellHeight(layout, neighbour, cell, column)));
    });
  }
  const changes: Change[] = [];
  let first = 0;
  heights.forEach((pixels, index) => {
    if (pixels === heights[index + 1]) return;
    // Setting a height makes Excel lay the sheet out again, so a row that already has it is left alone.
    const isSoAlready = pixels === ROW_HEIGHT && top + write.at + index < BOARD_ROWS && headerRows(table) > 0;
    const rows = [write.at + first + headerRows(table), index + 1 - first] as const;
    if (!isSoAlready) changes.push({ kind: "height", at: { name: table.name, rows }, pixels });
    first = index + 1;
  });
  return changes;
}

function cellHeight(layout: Layout, table: Table, cell: Cell | StyledCell | null, column: number): number {
  const { value, numberFormat } = asStyledCell(cell ?? "");
  // A response's format puts a symbol before it.
  const shown = numberFormat && typeof value === "string" ? `✓ ${value}` : value;
  return heightFor(shown, widthOf(layout, table, column), styleOf(layout, table, cell, column));
}
