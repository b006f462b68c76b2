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
import {
  writeXlsx,
  type Cell,
  type CellStyle,
  type ConditionalRule,
  type DataValidation,
  type WriteSheet,
} from "hucre/xlsx";
import type { Book, Sheet } from "./engine";
import { addressOf, valueIn } from "./excel/cells";

export const ACROSS: ("left" | "center" | "right" | undefined)[] = [undefined, "left", "center", "right"];
export const DOWN = [undefined, "top", "center", "bottom"] as const;
export const SIDES = { t: "top", b: "bottom", l: "left", r: "right" } as const;

/** Widths are in characters, and heights in points. */
export const PIXELS = { character: 7, point: 4 / 3 };

/** The engine gives some colours back as "rgb(1,2,3)". */
function colour(given: Nullable<string>) {
  const rgb = given ?? "#000000";
  return {
    rgb: rgb.startsWith("#")
      ? rgb.slice(1)
      : (rgb.match(/\d+/g) ?? []).map((part) => Number(part).toString(16).padStart(2, "0")).join(""),
  };
}

function styleOf({ fs, bl, cl, bg, ht, vt, tb, stf, n, bd, pd }: IStyleData): CellStyle {
  const borders = Object.entries(SIDES).flatMap(([key, side]) => {
    const edge = bd?.[key as keyof typeof SIDES];
    return edge
      ? [[side, { style: edge.s === BorderStyleTypes.THICK ? "thick" : "thin", color: colour(edge.cl.rgb) }] as const]
      : [];
  });
  return {
    font: { name: "Calibri", size: fs ?? 11, bold: Boolean(bl), color: colour(cl?.rgb) },
    alignment: {
      horizontal: ACROSS[ht ?? 0],
      vertical: DOWN[vt ?? 0],
      wrapText: tb === WrapStrategy.WRAP,
      indent: pd?.l ? 1 : 0,
      shrinkToFit: Boolean(stf),
    },
    border: Object.fromEntries(borders),
    numFmt: n?.pattern,
    ...(bg?.rgb && { fill: { type: "pattern", pattern: "solid", fgColor: colour(bg.rgb) } }),
  };
}

function ruleOf({ rule, ranges }: IConditionFormattingRule, index: number): ConditionalRule[] {
  const place = { priority: index + 1, range: ranges.map((area) => addressOf(area)).join(" ") };
  if (rule.type === CFRuleType.colorScale) {
    const cfvo = rule.config.map(({ value }) => ({ type: "num" as const, value: String(value.value) }));
    const colors = rule.config.map(({ color }) => `FF${colour(color).rgb}`);
    return [{ ...place, type: "colorScale", colorScale: { cfvo, colors } }];
  }
  if (rule.type !== CFRuleType.highlightCell || !("value" in rule) || typeof rule.value !== "string") return [];
  const { cl, bg } = rule.style;
  const style: CellStyle = {
    font: { color: colour(cl?.rgb) },
    fill: { type: "pattern", pattern: "solid", bgColor: colour(bg?.rgb ?? "#ffffff") },
  };
  return [{ ...place, type: "expression", formula: rule.value.slice(1), style }];
}

function validationsOn(sheet: Sheet): DataValidation[] {
  return sheet.getDataValidations().map(({ rule: { formula1 = "", formula2, ranges } }) => {
    const range = (ranges as IRange[]).map((area) => addressOf(area)).join(" ");
    if (formula2 !== undefined) {
      return { type: "whole", operator: "between", allowBlank: true, formula1, formula2, range };
    }
    return {
      type: "list",
      allowBlank: true,
      values: formula1.startsWith("[") ? (JSON.parse(formula1) as string[]) : formula1.split(","),
      range,
    };
  });
}

function sheetOf(from: Sheet): WriteSheet {
  const source = from.getSheet();
  const { rowData, columnData } = source.getSnapshot();
  const zoom = from.getCustomMetadata()?.zoom as Excel.PageLayoutZoomOptions | undefined;
  const cells = new Map<string, Partial<Cell>>();
  source.getCellMatrix().forValue((row, column, data) => {
    const value = valueIn(data);
    // A file spells odd characters as _x0041_.
    const written =
      value === "" ? null : typeof value === "string" ? value.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") : value;
    const formula = data?.f ? { formula: data.f.slice(1), formulaResult: value } : {};
    cells.set(`${row},${column}`, {
      value: written,
      ...formula,
      style: styleOf(source.getComposedCellStyle(row, column)),
    });
  });
  const heights = Object.entries(rowData).flatMap(([row, { h, ia }]) =>
    h && ia !== BooleanNumber.TRUE ? [[Number(row), { height: h / PIXELS.point }] as const] : [],
  );
  const hasGrid = !from.hasHiddenGridLines();
  return {
    name: from.getSheetName(),
    hidden: from.isSheetHidden(),
    cells,
    columns: Array.from({ length: from.getMaxColumns() }, (_, column) => ({
      width: (columnData[column]?.w ?? 64) / PIXELS.character,
    })),
    rowDefs: new Map(heights),
    merges: source.getMergeData().map(({ startRow, endRow, startColumn, endColumn }) => ({
      startRow,
      endRow,
      startCol: startColumn,
      endCol: endColumn,
    })),
    view: {
      showGridLines: hasGrid,
      showRowColHeaders: hasGrid,
      tabColor: from.getTabColor() ? colour(from.getTabColor()) : undefined,
    },
    freezePane: from.getFrozenRows() > 0 ? { rows: from.getFrozenRows(), columns: from.getFrozenColumns() } : undefined,
    pageSetup: zoom && { fitToPage: true, fitToWidth: zoom.horizontalFitToPages, fitToHeight: zoom.verticalFitToPages },
    dataValidations: validationsOn(from),
    conditionalRules: from.getConditionalFormattingRules().flatMap(ruleOf),
  };
}

export async function download(book: Book): Promise<void> {
  const bytes = await writeXlsx({
    sheets: book.getSheets().map(sheetOf),
    activeSheet: book.getActiveSheet().getIndex(),
    namedRanges: book
      .getDefinedNames()
      .map((name) => ({ name: name.getName(), range: name.getFormulaOrRefString().replace(/^=/, "") })),
  });
  const link = Object.assign(document.createElement("a"), { download: "Hunch.xlsx" });
  link.href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  link.click();
}
