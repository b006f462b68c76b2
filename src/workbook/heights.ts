// Gives rows that have just been written the height that their text needs.

import { areaOf } from "../boards/address";
import type { Rows } from "../boards/board";
import { CELL_FONT, heightFor } from "../boards/fit";
import { BOARD_ROWS, ROW_HEIGHT, type Table } from "../boards/layout";
import { lookOf } from "../boards/tones";
import type { Cell } from "../games/text";
import type { Change } from "../play/workbook";
import { blockOf, points, rangeNamed, tableNamed, type Placed } from "./parts";
import { TONE_COLOURS } from "./theme";

/** A response has its symbol before it, and is bold if it has a colour. */
function responseHeight(cell: Cell, width: number): number {
  const { symbol, tone } = lookOf(String(cell));
  return heightFor(`${symbol} ${cell}`, width, { ...CELL_FONT, bold: tone in TONE_COLOURS });
}

function neededHeights({ layout, at, columns }: Placed<Table>, rows: Rows): number[] {
  const widths = layout.widths.slice(areaOf(at).column);
  const heightOf = (cell: Cell, column: number) =>
    columns[column]?.isResponse ? responseHeight(cell, widths[column] ?? 0) : heightFor(cell, widths[column] ?? 0);
  return rows.map((row) => Math.max(...row.map(heightOf)));
}

/** Tables that stand side by side share their rows, so each row gets the height of its tallest cell in any of them. */
export function fitRows(
  context: Excel.RequestContext,
  change: Change & { kind: "rows" },
  batch: readonly Change[],
): void {
  const table = tableNamed(change.table);
  const rowsFrom = (first: number, length: number) =>
    blockOf(rangeNamed(context, table.name), change.at + first + 1, 0, length, 1);
  if (table.layout.isList) return rowsFrom(0, change.rows.length).getEntireRow().format.autofitRows();

  const heights = change.rows.map(() => ROW_HEIGHT);
  for (const other of batch) {
    if (other.kind !== "rows") continue;
    const neighbour = tableNamed(other.table);
    if (neighbour.layout !== table.layout || areaOf(neighbour.at).row !== areaOf(table.at).row) continue;
    neededHeights(neighbour, other.rows).forEach((height, index) => {
      const row = other.at + index - change.at;
      if (height > (heights[row] ?? Infinity)) heights[row] = height;
    });
  }
  let first = 0;
  heights.forEach((height, row) => {
    if (height === heights[row + 1]) return;
    // Setting a height makes Excel lay the sheet out again, so a row that already has it is left alone.
    const isSoAlready = height === ROW_HEIGHT && areaOf(table.at).row + change.at + row + 1 < BOARD_ROWS;
    if (!isSoAlready) rowsFrom(first, row + 1 - first).format.rowHeight = points(height);
    first = row + 1;
  });
}
