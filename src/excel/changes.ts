// Each Change, as calls to Excel. A kind with no case here fails the type check, at a "satisfies never" or on its way there.

import { addressOf } from "../core/address";
import type { InputRule } from "../core/layout";
import { FONT, POINTS_PER_PIXEL, type Border, type Style } from "../core/style";
import type { Change, Place, Stop } from "../workbook/port";

/** Whether leaving the height out means "any" or "one page" is unverified. A large number is right either way. */
const ONE_PAGE_WIDE = { horizontalFitToPages: 1, verticalFitToPages: 9999 };

export function rangeAt({ workbook }: Excel.RequestContext, place: Place): Excel.Range {
  if ("sheet" in place) return workbook.worksheets.getItem(place.sheet).getRange(addressOf(place.area));
  const { name, rows, columns } = place;
  const named = workbook.names.getItem(name).getRange();
  if (rows === "all") return named.getEntireColumn();
  if (!rows) return named;
  const [row, height] = rows;
  return columns
    ? named.getCell(0, 0).getOffsetRange(row, columns[0]).getAbsoluteResizedRange(height, columns[1])
    : named
        .getRow(0)
        .getOffsetRange(row, 0)
        .getResizedRange(height - 1, 0);
}

export function queueChange(context: Excel.RequestContext, change: Change): void {
  const { names, settings, worksheets } = context.workbook;
  if ("at" in change) return changeCells(rangeAt(context, change.at), change);
  switch (change.kind) {
    case "setting":
      return void settings.add(change.key, change.text);
    case "expect":
      // No rectangle spans two sheets.
      return void rangeAt(context, { name: change.name }).getBoundingRect(
        worksheets.getItem(change.sheet).getRange("A1"),
      );
    case "add name": {
      const name = names.add(
        change.name,
        typeof change.to === "number" ? `=${change.to}` : rangeAt(context, change.to),
      );
      if (change.isHidden) name.visible = false;
      return;
    }
    case "delete name":
      return names.getItem(change.name).delete();
    case "add sheet":
      return void worksheets.add(change.sheet);
    default:
      return changeSheet(worksheets.getItem(change.sheet), change);
  }
}

/** A change to a sheet that is already there. */
type SheetChange = Exclude<Extract<Change, { sheet: string }>, { kind: "expect" | "add sheet" }>;

function changeSheet(sheet: Excel.Worksheet, change: SheetChange): void {
  switch (change.kind) {
    case "delete sheet":
      return sheet.delete();
    case "clear filter":
      return change.table ? sheet.tables.getItem(change.table).clearFilters() : sheet.autoFilter.clearCriteria();
    case "title":
      sheet.name = change.title;
      return;
    case "position":
      sheet.position = change.position;
      return;
    case "visibility":
      sheet.visibility = change.isVisible ? "Visible" : "Hidden";
      return;
    case "list view":
      sheet.pageLayout.zoom = ONE_PAGE_WIDE;
      return sheet.freezePanes.freezeRows(1);
    case "table view":
      sheet.showGridlines = false;
      sheet.tabColor = change.tabColour;
      return sheet.freezePanes.freezeAt(sheet.getRange(`A1:A${change.rows}`));
    case "board view":
      sheet.pageLayout.zoom = ONE_PAGE_WIDE;
      sheet.showGridlines = false;
      sheet.showHeadings = false;
      if (change.tabColour) sheet.tabColor = change.tabColour;
      return;
    default:
      return change satisfies never;
  }
}

function changeCells(range: Excel.Range, change: Extract<Change, { at: Place }>): void {
  switch (change.kind) {
    case "values":
      // The apostrophe keeps Excel from reading text such as =1+1, 007 or TRUE as anything else.
      range.values = change.rows.map((row) =>
        row.map((cell) => (typeof cell === "string" && cell ? `'${cell}` : cell)),
      );
      return;
    case "formulas":
      range.formulas = change.rows.map((row) => [...row]);
      return;
    case "number formats":
      range.numberFormat = change.rows.map((row) => [...row]);
      return;
    case "styles":
      // A null here has crashed Excel (office-js issue 593).
      return range.setCellProperties(
        change.rows.map((row) => row.map((style) => (style ? { format: formatOf(style) } : {}))),
      );
    case "clear":
      return clear(range, change.what);
    case "merge":
      return range.merge();
    case "insert rows":
      return void range.insert("Down");
    case "height":
      if (change.pixels === undefined) return range.getEntireRow().format.autofitRows();
      (change.isForUsedRows ? range.getUsedRange(true) : range).format.rowHeight = change.pixels * POINTS_PER_PIXEL;
      return;
    case "column":
      range.format.columnWidth = change.pixels * POINTS_PER_PIXEL;
      if (change.style) range.format.set(alignmentOf(change.style));
      return;
    case "activate":
      range.worksheet.activate();
      // Off the button, so that the next click on it changes the selection again.
      return range.worksheet.getRange("A1").select();
    case "validation":
      return validate(range.dataValidation, change.rule, change.warning);
    case "highlight": {
      const { rule, format } = range.conditionalFormats.add("Custom").custom;
      rule.formula = change.formula;
      if (change.style.colour) format.font.color = change.style.colour;
      if (change.style.fill) format.fill.color = change.style.fill;
      return;
    }
    case "colour scale": {
      const [low, middle, high] = change.stops;
      const criteria = { minimum: criterionAt(low), midpoint: criterionAt(middle), maximum: criterionAt(high) };
      range.conditionalFormats.add("ColorScale").colorScale.criteria = criteria;
      return;
    }
    default:
      return change satisfies never;
  }
}

/** As a division, which reads the same whatever the user's decimal mark is. */
const criterionAt = ({ percent, fill }: Stop): Excel.ConditionalColorScaleCriterion => ({
  type: "Number",
  formula: `=${percent}/100`,
  color: fill,
});

function clear(range: Excel.Range, what: (Change & { kind: "clear" })["what"]): void {
  if (what === "rules") {
    range.unmerge();
    range.conditionalFormats.clearAll();
    return range.dataValidation.clear();
  }
  // Not "All", which might take the notes that people pin to cells.
  range.clear("Contents");
  if (what === "contents and formats") range.clear("Formats");
}

const alignmentOf = ({ align = "Left", isLow, fit }: Style) => ({
  horizontalAlignment: align,
  verticalAlignment: isLow ? ("Bottom" as const) : ("Center" as const),
  wrapText: fit === "wrap",
  shrinkToFit: fit === "shrink",
});

function formatOf(style: Style): Excel.CellPropertiesFormat {
  const { size = 11, isBold = false, colour = "#242424", fill, isIndented, borders } = style;
  const lines = Object.entries<Border>(borders ?? {}).map(([side, border]): [string, Excel.CellBorder] => [
    side,
    { style: "Continuous", color: border.colour, weight: border.isThick ? "Thick" : "Thin" },
  ]);
  return {
    ...alignmentOf(style),
    font: { name: FONT, size, bold: isBold, color: colour },
    ...(isIndented && { indentLevel: 1 }),
    ...(fill && { fill: { color: fill } }),
    ...(borders && { borders: Object.fromEntries(lines) }),
  };
}

function validate(validation: Excel.DataValidation, { label, accepts = [], help }: InputRule, message: string): void {
  // A rule cannot be set over another.
  validation.clear();
  validation.rule =
    "low" in accepts
      ? { wholeNumber: { operator: "Between", formula1: accepts.low, formula2: accepts.high } }
      : { list: { inCellDropDown: true, source: accepts.join(",") } };
  // Only a warning: a start checks the settings itself, and reads more ways of writing a number than Excel does.
  validation.errorAlert = { showAlert: true, style: "Warning", title: label, message };
  if (help) validation.prompt = { showPrompt: true, title: label, message: help };
}
