// Saves the workbook as .xlsx: its sheets, names, formats and rules. The add-in's settings are not part of it.

import { CFRuleType, type IConditionFormattingRule } from "@univerjs/preset-sheets-conditional-formatting";
import {
  BooleanNumber,
  BorderStyleTypes,
  WrapStrategy,
  type IRange,
  type IStyleData,
  type Nullable,
} from "@univerjs/presets";
import ExcelJS from "exceljs";
import type { Book, Sheet } from "./engine";
import { addressOf, valueIn } from "./excel/cells";

const ACROSS: ExcelJS.Alignment["horizontal"][] = ["left", "center", "right"];
const DOWN: ExcelJS.Alignment["vertical"][] = ["top", "middle", "bottom"];
const SIDES = { t: "top", b: "bottom", l: "left", r: "right" } as const;

const colour = (rgb: Nullable<string>) => ({ argb: `FF${hex(rgb ?? "#000000")}` });

/** The engine gives some colours back as "rgb(1,2,3)". */
const hex = (rgb: string): string =>
  rgb.startsWith("#")
    ? rgb.slice(1)
    : (rgb.match(/\d+/g) ?? []).map((part) => Number(part).toString(16).padStart(2, "0")).join("");

function styleOf({ fs, bl, cl, bg, ht, vt, tb, stf, n, bd, pd }: IStyleData): Partial<ExcelJS.Style> {
  const borders = Object.entries(SIDES).flatMap(([key, side]) => {
    const edge = bd?.[key as keyof typeof SIDES];
    return edge
      ? [[side, { style: edge.s === BorderStyleTypes.THICK ? "thick" : "thin", color: colour(edge.cl.rgb) }] as const]
      : [];
  });
  return {
    font: { name: "Calibri", size: fs ?? 11, bold: Boolean(bl), color: colour(cl?.rgb) },
    alignment: {
      horizontal: ACROSS[(ht ?? 0) - 1],
      vertical: DOWN[(vt ?? 0) - 1],
      wrapText: tb === WrapStrategy.WRAP,
      indent: pd?.l ? 1 : 0,
      shrinkToFit: Boolean(stf),
    },
    border: Object.fromEntries(borders),
    ...(n && { numFmt: n.pattern }),
    ...(bg?.rgb && { fill: { type: "pattern", pattern: "solid", fgColor: colour(bg.rgb) } }),
  };
}

function ruleOf({ rule }: IConditionFormattingRule, priority: number): ExcelJS.ConditionalFormattingRule[] {
  if (rule.type !== CFRuleType.highlightCell || !("value" in rule) || typeof rule.value !== "string") return [];
  const { cl, bg, bl } = rule.style;
  const formula = rule.value.slice(1);
  const fill = bg?.rgb && { fill: { type: "pattern", pattern: "solid", bgColor: colour(bg.rgb) } as const };
  return [
    {
      type: "expression",
      priority,
      formulae: [formula],
      style: { font: { color: colour(cl?.rgb), bold: Boolean(bl) }, ...fill },
    },
  ];
}

function copySheet(from: Sheet, file: ExcelJS.Workbook): void {
  const source = from.getSheet();
  const { rowData, columnData } = source.getSnapshot();
  const zoom = from.getCustomMetadata()?.zoom as Excel.PageLayoutZoomOptions | undefined;
  const frozen = from.getFrozenRows();
  const to = file.addWorksheet(from.getSheetName(), {
    state: from.isSheetHidden() ? "hidden" : "visible",
    views: [
      {
        showGridLines: !from.hasHiddenGridLines(),
        showRowColHeaders: !from.hasHiddenGridLines(),
        ...(frozen > 0 && { state: "frozen", ySplit: frozen }),
      },
    ],
    properties: from.getTabColor() ? { tabColor: colour(from.getTabColor()) } : {},
    pageSetup: {
      fitToPage: zoom !== undefined,
      fitToWidth: zoom?.horizontalFitToPages,
      fitToHeight: zoom?.verticalFitToPages,
    },
  });
  // Widths are in characters, of 7 pixels each, and heights in points.
  for (const [column, { w }] of Object.entries(columnData)) if (w) to.getColumn(Number(column) + 1).width = w / 7;
  for (const [row, { h, ia }] of Object.entries(rowData)) {
    if (h && ia !== BooleanNumber.TRUE) to.getRow(Number(row) + 1).height = h * 0.75;
  }

  source.getCellMatrix().forValue((row, column, data) => {
    const cell = to.getCell(row + 1, column + 1);
    const value = valueIn(data);
    if (data?.f) cell.value = { formula: data.f.slice(1), result: value };
    else if (value !== "") cell.value = value;
    cell.style = styleOf(source.getComposedCellStyle(row, column));
  });
  for (const area of source.getMergeData()) to.mergeCells(addressOf(area));

  for (const { rule } of from.getDataValidations()) {
    const { formula1 = "", formula2 } = rule;
    const isList = formula2 === undefined;
    const choices = isList && (formula1.startsWith("[") ? (JSON.parse(formula1) as string[]).join(",") : formula1);
    for (const area of rule.ranges as IRange[]) {
      to.getCell(area.startRow + 1, area.startColumn + 1).dataValidation = isList
        ? { type: "list", allowBlank: true, formulae: [`"${choices}"`] }
        : { type: "whole", operator: "between", allowBlank: true, formulae: [Number(formula1), Number(formula2)] };
    }
  }
  from.getConditionalFormattingRules().forEach((rule, index) => {
    const ref = rule.ranges.map((area) => addressOf(area)).join(" ");
    to.addConditionalFormatting({ ref, rules: ruleOf(rule, index + 1) });
  });
}

export async function download(book: Book): Promise<void> {
  const file = new ExcelJS.Workbook();
  const sheets = book.getSheets();
  sheets.forEach((sheet) => copySheet(sheet, file));
  file.views = [
    {
      x: 0,
      y: 0,
      width: 24000,
      height: 14000,
      firstSheet: 0,
      visibility: "visible",
      activeTab: book.getActiveSheet().getIndex(),
    },
  ];
  // exceljs keeps names cell by cell, which cannot hold whole columns. So they are handed to it as they are to be written.
  const names = book
    .getDefinedNames()
    .map((name) => ({ name: name.getName(), ranges: [name.getFormulaOrRefString().replace(/^=/, "")] }));
  Object.defineProperty(file.definedNames, "model", { value: names });

  const link = Object.assign(document.createElement("a"), { download: "Hunch.xlsx" });
  link.href = URL.createObjectURL(new Blob([await file.xlsx.writeBuffer()]));
  link.click();
}
