// Finds a named part of a board: its description in the layouts, and its cells in the workbook.

import { areaOf } from "../boards/address";
import { anchorOf, BUTTON_LABEL, type Field, type Input, type Layout, type Table } from "../boards/layout";
import { SHEETS } from "../catalog";
import { sum } from "../games/lists";
import type { Cell } from "../games/text";
import type { Known } from "./known";

export type Placed<Part> = Part & { readonly layout: Layout };

/** How far to the right a table is looked at, whatever its name has been stretched to. */
export const WIDEST_TABLE = 60;

const placed = <Part>(partsOf: (layout: Layout) => readonly Part[] | undefined): Placed<Part>[] =>
  SHEETS.flatMap((layout) => (partsOf(layout) ?? []).map((part) => ({ ...part, layout })));

export const TABLES = placed((layout) => layout.tables);

const CELLS = placed<Input | Field>(({ inputs = [], fields = [], button }) => [
  ...inputs,
  ...fields,
  ...(button ? [{ ...button, label: BUTTON_LABEL }] : []),
]);

/** A column with a name of its own can be written as a table of one column. */
const COLUMN_TABLES = TABLES.flatMap((table) =>
  table.columns.flatMap((column) => (column.name ? { ...table, name: column.name, columns: [column] } : [])),
);

function named<Part extends { name: string }>(parts: readonly Part[], name: string): Part {
  const part = parts.find((candidate) => candidate.name === name);
  if (!part) throw new RangeError(`No layout has ${name}.`);
  return part;
}

export const cellNamed = (name: string): Placed<Input | Field> => named(CELLS, name);
export const tableNamed = (name: string): Placed<Table> => named([...TABLES, ...COLUMN_TABLES], name);

export const headersOf = ({ columns }: Table): string[] => columns.map(({ header }) => header);

export const rangeNamed = (context: Excel.RequestContext, name: string): Excel.Range =>
  context.workbook.names.getItem(name).getRange();

/**
 * A named range that is about to be written. No rectangle spans two sheets, so the batch stops here if the name now
 * leads to another sheet, or if it is not known which sheet is ours.
 */
export function rangeToWrite(
  context: Excel.RequestContext,
  { name, layout }: Placed<{ name: string }>,
  { sheets }: Known,
): Excel.Range {
  const range = rangeNamed(context, name);
  range.getBoundingRect(context.workbook.worksheets.getItem(sheets[layout.key]?.id ?? "").getRange("A1"));
  return range;
}

/** The id alone would not do, since a Mac may give a deleted sheet's id to a new one. */
export const sheetOf = (context: Excel.RequestContext, layout: Layout, known: Known): Excel.Worksheet =>
  rangeToWrite(context, { name: anchorOf(layout), layout }, known).worksheet;

/** Counts from a range's first cell. */
export const blockOf = (range: Excel.Range, row: number, column: number, height: number, width: number): Excel.Range =>
  range.getCell(0, 0).getOffsetRange(row, column).getAbsoluteResizedRange(height, width);

/** The width in pixels that the layout gives to the cells at an address. */
export function widthAt({ widths }: Layout, address: string): number {
  const { column, width } = areaOf(address);
  return sum(widths.slice(column, column + width));
}

/** Excel measures in points. */
export const points = (pixels: number): number => pixels * 0.75;

/** The apostrophe keeps Excel from reading text such as =1+1, 007 or TRUE as anything else. */
export const asEntered = (cell: Cell): Cell => (typeof cell === "string" && cell !== "" ? `'${cell}` : cell);
