// Draws a layout on an empty sheet.

import { areaOf, cellAddress, columnLetters } from "../boards/address";
import {
  BOARD_ROWS,
  BUTTON_LABEL,
  ROW_HEIGHT,
  type Field,
  type Input,
  type Layout,
  type Table,
  type Text,
} from "../boards/layout";
import type { Cell } from "../games/text";
import { asEntered, blockOf, points } from "./parts";
import { COLOURS, MESSAGE_FONT, TEXT_STYLES } from "./theme";

/** `kept` has what the inputs should hold instead of their initial values, as it is to be entered. */
export function drawBoard(sheet: Excel.Worksheet, layout: Layout, kept: Partial<Record<string, Cell[]>>): void {
  const { heights = [], texts = [], inputs = [], fields = [], tables, button } = layout;
  setWidths(sheet, layout);
  sheet.getRange(`1:${BOARD_ROWS}`).format.rowHeight = points(ROW_HEIGHT);
  heights.forEach((height, row) => (sheet.getRange(`${row + 1}:${row + 1}`).format.rowHeight = points(height)));

  tables.forEach((table) => drawTable(sheet, table));
  texts.forEach((text) => drawText(sheet, text));
  inputs.forEach((input) => drawInput(sheet, input, kept[input.name]));
  fields.forEach((field) => drawField(sheet, field));
  if (button) drawButton(sheet.getRange(button.at));
}

export function drawList(sheet: Excel.Worksheet, layout: Layout): void {
  setWidths(sheet, layout);
  sheet.getRange("1:1").format.rowHeight = points(ROW_HEIGHT);
  layout.tables.forEach((table) => drawTable(sheet, table));
}

const wholeColumn = (sheet: Excel.Worksheet, column: number): Excel.Range =>
  sheet.getRange(`${columnLetters(column)}:${columnLetters(column)}`);

function setWidths(sheet: Excel.Worksheet, { widths }: Layout): void {
  widths.forEach((width, column) => (wholeColumn(sheet, column).format.columnWidth = points(width)));
}

/** The sheets keep the workbook's font, however wide that is, so every cell says what to do when short of room. */
type Fit = "run on" | "wrap" | "shrink";

function setFit({ format }: Excel.Range, fit: Fit): void {
  format.wrapText = fit === "wrap";
  format.shrinkToFit = fit === "shrink";
}

function align(cells: Excel.Range, across: "Left" | "Center" | "Right", fit: Fit): void {
  cells.format.horizontalAlignment = across;
  cells.format.verticalAlignment = "Center";
  setFit(cells, fit);
}

function setFont({ format: { font } }: Excel.Range, { size, color, bold }: (typeof TEXT_STYLES)["label"]): void {
  font.size = size;
  font.color = color;
  font.bold = bold ?? false;
}

function drawText(sheet: Excel.Worksheet, { at, text, style }: Text): void {
  const cells = sheet.getRange(at);
  cells.getCell(0, 0).values = [[asEntered(text)]];
  if (areaOf(at).width > 1) cells.merge();
  align(cells, "Left", style === "title" || style === "lead" ? "run on" : "shrink");
  setFont(cells, TEXT_STYLES[style]);
  if (style === "heading") cells.format.verticalAlignment = "Bottom";
}

function drawLabel(sheet: Excel.Worksheet, at: string, text: string): void {
  const { row, column, height } = areaOf(at);
  if (height > 1) drawText(sheet, { at: cellAddress(row - 1, column), text, style: "heading" });
  else drawText(sheet, { at: cellAddress(row, column - 1), text, style: "label" });
}

function drawInput(sheet: Excel.Worksheet, input: Input, kept: readonly Cell[] = [asEntered(input.initial)]): void {
  const { at, label, accepts } = input;
  const { height } = areaOf(at);
  const cells = sheet.getRange(at);
  drawLabel(sheet, at, label);
  if (kept.length > 0) blockOf(cells, 0, 0, kept.length, 1).formulas = kept.map((cell) => [cell]);
  align(cells, accepts === "text" ? "Left" : "Center", "shrink");
  cells.format.fill.color = COLOURS.input;
  const edges = ["EdgeTop", "EdgeBottom", "EdgeLeft", "EdgeRight"] as const;
  for (const edge of height > 1 ? ([...edges, "InsideHorizontal"] as const) : edges) {
    const border = cells.format.borders.getItem(edge);
    border.style = "Continuous";
    border.color = COLOURS.inputEdge;
  }
  // So that a name typed as 007 stays as it was typed.
  if (accepts === "text") cells.numberFormat = Array.from({ length: height }, () => ["@"]);
}

function drawField(sheet: Excel.Worksheet, { at, label, initial = "" }: Field): void {
  const cells = sheet.getRange(at);
  cells.getCell(0, 0).values = [[asEntered(initial)]];
  if (label === undefined) {
    cells.merge();
    align(cells, "Left", "wrap");
    setFont(cells, MESSAGE_FONT);
    return;
  }
  drawLabel(sheet, at, label);
  align(cells, "Center", "shrink");
  setFont(cells, { size: 12, color: COLOURS.accent, bold: true });
}

function drawButton(cells: Excel.Range): void {
  cells.getCell(0, 0).values = [[BUTTON_LABEL]];
  cells.merge();
  cells.format.fill.color = COLOURS.accent;
  align(cells, "Center", "shrink");
  setFont(cells, { size: 16, color: COLOURS.onAccent, bold: true });
}

export function drawHeader(cells: Excel.Range, headers: readonly Cell[]): void {
  cells.values = [headers.map(asEntered)];
  cells.format.fill.color = COLOURS.tint;
  setFit(cells, "shrink");
  setFont(cells, { size: 10, color: COLOURS.accent, bold: true });
}

/** Whole columns are formatted once, so that a guess has little but its values to write. */
function drawTable(sheet: Excel.Worksheet, { at, columns, fixedRows }: Table): void {
  const { row, column: first } = areaOf(at);
  columns.forEach((column, index) => {
    const cells = fixedRows
      ? sheet.getRangeByIndexes(row, first + index, fixedRows + 1, 1)
      : wholeColumn(sheet, first + index);
    align(cells, column.align ?? "Left", column.shrinks ? "shrink" : "wrap");
  });
  const headers = columns.map(({ header }) => header);
  if (headers.some(Boolean)) drawHeader(sheet.getRangeByIndexes(row, first, 1, columns.length), headers);
}
