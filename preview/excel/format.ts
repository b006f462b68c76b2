// Excel.RangeFormat, with its font, fill and borders.

import { SetWorksheetColWidthMutation } from "@univerjs/preset-sheets-core";
import {
  BorderStyleTypes,
  BorderType,
  HorizontalAlign,
  VerticalAlign,
  WrapStrategy,
  type IStyleData,
} from "@univerjs/presets";
import { heightOf, onSheet, ROWS } from "./cells";
import type { Place } from "./range";
import { mayWrite } from "./refusals";

const ACROSS = { Left: HorizontalAlign.LEFT, Center: HorizontalAlign.CENTER, Right: HorizontalAlign.RIGHT };
const DOWN = { Top: VerticalAlign.TOP, Center: VerticalAlign.MIDDLE, Bottom: VerticalAlign.BOTTOM };
const EDGES = {
  EdgeTop: BorderType.TOP,
  EdgeBottom: BorderType.BOTTOM,
  EdgeLeft: BorderType.LEFT,
  EdgeRight: BorderType.RIGHT,
  InsideHorizontal: BorderType.HORIZONTAL,
};

const pixels = (points: number): number => Math.round(points / 0.75);

/** An object whose properties can only be set, each through its function. */
export const settable = (setters: Record<string, (value: never) => unknown>, others: object = {}): object =>
  Object.defineProperties(others, Object.fromEntries(Object.entries(setters).map(([name, set]) => [name, { set }])));

export function formatObject({ host, sheet, area }: Place): object {
  const cells = () => mayWrite(host, sheet) && onSheet(sheet, area);

  function style(patch: IStyleData): void {
    mayWrite(host, sheet);
    if (heightOf(area) < ROWS) return void onSheet(sheet, area)?.setValue({ s: patch });
    for (let column = area.startColumn; column <= area.endColumn; column++) {
      sheet.setColumnDefaultStyle(column, { ...(sheet.getColumnDefaultStyle(column) as IStyleData), ...patch });
    }
  }

  const border = (edge: keyof typeof EDGES) => {
    const draw = (colour: string) => cells()?.setBorder(EDGES[edge], BorderStyleTypes.THIN, colour);
    return settable({ Style: () => draw("#000000"), Color: draw });
  };

  return settable(
    {
      HorizontalAlignment: (across: keyof typeof ACROSS) => style({ ht: ACROSS[across] }),
      VerticalAlignment: (down: keyof typeof DOWN) => style({ vt: DOWN[down] }),
      WrapText: (wraps: boolean) => style({ tb: wraps ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW }),
      ShrinkToFit: (shrinks: boolean) => style({ stf: shrinks ? 1 : 0 }),
      ColumnWidth: (width: number) =>
        // The engine's usual way would measure every row of the sheet again.
        host.engine.syncExecuteCommand(SetWorksheetColWidthMutation.id, {
          unitId: host.book.getId(),
          subUnitId: sheet.getSheetId(),
          ranges: [cells()?.getRange()],
          colWidth: pixels(width),
        }),
      RowHeight(height: number) {
        const rows = cells();
        if (rows) sheet.setRowHeightsForced(rows.getRow(), rows.getHeight(), pixels(height));
      },
    },
    {
      Fill: settable({ Color: (rgb: string) => style({ bg: { rgb } }) }),
      Font: settable({
        Color: (rgb: string) => style({ cl: { rgb } }),
        Size: (fs: number) => style({ fs }),
        Bold: (isBold: boolean) => style({ bl: isBold ? 1 : 0 }),
      }),
      Borders: { GetItem: border },
      // The engine fits a row by itself whenever its cells change.
      AutofitRows: () => void cells(),
    },
  );
}
