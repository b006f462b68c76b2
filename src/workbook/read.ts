// Queues reads. Each function returns another, which gives the result once the batch has been synced.

import { areaOf, cellAddress } from "../boards/address";
import { columnPlaces } from "../boards/columns";
import { LOG } from "../boards/gameLog";
import { anchorOf, type Input, type Layout, type Table } from "../boards/layout";
import { SHEETS } from "../catalog";
import type { InputCell } from "../games/settings";
import type { Cell } from "../games/text";
import type { Survey } from "../play/workbook";
import { blockOf, headersOf, rangeNamed, WIDEST_TABLE } from "./parts";
import { ownSheets, problemIn, type Listing } from "./survey";

export type Later<T> = () => T;

export const SAVED_KEY = "hunch.game";

/** A column of inputs is read past its end, so that too many players are noticed rather than dropped. */
const LONGEST_INPUT = 250;

export function queueSetting(context: Excel.RequestContext, key: string): Later<unknown> {
  const setting = context.workbook.settings.getItemOrNullObject(key).load("value");
  return () => (setting.isNullObject ? undefined : (setting.value as unknown));
}

export interface FullSurvey extends Survey {
  readonly listing: Listing;
  readonly isStructureProtected: boolean;
  /** The sheet whose names now mean their twins on a copy of it. */
  readonly shadowed?: Layout;
}

export function queueSurvey(context: Excel.RequestContext): Later<FullSurvey> {
  const workbook = context.workbook.load("readOnly");
  const structure = workbook.protection.load("protected");
  const names = workbook.names.load("items/name,items/formula");
  const sheets = workbook.worksheets.load(
    "items/id,items/name,items/visibility,items/protection/protected,items/autoFilter/isDataFiltered",
  );
  const anchors = SHEETS.map((layout) => workbook.names.getItemOrNullObject(anchorOf(layout)).load("scope"));
  const saved = queueSetting(context, SAVED_KEY);
  return () => {
    const listing = {
      formulas: new Map(names.items.map(({ name, formula }) => [name.toLowerCase(), String(formula)])),
      sheets: sheets.items.map(({ id, name, visibility, protection, autoFilter }) => ({
        id,
        name,
        isVisible: visibility === "Visible",
        isProtected: protection.protected,
        isFiltered: autoFilter.isDataFiltered,
      })),
    };
    return {
      listing,
      saved: saved(),
      isReadOnly: workbook.readOnly,
      isStructureProtected: structure.protected,
      shadowed: SHEETS[anchors.findIndex((anchor) => !anchor.isNullObject && anchor.scope === "Worksheet")],
      sheets: ownSheets(listing),
      problem: problemIn(listing),
    };
  };
}

export const lengthToRead = ({ at }: Input): number => (areaOf(at).height > 1 ? LONGEST_INPUT : 1);

export function queueInput(context: Excel.RequestContext, input: Input): Later<InputCell[]> {
  const cells = blockOf(rangeNamed(context, input.name), 0, 0, lengthToRead(input), 1);
  cells.load("values,rowIndex,columnIndex");
  return () =>
    (cells.values as Cell[][]).map(([value = ""], row) => ({
      value,
      address: cellAddress(cells.rowIndex + row, cells.columnIndex),
    }));
}

/** Where a table's columns lie now; undefined if one has gone. */
export function queuePlaces(context: Excel.RequestContext, table: Table): Later<number[] | undefined> {
  const header = rangeNamed(context, table.name).load("columnCount");
  const titles = blockOf(header, 0, 0, 1, WIDEST_TABLE).load("values");
  return () => columnPlaces((titles.values as Cell[][]).flat().slice(0, header.columnCount), headersOf(table));
}

export interface Extent {
  /** The number that Excel shows beside the first row beneath the header. */
  readonly firstRow: number;
  readonly length: number;
}

export function queueExtent(context: Excel.RequestContext, table: string): Later<Extent> {
  const header = rangeNamed(context, table).load("rowIndex");
  const used = header.getEntireColumn().getUsedRangeOrNullObject(true).load("rowIndex,rowCount");
  return () => ({
    firstRow: header.rowIndex + 2,
    length: used.isNullObject ? 0 : Math.max(0, used.rowIndex + used.rowCount - header.rowIndex - 1),
  });
}

/** Reads only the cells in use among these rows. They come back as a row of the header's width each, or as holes. */
export function queuePiece(context: Excel.RequestContext, table: string, at: number, length: number): Later<Cell[][]> {
  const header = rangeNamed(context, table).getRow(0);
  const piece = header
    .getOffsetRange(at + 1, 0)
    .getResizedRange(length - 1, 0)
    .load("rowIndex,columnIndex");
  const used = piece.getUsedRangeOrNullObject(true).load("values,rowIndex,columnIndex");
  return () => {
    if (used.isNullObject) return [];
    const above = Array.from({ length: used.rowIndex - piece.rowIndex }, (): Cell[] => []);
    const left = Array<Cell>(used.columnIndex - piece.columnIndex).fill("");
    return [...above, ...(used.values as Cell[][]).map((row) => [...left, ...row])];
  };
}

/** Has Excel search the log, so that a start costs the same however long the log is. */
export function queueIsLogged(context: Excel.RequestContext, gameId: string): Later<boolean> {
  const found = context.workbook.functions.countIf(rangeNamed(context, LOG).getEntireColumn(), gameId).load("value");
  return () => found.value > 0;
}
