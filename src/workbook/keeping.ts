// Before a board is built again, works out what is on it: its inputs, and whether anything there is its user's.

import * as v from "valibot";
import type { Area } from "../core/address";
import { headerRows, headersOf, type Design, type Input, type InputRule, type Layout } from "../core/layout";
import { last, listOf } from "../core/lists";
import type { Cell } from "../core/text";
import { areaUnder, formerNamesOf, headingNameOf, isDefined, namedAreasOf, versionNameOf, versionOf } from "./names";
import type { Cells, Outline } from "./port";
import { LONGEST_INPUT } from "./reading";

const findingSchema = v.object({
  code: v.picklist(["sheet lost", "set aside", "input lost", "formula lost", "columns lost"]),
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
  v.transform(({ findings, ...inputs }) => ({ findings, inputs: inputs })),
);

export interface Kept {
  /** Each input's cells, as they would be typed. */
  readonly inputs: Readonly<Partial<Record<string, Cell[]>>>;
  readonly findings: readonly Finding[];
}

export const NOTHING_KEPT: Kept = { inputs: {}, findings: [] };

export const readKept = (stored: unknown): Kept =>
  v.safeParse(keptSchema, stored).success ? v.parse(keptSchema, stored) : NOTHING_KEPT;

export const writeKept = ({ inputs, findings }: Kept): string => JSON.stringify({ ...inputs, findings });

export const asTyped = (cell: Cell): Cell => (typeof cell === "string" && cell !== "" ? `'${cell}` : cell);

/** A board as it is found. */
interface FoundBoard {
  readonly outline: Outline;
  readonly layout: Layout;
  readonly design: Design;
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
      return asTyped(valueAt(board, row, column));
    });
    const filled = typed.slice(0, typed.map((cell) => cell !== "").lastIndexOf(true) + 1);
    const held = mayBeHalfBuilt && filled.length === 0 ? earlier.inputs[input.name] : undefined;
    if (held ?? area) return held ?? filled;
    const wasThere = (input.since ?? 1) <= versionOf(outline, layout);
    if (wasThere) {
      findings.push({
        code: "input lost",
        subject: label,
        detail: initial === "" ? [] : [[initial].flat().join(" and ")],
      });
    }
    return [initial].flat().map(asTyped);
  };
  const inputs = (layout.inputs ?? []).flatMap((input) => {
    const rule = design.inputs?.[input.name];
    return rule ? [[input.name, keep(input, rule)] as const] : [];
  });
  return { inputs: Object.fromEntries(inputs), findings };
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
    const area = locate(board, table.name);
    if (!area) continue;
    // A column that was inserted among a table's own is the user's, and so is whatever lies beneath a gap.
    const isOurs = (column: number) =>
      valueAt(board, area.row, column) !== "" && texts.has(valueAt(board, area.row, column));
    if (headerRows(table) > 0) accountBeneath(area, columnsOf(area).filter(isOurs));
    else {
      for (const column of columnsOf(area)) {
        account({ ...area, column, height: (cells?.row ?? 0) + (cells?.height ?? 0) });
      }
    }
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
