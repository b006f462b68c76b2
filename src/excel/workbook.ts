// The Workbook, answered by Excel.

import { parseArea, type Area } from "../core/address";
import { isWithin, type Span } from "../core/spans";
import type { Rows } from "../core/text";
import {
  Refusal,
  type Batch,
  type Click,
  type Later,
  type Outline,
  type Workbook,
  type WorkbookOpener,
} from "../workbook/port";
import { loadWithWorkbook } from "./addin";
import { queueChange, rangeAt } from "./changes";

/** Office.js raises these itself, when it is used wrongly. */
const OUR_MISTAKES = ["PropertyNotLoaded", "ValueNotLoaded", "InvalidObjectPath", "InvalidRequestContext"];

const AREA = "rowIndex,columnIndex,rowCount,columnCount";
const SHEETS = "items/id,items/name,items/visibility,items/protection/protected";
const TABLES = "items/id,items/worksheet/id,items/autoFilter/isDataFiltered";

export const excelWorkbook: Workbook & WorkbookOpener = {
  listen: (onClick, onSheetShown) =>
    roundTrip((context) => {
      queueClickListeners(context, onClick);
      return queueSheetListener(context, onSheetShown);
    }),
  send: (queue) => roundTrip((context) => queue(batchOn(context))),
  loadWithWorkbook,
  openNew: (file) => asRefusal(Excel.createWorkbook(btoa([...file].map((byte) => String.fromCharCode(byte)).join("")))),
};

const roundTrip = <T>(queue: (context: Excel.RequestContext) => Later<T>): Promise<T> =>
  asRefusal(
    Excel.run(async (context) => {
      const result = queue(context);
      await context.sync();
      return result();
    }),
  );

async function asRefusal<T>(asking: Promise<T>): Promise<T> {
  try {
    return await asking;
  } catch (error) {
    const isRefusal = error instanceof OfficeExtension.Error && !OUR_MISTAKES.includes(error.code);
    throw isRefusal ? new Refusal(error.code, error.debugInfo) : error;
  }
}

const areaOf = ({ rowIndex, columnIndex, rowCount, columnCount }: Excel.Range): Area => ({
  row: rowIndex,
  column: columnIndex,
  height: rowCount,
  width: columnCount,
});

const batchOn = (context: Excel.RequestContext): Batch => ({
  change: (change) => queueChange(context, change),
  outline: (lookedUp, seesFilters) => queueOutline(context, lookedUp, seesFilters),
  isShadowed: (name) => queueIsShadowed(context, name),
  randBetween: (span) => queueRandBetween(context, span),
  setting(key) {
    const setting = context.workbook.settings.getItemOrNullObject(key).load("value");
    return () => (setting.isNullObject ? undefined : (setting.value as unknown));
  },
  area(at) {
    const range = rangeAt(context, at).load(AREA);
    return () => areaOf(range);
  },
  cells(at) {
    const range = rangeAt(context, at).load(`${AREA},values`);
    return () => ({ ...areaOf(range), values: range.values as Rows });
  },
  usedArea(at) {
    const used = rangeAt(context, at).getUsedRangeOrNullObject(true).load(AREA);
    return () => (used.isNullObject ? undefined : areaOf(used));
  },
  usedCells(at, how) {
    const properties = { "with formulas": "values,formulas", "as shown": "text", plain: "values" }[how ?? "plain"];
    const range = at === "selection" ? context.workbook.getSelectedRange() : rangeAt(context, at);
    const used = range.getUsedRangeOrNullObject(true).load(AREA).load(properties);
    return () =>
      used.isNullObject
        ? undefined
        : {
            ...areaOf(used),
            values: (how === "as shown" ? used.text : used.values) as Rows,
            formulas: how === "with formulas" ? (used.formulas as Rows) : undefined,
          };
  },
  countIf(at, text) {
    const found = context.workbook.functions.countIf(rangeAt(context, at), text).load("value");
    return () => found.value;
  },
});

/** All of Hunch's chance comes from here. No cell is involved, so a secret is never on a sheet and never recalculates. */
function queueRandBetween(context: Excel.RequestContext, span: Span): Later<number> {
  const drawn = context.workbook.functions.randBetween(span.low, span.high).load("value,error");
  return () => {
    const { value, error } = drawn;
    if (Number.isInteger(value) && isWithin(span, value)) return value;
    throw new Refusal(`RANDBETWEEN gave ${error || "a number out of range"}`);
  };
}

function queueIsShadowed(context: Excel.RequestContext, name: string): Later<boolean> {
  const found = context.workbook.names.getItemOrNullObject(name).load("scope");
  return () => !found.isNullObject && found.scope === "Worksheet";
}

function queueOutline(
  context: Excel.RequestContext,
  lookedUp: readonly string[],
  seesFilters: boolean,
): Later<Outline> {
  const workbook = context.workbook.load("readOnly");
  const structure = workbook.protection.load("protected");
  const names = workbook.names.load("items/name,items/formula");
  const sheets = workbook.worksheets.load(seesFilters ? `${SHEETS},items/autoFilter/isDataFiltered` : SHEETS);
  const tables = seesFilters ? workbook.tables.load(TABLES) : undefined;
  const filtersOfTables = (sheet: string) =>
    (tables?.items ?? [])
      .filter(({ worksheet, autoFilter }) => worksheet.id === sheet && autoFilter.isDataFiltered)
      .map(({ id }) => ({ table: id }));
  const lookups = lookedUp.map((name) => ({ name, isShadowed: queueIsShadowed(context, name) }));
  return () => ({
    sheets: sheets.items.map(({ id, name, visibility, protection, autoFilter }) => ({
      id,
      title: name,
      isVisible: visibility === "Visible",
      isProtected: protection.protected,
      filters: [...(seesFilters && autoFilter.isDataFiltered ? [{}] : []), ...filtersOfTables(id)],
    })),
    formulas: Object.fromEntries(names.items.map(({ name, formula }) => [name.toLowerCase(), String(formula)])),
    shadowed: lookups.filter(({ isShadowed }) => isShadowed()).map(({ name }) => name),
    isReadOnly: workbook.readOnly,
    isStructureProtected: structure.protected,
  });
}

/**
 * A board's button is just a styled cell, since no shape can run an add-in's code. Both events are listened to, since
 * each is known to go missing where the other does not.
 */
function queueClickListeners(context: Excel.RequestContext, onClick: (click: Click) => void): void {
  const listener = (isByPointer: boolean) => (event: { worksheetId: string; address: string }) => {
    const area = parseArea(event.address);
    if (area) onClick({ sheetId: event.worksheetId, area, isByPointer });
    return Promise.resolve();
  };
  // On the collection, so that a sheet made later is heard too.
  context.workbook.worksheets.onSingleClicked.add(listener(true));
  context.workbook.worksheets.onSelectionChanged.add(listener(false));
}

function queueSheetListener(context: Excel.RequestContext, onSheetShown: (sheetId: string) => void): Later<void> {
  const { worksheets } = context.workbook;
  worksheets.onActivated.add(({ worksheetId }) => Promise.resolve(onSheetShown(worksheetId)));
  const active = worksheets.getActiveWorksheet().load("id");
  return () => onSheetShown(active.id);
}
