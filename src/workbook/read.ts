// Queues reads. Each function returns another, which gives the result once the batch has been synced.

import { areaOf, cellAddress } from "../boards/address";
import { columnPlaces } from "../boards/columns";
import { LOG } from "../boards/gameLog";
import type { Input, Table } from "../boards/layout";
import type { InputCell } from "../games/settings";
import type { Cell } from "../games/text";
import { blockOf, headersOf, rangeNamed, WIDEST_TABLE } from "./parts";
import type { Later } from "./trips";

export const SAVED_KEY = "hunch.game";

/** A column of inputs is read past its end, so that too many players are noticed rather than dropped. */
const LONGEST_INPUT = 250;

export function queueSetting(context: Excel.RequestContext, key: string): Later<unknown> {
  const setting = context.workbook.settings.getItemOrNullObject(key).load("value");
  return () => (setting.isNullObject ? undefined : (setting.value as unknown));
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
