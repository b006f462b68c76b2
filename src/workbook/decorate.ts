// What makes a sheet pleasant, but is not needed to play on it: its look in the window and in print, and its rules.

import { areaOf } from "../boards/address";
import type { Column, Input, Layout } from "../boards/layout";
import { LOOKS } from "../boards/tones";
import { describeWhole } from "../games/settings";
import { COLOURS, TONE_COLOURS } from "./theme";

/** How far down colours and bars reach. */
const FORMATTED_ROWS = 100_200;

/** Whether leaving the height out means "any" or "one page" is unverified. A large number is right either way. */
const ONE_PAGE_WIDE = { horizontalFitToPages: 1, verticalFitToPages: 9999 };

export function decorate(sheet: Excel.Worksheet, { isList, isHidden, button, inputs = [], tables }: Layout): void {
  // Excel has been known to refuse to freeze the panes of a hidden sheet.
  if (isHidden) return;
  sheet.pageLayout.zoom = ONE_PAGE_WIDE;
  if (isList) return sheet.freezePanes.freezeRows(1);

  sheet.showGridlines = false;
  sheet.tabColor = button ? COLOURS.accent : COLOURS.bar;
  for (const input of inputs) guide(sheet.getRange(input.at), input);
  for (const { at, columns, fixedRows = FORMATTED_ROWS } of tables) {
    const { row, column: first } = areaOf(at);
    columns.forEach((column, index) =>
      highlight(sheet.getRangeByIndexes(row + 1, first + index, fixedRows, 1), column),
    );
  }
}

function guide({ dataValidation, conditionalFormats }: Excel.Range, { label, accepts, help, greyWhen }: Input): void {
  if (accepts === "text") return;
  const isNumber = "low" in accepts;
  dataValidation.rule = isNumber
    ? { wholeNumber: { operator: "Between", formula1: accepts.low, formula2: accepts.high } }
    : { list: { inCellDropDown: true, source: accepts.join(",") } };
  // Only a warning: a start checks the settings itself, and reads more ways of writing a number than Excel does.
  const message = isNumber ? `Type ${describeWhole(accepts)}.` : "Pick one from the list.";
  dataValidation.errorAlert = { showAlert: true, style: "Warning", title: label, message };
  if (help) dataValidation.prompt = { showPrompt: true, title: label, message: help };
  if (greyWhen) {
    const { custom } = conditionalFormats.add("Custom");
    custom.rule.formula = greyWhen;
    custom.format.font.color = COLOURS.greyedInk;
    custom.format.fill.color = COLOURS.greyed;
  }
}

function highlight({ conditionalFormats }: Excel.Range, { hasBars, isResponse }: Column): void {
  if (hasBars) {
    const { positiveFormat } = conditionalFormats.add("DataBar").dataBar;
    positiveFormat.fillColor = COLOURS.bar;
    positiveFormat.gradientFill = false;
  }
  for (const { opening, tone } of isResponse ? LOOKS : []) {
    const colour = TONE_COLOURS[tone];
    if (!colour) continue;
    const { textComparison } = conditionalFormats.add("ContainsText");
    textComparison.rule = { operator: "BeginsWith", text: opening };
    textComparison.format.font.color = colour;
    textComparison.format.font.bold = true;
  }
}
