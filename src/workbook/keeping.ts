// Before a board is built again, works out what is on it: its inputs, its damage, and any cells of its user's.

import * as v from "valibot";
import { areaOf, type Area } from "../core/address";
import { columnPlaces, headerRows, headersOf } from "../core/layout";
import type { Design, Input, InputRule, Layout, Table } from "../core/layout";
import { last, listOf } from "../core/lists";
import type { Cell, Rows } from "../core/text";
import { areaUnder, formerNamesOf, headingNameOf, isDefined, namedAreasOf, versionNameOf, versionOf } from "./names";
import { outputLength } from "./output";
import type { Cells, Outline } from "./port";
import { LONGEST_INPUT } from "./reading";

const findingSchema = v.object({
  code: v.picklist([
    "sheet lost",
    "set aside",
    "input lost",
    "formula lost",
    "columns lost",
    "header sorted",
    "list upgraded",
  ]),
  /** The sheet's title, or the input's label. */
  subject: v.string(),
  /** The new title, the new value, or the headers. */
  detail: v.array(v.string()),
});

/** Something that building could not keep as it was. */
export type Finding = v.InferOutput<typeof findingSchema>;

/** A cell as it would be typed: a formula begins with "=", and text with an apostrophe. */
const typedSchema = v.union([v.string(), v.number(), v.boolean()]);

const keptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.objectWithRest({ findings: v.optional(v.array(findingSchema), []) }, v.array(typedSchema)),
  v.transform(({ findings, ...inputs }) => ({ findings, inputs })),
);

export interface Kept {
  /** Each input's cells, as they would be typed. */
  readonly inputs: Readonly<Partial<Record<string, Cell[]>>>;
  readonly findings: readonly Finding[];
}

export const NOTHING_KEPT: Kept = { inputs: {}, findings: [] };

export function readKept(stored: unknown): Kept {
  const parsed = v.safeParse(keptSchema, stored);
  return parsed.success ? parsed.output : NOTHING_KEPT;
}

export const writeKept = ({ inputs, findings }: Kept): string => JSON.stringify({ ...inputs, findings });

export const asEntered = (cell: Cell): Cell => (typeof cell === "string" && cell !== "" ? `'${cell}` : cell);

/** A board as it is found. */
interface FoundBoard {
  readonly outline: Outline;
  readonly layout: Layout;
  readonly design: Design;
  /** Those of all Hunch's sheets. */
  readonly titles: readonly string[];
  /** Those in use. */
  readonly cells?: Cells;
}

const valueAt = ({ cells }: FoundBoard, row: number, column: number): Cell =>
  cells?.values[row - cells.row]?.[column - cells.column] ?? "";

function formulaAt(board: FoundBoard, row: number, column: number): string | undefined {
  const { cells } = board;
  const formula = cells?.formulas?.[row - cells.row]?.[column - cells.column];
  return typeof formula === "string" && formula.startsWith("=") && formula !== valueAt(board, row, column)
    ? formula
    : undefined;
}

/** Such a formula would point astray once the board is built again. */
const refersToOwnSheet = (formula: string): boolean =>
  /\b[A-Z]{1,3}\$?\d+\b(?![(!])/.test(formula.replace(/'[^']*'|![$\w:]+/g, "!"));

/** Where a name's cells are. If only the name was deleted, they have moved as their neighbours on both sides have. */
function locate({ outline, layout }: FoundBoard, name: string): Area | undefined {
  if (isDefined(outline, name) || versionOf(outline, layout) !== layout.version) {
    return areaUnder(outline, layout, name);
  }
  const areas = namedAreasOf(layout);
  const first = areas.get(name);
  if (!first) return undefined;
  const placeNow = (axis: "row" | "column") => {
    const moves = [...areas].flatMap(([other, area]) => {
      const now = areaUnder(outline, layout, other);
      return now ? { distance: area[axis] - first[axis], shift: now[axis] - area[axis] } : [];
    });
    moves.sort((one, other) => one.distance - other.distance);
    const before = last(moves.filter(({ distance }) => distance <= 0));
    const after = moves.find(({ distance }) => distance >= 0);
    const shifts = new Set([before, after].flatMap((move) => move?.shift ?? []));
    return shifts.size === 1 ? first[axis] + Math.min(...shifts) : undefined;
  };
  const [row, column] = [placeNow("row"), placeNow("column")];
  return row === undefined || column === undefined ? undefined : { ...first, row, column };
}

function inputArea(board: FoundBoard, input: Input): Area | undefined {
  const heading = headingNameOf(input);
  const area = locate(board, input.name);
  if (!heading) return area && { ...area, height: 1, width: 1 };
  const { label, formerLabel = label } = board.design.inputs?.[input.name] ?? {};
  const above = area && listOf(area.row, (row) => valueAt(board, row, area.column)).lastIndexOf(formerLabel ?? "");
  const top =
    locate(board, heading) ?? (area && { ...area, row: above === undefined || above < 0 ? area.row - 1 : above });
  return top && { row: top.row + 1, column: top.column, height: LONGEST_INPUT, width: 1 };
}

/** `earlier` is what a building that was cut short had kept. */
export function keepInputs(board: FoundBoard, earlier: Kept): Kept {
  const { outline, layout, design } = board;
  const mayBeHalfBuilt = !isDefined(outline, versionNameOf(layout));
  const findings: Finding[] = [];
  const keep = (input: Input, { label, initial }: InputRule): Cell[] => {
    const area = inputArea(board, input);
    const typed = listOf(area?.height ?? 0, (index) => {
      const [row, column] = [(area?.row ?? 0) + index, area?.column ?? 0];
      const formula = formulaAt(board, row, column);
      if (formula && !refersToOwnSheet(formula)) return formula;
      if (formula) {
        findings.push({ code: "formula lost", subject: label, detail: [String(valueAt(board, row, column))] });
      }
      return asEntered(valueAt(board, row, column));
    });
    const filled = typed.slice(0, typed.map((cell) => cell !== "").lastIndexOf(true) + 1);
    const held = mayBeHalfBuilt && filled.length === 0 ? earlier.inputs[input.name] : undefined;
    if (held) return held;
    if (area) return filled;
    const wasThere = (input.since ?? 1) <= versionOf(outline, layout);
    if (wasThere) {
      findings.push({
        code: "input lost",
        subject: label,
        detail: initial === "" ? [] : [[initial].flat().join(" and ")],
      });
    }
    return [initial].flat().map(asEntered);
  };
  const inputs = (layout.inputs ?? []).flatMap((input) => {
    const rule = design.inputs?.[input.name];
    return rule ? [[input.name, keep(input, rule)] as const] : [];
  });
  return { inputs: Object.fromEntries(inputs), findings };
}

/** Whether a label, a header, the button's text or a formula has been typed over or cleared. */
export function isDefaced(board: FoundBoard): boolean {
  const { layout, design, cells } = board;
  const texts: Cell[] = [];
  for (const { at, text, formula } of design.blocks ?? []) {
    const { row, column } = areaOf(at);
    const field = layout.fields?.find((found) => areaOf(found.at).row === row && areaOf(found.at).column === column);
    const area = field && locate(board, field.name);
    if (formula && area && !formulaAt(board, area.row, area.column)) return true;
    // A field's text changes in play.
    if (text && !field) texts.push(text);
  }
  const lacksHeader = (table: Table) => {
    const area = locate(board, table.name);
    const found = listOf(area?.width ?? 0, (index) => valueAt(board, area?.row ?? 0, (area?.column ?? 0) + index));
    return headersOf(table).some((header) => !found.includes(header));
  };
  const headed = layout.tables.filter(headerRows);
  // Inserted rows and columns move the texts, so they are counted wherever they are.
  const [wanted, found] = [[...texts, ...headed.flatMap(headersOf)], cells?.values.flat() ?? []];
  const countIn = (all: readonly Cell[], text: Cell) => all.filter((cell) => cell === text).length;
  return headed.some(lacksHeader) || texts.some((text) => countIn(found, text) < countIn(wanted, text));
}

/** Where a table's first row was, before that row was deleted: just above the rows that moved up to take its place. */
function deletedRowOf({ outline, layout }: FoundBoard, table: Table): Area | undefined {
  if (versionOf(outline, layout) !== layout.version) return undefined;
  const first = { ...areaOf(table.at), width: table.columns.length };
  const moves = [...namedAreasOf(layout)].flatMap(([name, area]) => {
    const now = areaUnder(outline, layout, name);
    return now && area.row < first.row ? { area, down: now.row - area.row, across: now.column - area.column } : [];
  });
  const distance = ({ row, column }: Area) => first.row - row + Math.abs(first.column - column);
  const [{ down = 0, across = 0 } = {}] = moves.sort((one, other) => distance(one.area) - distance(other.area));
  return { ...first, row: first.row + down - 1, column: first.column + across };
}

/** A table's own columns, the row where its output begins, and the cells from there down. */
function findTable(board: FoundBoard, table: Table, texts: ReadonlySet<Cell | undefined>) {
  const named = locate(board, table.name);
  const area = named ?? deletedRowOf(board, table);
  if (!area) return { top: 0, columns: [], rows: [] };
  const all = listOf(area.width, (index) => area.column + index);
  const headers = all.map((column) => valueAt(board, area.row, column));
  // A column that was inserted among a table's own is the user's.
  const hasOwnColumns = headerRows(table) === 0 || area.width === table.columns.length;
  const columns = hasOwnColumns
    ? all
    : (columnPlaces(headers, headersOf(table))?.map((place) => area.column + place) ??
      all.filter((_, index) => headers[index] !== "" && texts.has(headers[index])));
  const top = area.row + headerRows(table);
  const bottom = (board.cells?.row ?? 0) + (board.cells?.height ?? 0);
  const rows: Rows = listOf(Math.max(0, bottom - top), (down) =>
    // The deleted row of a table with no header was its heading, by which its output is known.
    columns.map((column) => (!named && top + down === area.row ? "heading" : valueAt(board, top + down, column))),
  );
  return { top, columns, rows };
}

/** Whether the board holds anything but its own texts, its inputs and its output. */
export function holdsUsersCells(board: FoundBoard): boolean {
  const { outline, layout, design, cells } = board;
  const { blocks = [], formerTexts = [] } = design;
  const texts = new Set<Cell | undefined>([
    ...blocks.map(({ text }) => text),
    ...formerTexts,
    ...layout.tables.flatMap(headersOf),
  ]);
  const accounted = new Set<string>();
  const account = ({ row, column, height }: Area) =>
    listOf(height, (index) => accounted.add(`${row + index} ${column}`));

  const inputs = (layout.inputs ?? []).flatMap((input) => inputArea(board, input) ?? []);
  const fields = [...(layout.fields ?? []), ...(layout.button ? [layout.button] : [])].flatMap(
    ({ name }) => locate(board, name) ?? [],
  );
  [...inputs, ...fields.map((area) => ({ ...area, height: 1 }))].forEach(account);
  const accountBeneath = ({ row }: Area, columns: readonly number[]) => {
    let height = 1;
    while (columns.some((column) => valueAt(board, row + height, column) !== "")) height++;
    for (const column of columns) account({ row, column, height, width: 1 });
  };
  const columnsOf = ({ column, width }: Area) => listOf(width, (index) => column + index);
  for (const table of layout.tables) {
    const { top, columns } = findTable(board, table, texts);
    const height = outputLength(layout, table, (wanted) => findTable(board, wanted, texts).rows, board.titles);
    for (const column of columns) account({ row: top, column, height, width: 1 });
  }
  for (const name of formerNamesOf(outline, layout)) {
    const area = areaUnder(outline, layout, name);
    if (area) accountBeneath(area, columnsOf(area));
  }
  return (cells?.values ?? []).some((values, down) =>
    values.some((value, across) => {
      const [row, column] = [(cells?.row ?? 0) + down, (cells?.column ?? 0) + across];
      const isPlain = (value === "" || texts.has(value)) && !formulaAt(board, row, column);
      return !isPlain && !accounted.has(`${row} ${column}`);
    }),
  );
}
