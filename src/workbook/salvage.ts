// Before a repair, finds what must be kept: the inputs of each board, and the header of each list.

import * as v from "valibot";
import { areaOf } from "../boards/address";
import { headerPlaces } from "../boards/columns";
import type { Input, Layout } from "../boards/layout";
import type { Cell } from "../games/text";
import { isSound, type Listing } from "./listing";
import { asEntered, blockOf, headersOf, rangeNamed, WIDEST_TABLE } from "./parts";
import { lengthToRead, queuePlaces, queueSetting } from "./read";
import type { Later } from "./trips";

/** Holds the inputs while their boards are blank, in case the repair is cut short. */
export const KEPT_KEY = "hunch.repair";

const keptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.string(), v.array(v.union([v.string(), v.number(), v.boolean()]))),
);
export type Kept = v.InferOutput<typeof keptSchema>;

/** How far down a lost input or header is looked for. */
const SEARCHED_ROWS = { board: 400, list: 40 };

/** Such a formula would point astray once the board is drawn again, so its value is kept instead. */
const refersToOwnSheet = (formula: string): boolean =>
  /\b[A-Z]{1,3}\$?\d+\b(?![(!])/.test(formula.replace(/'[^']*'|![$\w:]+/g, "!"));

/** Cells as they must be entered again: formulas as they are, and text as text. */
function queueEntries(cells: Excel.Range): Later<Cell[][]> {
  cells.load("values,formulas");
  return () =>
    (cells.values as Cell[][]).map((values, row) =>
      values.map((value, column) => {
        const formula = String((cells.formulas as Cell[][])[row]?.[column]);
        const isFormula = formula !== value && formula.startsWith("=");
        return isFormula && !refersToOwnSheet(formula) ? formula : asEntered(value);
      }),
    );
}

export function queueKeptInputs(
  context: Excel.RequestContext,
  listing: Listing,
  layout: Layout,
  sheet: Excel.Worksheet,
): Later<Kept> {
  const { inputs = [] } = layout;
  const stored = queueSetting(context, KEPT_KEY);
  const hasLost = inputs.some(({ name }) => !isSound(listing, layout, name));
  const wholeBoard = hasLost ? queueEntries(sheet.getRangeByIndexes(0, 0, SEARCHED_ROWS.board, 26)) : () => [];
  const reads = inputs.map((input) => ({
    input,
    byName:
      isSound(listing, layout, input.name) &&
      queueEntries(blockOf(rangeNamed(context, input.name), 0, 0, lengthToRead(input), 1)),
  }));
  return () => {
    const earlier = v.parse(v.fallback(keptSchema, {}), stored());
    const found = reads.map(({ input, byName }) => {
      const cells = byName ? byName().flat() : (earlier[input.name] ?? besideLabel(wholeBoard(), input));
      return cells ? [[input.name, withoutBlankEnd(cells)] as const] : [];
    });
    return Object.fromEntries(found.flat());
  };
}

/** An input whose name has gone is still where its label says. */
function besideLabel(board: readonly Cell[][], input: Input): Cell[] | undefined {
  const label = asEntered(input.label);
  const row = board.findIndex((cells) => cells.includes(label));
  const column = board[row]?.indexOf(label);
  if (column === undefined) return undefined;
  if (areaOf(input.at).height > 1) return board.slice(row + 1).map((cells) => cells[column] ?? "");
  const value = board[row]?.[column + 1] ?? "";
  return value === "" ? undefined : [value];
}

const withoutBlankEnd = (cells: readonly Cell[]): Cell[] =>
  cells.slice(0, cells.map((cell) => cell !== "").lastIndexOf(true) + 1);

export type ListState =
  | { readonly is: "sound" }
  /** Nothing is on the sheet but, at most, a header. */
  | { readonly is: "empty" }
  | { readonly is: "headless"; readonly isTopRowFree: boolean }
  | { readonly is: "unnamed"; readonly row: number; readonly titles: readonly Cell[] };

export function queueListState(
  context: Excel.RequestContext,
  listing: Listing,
  layout: Layout,
  sheet: Excel.Worksheet,
): Later<ListState> {
  const names = layout.tables.flatMap((table) => [table.name, ...table.columns.flatMap(({ name }) => name ?? [])]);
  const isNamed = names.every((name) => isSound(listing, layout, name));
  const places = layout.tables.map((table) => (isNamed ? queuePlaces(context, table) : () => undefined));
  const used = sheet.getUsedRangeOrNullObject(true).load("rowIndex,rowCount");
  const top = sheet.getRangeByIndexes(0, 0, SEARCHED_ROWS.list, WIDEST_TABLE).load("values");
  return () => {
    if (places.every((found) => found())) return { is: "sound" };
    const rows = top.values as Cell[][];
    const headers = layout.tables.flatMap(headersOf);
    const row = rows.findIndex((cells) => headerPlaces(cells, headers).filter((place) => place >= 0).length > 1);
    if (used.isNullObject || (row === 0 && used.rowCount === 1)) return { is: "empty" };
    const titles = rows[row];
    if (titles) return { is: "unnamed", row, titles: withoutBlankEnd(titles) };
    return { is: "headless", isTopRowFree: used.rowIndex > 0 };
  };
}
