// Excel.RangeFormat, and the format of a cell as setCellProperties takes it.

import { SetWorksheetColWidthMutation } from "@univerjs/preset-sheets-core";
import { BorderStyleTypes, HorizontalAlign, VerticalAlign, WrapStrategy, type IStyleData } from "@univerjs/presets";
import { heightOf, ROWS, withRoom, type Place } from "./cells";
import { checkLimit, mayWrite } from "./refusals";

const ACROSS = { Left: HorizontalAlign.LEFT, Center: HorizontalAlign.CENTER, Right: HorizontalAlign.RIGHT };
const DOWN = { Top: VerticalAlign.TOP, Center: VerticalAlign.MIDDLE, Bottom: VerticalAlign.BOTTOM };
const WEIGHTS = { Thin: BorderStyleTypes.THIN, Thick: BorderStyleTypes.THICK };
const INDENT = 9;

export interface CellFormat {
  readonly horizontalAlignment: keyof typeof ACROSS;
  readonly verticalAlignment: keyof typeof DOWN;
  readonly wrapText: boolean;
  readonly shrinkToFit: boolean;
  readonly indentLevel?: number;
  readonly font: { readonly name: string; readonly size: number; readonly bold: boolean; readonly color: string };
  readonly fill?: { readonly color: string };
  readonly borders?: Record<string, { readonly color: string; readonly weight: keyof typeof WEIGHTS }>;
}

export function styleOf({ font, fill, borders, indentLevel, ...format }: CellFormat): IStyleData {
  const sides = Object.entries(borders ?? {}).map(
    ([side, { color, weight }]) => [side.charAt(0), { s: WEIGHTS[weight], cl: { rgb: color } }] as const,
  );
  return {
    ht: ACROSS[format.horizontalAlignment],
    vt: DOWN[format.verticalAlignment],
    tb: format.wrapText ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW,
    stf: format.shrinkToFit ? 1 : 0,
    ff: font.name,
    fs: font.size,
    bl: font.bold ? 1 : 0,
    cl: { rgb: font.color },
    ...(indentLevel && { pd: { l: INDENT * indentLevel } }),
    ...(fill && { bg: { rgb: fill.color } }),
    ...(borders && { bd: Object.fromEntries(sides) }),
  };
}

const pixels = (points: number): number => Math.round(points / 0.75);

/** An object whose properties can only be set, each through its function. */
export const settable = (setters: Record<string, (value: never) => unknown>, others: object = {}): object =>
  Object.defineProperties(others, Object.fromEntries(Object.entries(setters).map(([name, set]) => [name, { set }])));

export function formatObject({ host, sheet, area }: Place): object {
  const cells = () => mayWrite(host, sheet) && withRoom(sheet, area);

  function style(patch: IStyleData): void {
    const range = cells();
    if (heightOf(area) < ROWS) return void range.setValue({ s: patch });
    for (let column = area.startColumn; column <= area.endColumn; column++) {
      sheet.setColumnDefaultStyle(column, { ...(sheet.getColumnDefaultStyle(column) as IStyleData), ...patch });
    }
  }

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
          ranges: [cells().getRange()],
          colWidth: pixels(width),
        }),
      RowHeight(height: number) {
        checkLimit("row height", height);
        const rows = cells();
        sheet.setRowHeightsForced(rows.getRow(), rows.getHeight(), pixels(height));
      },
    },
    {
      // The engine fits a row by itself whenever its cells change.
      AutofitRows: () => void mayWrite(host, sheet),
    },
  );
}
