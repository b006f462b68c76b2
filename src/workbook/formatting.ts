// The changes that put a layout and its design on an empty sheet.

import { areaOf, WHOLE_SHEET, type Area } from "../core/address";
import { headerStyle } from "../core/design";
import {
  BOARD_ROWS,
  headerRows,
  headersOf,
  isList,
  ROW_HEIGHT,
  type Block,
  type Design,
  type Layout,
} from "../core/layout";
import { listOf } from "../core/lists";
import { COLOURS, type Style } from "../core/style";
import type { Cell, Rows } from "../core/text";
import { describeWhole } from "../core/wording";
import { PICK_ONE } from "../core/labels";
import type { Kept } from "./keeping";
import type { Change, Decoration } from "./port";

const rowsOf = (row: number, height: number): Area => ({ ...WHOLE_SHEET, row, height });

export function sheetChanges(sheet: string, layout: Layout, { blocks = [] }: Design): Change[] {
  const { widths, heights = [], tables } = layout;
  const listColumns = isList(layout) ? tables.flatMap(({ columns }) => columns) : [];
  return [
    ...widths.map((pixels, column): Change => {
      const at = { sheet, area: { ...WHOLE_SHEET, column, width: 1 } };
      return { kind: "column", at, pixels, style: listColumns[column]?.style };
    }),
    { kind: "height", at: { sheet, area: rowsOf(0, isList(layout) ? 1 : BOARD_ROWS) }, pixels: ROW_HEIGHT },
    ...heights.map((pixels, row): Change => ({ kind: "height", at: { sheet, area: rowsOf(row, 1) }, pixels })),
    ...blocks.flatMap((block) => blockChanges(sheet, block)),
    ...tables.filter(headerRows).flatMap((table) => {
      const styles = table.columns.map(({ style }) => ({
        ...headerStyle(layout),
        align: style?.align,
        isIndented: style?.isIndented,
      }));
      return headerChanges(sheet, areaOf(table.at), headersOf(table), styles);
    }),
  ];
}

/** Cells are merged first, since Excel has lost formats that came before (office-js issue 6405). */
function blockChanges(sheet: string, { at, text, formula, numberFormat, style, isMerged }: Block): Change[] {
  const area = areaOf(at);
  const first = { sheet, area: { ...area, height: 1, width: 1 } };
  const changes: Change[] = isMerged ? [{ kind: "merge", at: { sheet, area } }] : [];
  if (text) changes.push({ kind: "values", at: first, rows: [[text]] });
  if (formula) changes.push({ kind: "formulas", at: first, rows: [[formula]] });
  if (numberFormat) changes.push({ kind: "number formats", at: first, rows: [[numberFormat]] });
  return [
    ...changes,
    { kind: "styles", at: { sheet, area }, rows: listOf(area.height, () => listOf(area.width, () => style)) },
  ];
}

export function headerChanges(
  sheet: string,
  { row, column }: Pick<Area, "row" | "column">,
  headers: readonly string[],
  styles: readonly Style[],
): Change[] {
  const at = { sheet, area: { row, column, height: 1, width: headers.length } };
  return [
    { kind: "values", at, rows: [headers] },
    { kind: "styles", at, rows: [styles] },
  ];
}

/** Beneath a list's own rows, this many more are ready for typing in. */
const SPARE_ROWS = 200;

/** Fills a new list, beneath its header. Its text columns are formatted once they are written. */
export function listRowChanges(sheet: string, { tables }: Layout, rows: Rows): Change[] {
  const formats = tables.flatMap(({ columns }) => columns).map(({ isText }) => (isText ? "@" : null));
  const beneathHeader = (height: number) => ({ sheet, area: { row: 1, column: 0, height, width: formats.length } });
  const changes: Change[] = rows.length > 0 ? [{ kind: "values", at: beneathHeader(rows.length), rows }] : [];
  const height = rows.length + SPARE_ROWS;
  if (formats.includes("@")) {
    changes.push({ kind: "number formats", at: beneathHeader(height), rows: listOf(height, () => formats) });
  }
  return changes;
}

/** A kept input is as it would be typed: a formula begins with "=", and text with an apostrophe. */
const isFormula = (cell: Cell): boolean => typeof cell === "string" && cell.startsWith("=");
const withoutApostrophe = (cell: Cell): Cell => (typeof cell === "string" ? cell.slice(1) : cell);

export function inputChanges(sheet: string, { inputs = [] }: Layout, kept: Kept): Change[] {
  return inputs.flatMap(({ name, at, isText }) => {
    const area = areaOf(at);
    const typed = kept.inputs[name] ?? [];
    const rows = typed.map((cell) => [isFormula(cell) ? null : withoutApostrophe(cell)]);
    const changes: Change[] =
      rows.length > 0 ? [{ kind: "values", at: { sheet, area: { ...area, height: rows.length } }, rows }] : [];
    typed.forEach((formula, index) => {
      const cell = { ...area, row: area.row + index, height: 1 };
      if (isFormula(formula)) changes.push({ kind: "formulas", at: { sheet, area: cell }, rows: [[String(formula)]] });
    });
    if (isText) changes.push({ kind: "number formats", at: { sheet, area }, rows: listOf(area.height, () => ["@"]) });
    return changes;
  });
}

export function decorations(sheet: string, layout: Layout, { inputs = {}, blocks = [] }: Design): Decoration[] {
  // Excel has been known to refuse to freeze the panes of a hidden sheet.
  if (layout.isHidden) return [];
  if (isList(layout)) return [{ kind: "list view", sheet }];
  const changes: Decoration[] = [{ kind: "board view", sheet, tabColour: layout.palette?.main }];
  const standingOut = { colour: layout.palette?.dark, fill: COLOURS.gold };
  for (const { at, highlightWhen: formula } of blocks) {
    if (formula) changes.push({ kind: "highlight", at: { sheet, area: areaOf(at) }, formula, style: standingOut });
  }
  for (const input of layout.inputs ?? []) {
    const [at, rule] = [{ sheet, area: areaOf(input.at) }, inputs[input.name]];
    if (rule?.accepts) {
      const warning = "low" in rule.accepts ? `Type ${describeWhole(rule.accepts)}.` : PICK_ONE;
      changes.push({ kind: "validation", at, rule, warning });
    }
    const greyed = { colour: COLOURS.greyedInk, fill: COLOURS.greyed };
    if (rule?.greyWhen) changes.push({ kind: "highlight", at, formula: rule.greyWhen, style: greyed });
  }
  return changes;
}
