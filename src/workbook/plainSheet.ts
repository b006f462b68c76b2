// The changes that put rows of styled cells on an empty sheet.

import { WHOLE_SHEET } from "../core/address";
import { ROW_HEIGHT } from "../core/layout";
import { listOf } from "../core/lists";
import type { StyledCell } from "../core/style";
import { heightFor } from "./fit";
import type { Change } from "./port";

export interface PlainSheet {
  readonly widths: readonly number[];
  readonly rows: readonly (readonly StyledCell[])[];
}

/** Styles are long on the wire. Past this many cells the rest go without, so that the sheet takes few round trips. */
const MOST_STYLED = 4500;

/** The values go in as one change, so that a batch which is cut short leaves all of them or none. */
export function plainSheetChanges(sheet: string, { widths, rows }: PlainSheet): Change[] {
  const width = widths.length;
  const block = <T>(height: number, read: (cell: StyledCell) => T | undefined) => ({
    at: { sheet, area: { row: 0, column: 0, height, width } },
    rows: rows.slice(0, height).map((cells) => listOf(width, (at) => (cells[at] && read(cells[at])) ?? null)),
  });
  const rowsAt = (row: number, height: number) => ({ sheet, area: { ...WHOLE_SHEET, row, height } });
  const styled = rows.slice(0, Math.floor(MOST_STYLED / width));
  const heights = styled.map((cells) =>
    Math.max(0, ...cells.map(({ value, style = {} }, column) => heightFor(value, widths[column] ?? 0, style))),
  );
  return [
    { kind: "values", ...block(rows.length, ({ value }) => value) },
    { kind: "number formats", ...block(rows.length, ({ numberFormat }) => numberFormat) },
    { kind: "styles", ...block(styled.length, ({ style }) => style) },
    ...widthChanges(sheet, widths),
    { kind: "height", at: rowsAt(0, rows.length), pixels: ROW_HEIGHT },
    ...heights.flatMap((pixels, row): Change[] =>
      pixels > ROW_HEIGHT ? [{ kind: "height", at: rowsAt(row, 1), pixels }] : [],
    ),
  ];
}

/** Neighbours of the same width share a change. */
function widthChanges(sheet: string, widths: readonly number[]): Change[] {
  const starts = [...widths.keys()].filter((column) => widths[column] !== widths[column - 1]);
  return starts.map((column, index) => ({
    kind: "column",
    at: { sheet, area: { ...WHOLE_SHEET, column, width: (starts[index + 1] ?? widths.length) - column } },
    pixels: widths[column] ?? 0,
  }));
}
