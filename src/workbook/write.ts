// Queues changes to the workbook.

import { areaOf } from "../boards/address";
import { heightFor } from "../boards/fit";
import { ROW_HEIGHT, type Column, type Table } from "../boards/layout";
import { lookOf } from "../boards/tones";
import type { Cell } from "../games/text";
import { isSameRow } from "../play/painter";
import type { Change, Written } from "../play/workbook";
import { fitRows } from "./heights";
import { placesOf, type Known } from "./known";
import {
  asEntered,
  blockOf,
  cellNamed,
  points,
  rangeNamed,
  rangeToWrite,
  sheetOf,
  tableNamed,
  widthAt,
  WIDEST_TABLE,
  type Placed,
} from "./parts";
import { queuePlaces, SAVED_KEY } from "./read";
import { MESSAGE_FONT } from "./theme";
import type { Later } from "./trips";

type ChangeOf<Kind> = Change & { kind: Kind };

/** Twice the most rows that any table may have. */
const DEEPEST_TABLE = 200_000;

export function queueChanges(context: Excel.RequestContext, changes: readonly Change[], known: Known): Later<Written> {
  const checks: Later<boolean>[] = [];
  const peeks: Later<Cell>[] = [];
  for (const change of changes) {
    switch (change.kind) {
      case "save":
        context.workbook.settings.add(SAVED_KEY, change.text);
        break;
      case "cell":
        writeCell(context, change, known);
        break;
      case "clear":
        clearTable(context, tableNamed(change.table), known);
        break;
      case "rows":
        writeRows(context, change, known);
        fitRows(context, change, changes);
        break;
      case "check":
        checks.push(queueCheck(context, change, known));
        break;
      case "peek":
        peeks.push(queuePeek(context, change, known));
        break;
      case "visibility":
        sheetOf(context, change.sheet, known).visibility = change.isVisible ? "Visible" : "Hidden";
        break;
      case "activate": {
        const sheet = sheetOf(context, change.sheet, known);
        sheet.activate();
        // Off the button, so that the next click on it changes the selection again.
        sheet.getRange("A1").select();
        break;
      }
    }
  }
  return () => ({ wasIntact: checks.map((held) => held()).every(Boolean), peeked: peeks.map((cell) => cell()) });
}

function writeCell(context: Excel.RequestContext, { name, value }: ChangeOf<"cell">, known: Known): void {
  const part = cellNamed(name);
  const cell = rangeToWrite(context, part, known).getCell(0, 0);
  // Whether an apostrophe shows in a cell formatted as text is unverified, so the two never meet.
  const isTextInput = "accepts" in part && part.accepts === "text";
  if (isTextInput) cell.numberFormat = [["General"]];
  cell.values = [[asEntered(value)]];
  if (isTextInput) cell.numberFormat = [["@"]];
  if (part.label === undefined) {
    const least = part.layout.heights?.[areaOf(part.at).row] ?? ROW_HEIGHT;
    const needed = heightFor(value, widthAt(part.layout, part.at), MESSAGE_FONT);
    cell.format.rowHeight = points(Math.max(least, needed));
  }
}

/** Empties everything beneath a table's header, however long the table was. */
function clearTable(context: Excel.RequestContext, table: Placed<Table>, known: Known): void {
  const header = rangeToWrite(context, table, known).getRow(0);
  const depth = table.fixedRows ?? DEEPEST_TABLE;
  if (table.layout.isList) {
    // Columns that people have added to a list are theirs.
    for (const place of placesOf(known, table)) blockOf(header, 1, place, depth, 1).clear("Contents");
    return;
  }
  if (table.columns.length > 1) {
    header.getResizedRange(depth, 0).getUsedRange(true).format.rowHeight = points(ROW_HEIGHT);
  }
  header
    .getOffsetRange(1, 0)
    .getResizedRange(depth - 1, 0)
    .clear("Contents");
}

/** A null leaves its cell alone, which spares any column that was inserted among ours. */
function spread<T>(row: readonly T[], places: readonly number[]): (T | null)[] {
  const cells = Array<T | null>(Math.max(...places) + 1).fill(null);
  places.forEach((place, column) => (cells[place] = row[column] ?? null));
  return cells;
}

/** A response's symbol is part of its format, so the cell's value stays plain for whoever grades it. */
function formatFor({ numberFormat, isResponse }: Column, cell: Cell | undefined): string | undefined {
  if (!isResponse) return numberFormat;
  const { symbol } = lookOf(String(cell));
  return symbol ? `0;-0;0;"${symbol} "@` : "General";
}

function writeRows(context: Excel.RequestContext, { table: name, at, rows }: ChangeOf<"rows">, known: Known): void {
  const table = tableNamed(name);
  const places = placesOf(known, table);
  const block = blockOf(rangeToWrite(context, table, known), at + 1, 0, rows.length, Math.max(...places) + 1);
  block.values = rows.map((row) => spread(row.map(asEntered), places));
  table.columns.forEach((column, index) => {
    if (!column.numberFormat && !column.isResponse) return;
    block.getColumn(places[index] ?? index).numberFormat = rows.map((row) => [formatFor(column, row[index])]);
  });
}

function queueCheck(context: Excel.RequestContext, check: ChangeOf<"check">, known: Known): Later<boolean> {
  const table = tableNamed(check.table);
  const expected = placesOf(known, table);
  const placesNow = queuePlaces(context, table);
  const end = blockOf(rangeNamed(context, table.name), check.length, 0, 2, WIDEST_TABLE).load("values");
  return () => {
    const places = placesNow();
    if (places) known.places.set(table.name, places);
    const [lastRow = [], nextRow = []] = (end.values as Cell[][]).map((row) => expected.map((at) => row[at] ?? ""));
    const endsRight = !check.lastRow || isSameRow(check.lastRow, lastRow);
    return isSameRow(expected, places ?? expected) && endsRight && nextRow.every((cell) => cell === "");
  };
}

function queuePeek(context: Excel.RequestContext, { table, at }: ChangeOf<"peek">, known: Known): Later<Cell> {
  const [first = 0] = placesOf(known, tableNamed(table));
  const cell = blockOf(rangeNamed(context, table), at + 1, first, 1, 1).load("values");
  return () => (cell.values as Cell[][])[0]?.[0] ?? "";
}
