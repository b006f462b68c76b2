// The changes that give a class's sheet what it lacks: a column for a homework, and formulas for a pupil. They write only
// to cells that are blank or that hold what Hunch put there, and can be cut short anywhere and made again.

import { WHOLE_SHEET } from "../core/address";
import { last, listOf } from "../core/lists";
import { RULED, TONES, type Style } from "../core/style";
import type { Cell } from "../core/text";
import { COLUMN_IDS, type ClassSheet } from "../markbook/classSheet";
import type { SchoolClass } from "../markbook/records";
import { heightFor } from "../workbook/fit";
import type { Change } from "../workbook/port";
import { averageAcross, averageDown, DEPTH, isSameFormula, missingAcross, totalDown, type Grid } from "./classFormulas";
import { BAND, BANNER, CENTRED, DAY, FILLS, HEADER, LEFT, PERCENT, QUIET } from "./look";
import { HEADER_HEIGHT, HOMEWORK_WIDTH, UNSEEN } from "./newClassSheet";

/** Beneath the pupils, these rows have their formulas ready, for a pupil who is added while Hunch is closed. */
const SPARE_ROWS = 3;

const BOLD: Style = { ...CENTRED, isBold: true };

const SCALE = [
  { percent: 30, fill: FILLS[0] },
  { percent: 60, fill: FILLS[1] },
  { percent: 95, fill: FILLS[3] },
] as const;

/** The look of a pupil's cell in each of the first columns. Any other is a mark. */
const LOOKS: Readonly<Record<string, readonly [Style, string?]>> = {
  [COLUMN_IDS.pupil]: [{ ...RULED, ...LEFT, size: 10, isBold: true, fit: "shrink" }],
  [COLUMN_IDS.average]: [BOLD, PERCENT],
  [COLUMN_IDS.missing]: [{ ...BOLD, colour: TONES.miss.colour }, "0;;"],
};

/** Some cells of a column, by their rows, as a block in which nulls spare the others. */
function inColumn<T>(sheet: string, column: number, cells: Iterable<readonly [row: number, cell: T]>) {
  const byRow = new Map(cells);
  const row = Math.min(...byRow.keys());
  const height = Math.max(...byRow.keys()) - row + 1;
  const rows = byRow.size > 0 ? listOf(height, (index) => [byRow.get(row + index) ?? null]) : [];
  return byRow.size > 0 ? [{ at: { sheet, area: { row, column, height, width: 1 } }, rows }] : [];
}

export const valueChanges = (sheet: string, column: number, cells: Iterable<readonly [number, Cell]>): Change[] =>
  inColumn(sheet, column, cells).map((block) => ({ kind: "values", ...block }));

function lookChanges(sheet: string, column: number, looks: readonly (readonly [number, Style, string?])[]): Change[] {
  const styles = looks.map(([row, style]) => [row, style] as const);
  const formats = looks.flatMap(([row, , format]) => (format ? [[row, format] as const] : []));
  return [
    ...inColumn(sheet, column, styles).map((block): Change => ({ kind: "styles", ...block })),
    ...inColumn(sheet, column, formats).map((block): Change => ({ kind: "number formats", ...block })),
  ];
}

/** The sheet as it will be once each newly given homework has a column, to the right of all the rest. */
export function withNewColumns(sheet: ClassSheet, { homeworks }: SchoolClass): ClassSheet {
  const lacking = homeworks.filter(({ id, toWrite }) => toWrite === "due date and marks" && !sheet.columns.has(id));
  const added = lacking.map(({ id }, index) => [id, sheet.width + index] as const);
  return { ...sheet, columns: new Map([...sheet.columns, ...added]) };
}

const columnsOfMarks = ({ columns }: ClassSheet, { homeworks }: SchoolClass): number[] =>
  homeworks.flatMap(({ id }) => columns.get(id) ?? []);

/** If Average or Missing has been moved in among the homeworks, its formula would have to count itself. */
export function hasTotalAmongMarks(sheet: ClassSheet, schoolClass: SchoolClass): boolean {
  const marks = columnsOfMarks(sheet, schoolClass);
  const totals = [COLUMN_IDS.average, COLUMN_IDS.missing].flatMap((id) => sheet.columns.get(id) ?? []);
  return totals.some((column) => column > Math.min(...marks) && column < Math.max(...marks));
}

/** `sheet` has its new columns. */
export function frameChanges(
  worksheet: string,
  sheet: ClassSheet,
  schoolClass: SchoolClass,
  titleOf: (homeworkId: string) => string,
): Change[] {
  const rows = rowsWithFormulas(sheet);
  const heads = schoolClass.homeworks.flatMap((set): Change[] => {
    const column = sheet.columns.get(set.id);
    if (column === undefined) return [];
    if (column >= sheet.width) return columnChanges(worksheet, sheet, rows, column, set, titleOf(set.id));
    return set.toWrite === "due date and marks"
      ? valueChanges(worksheet, column, [[sheet.rows.due, set.due ?? ""]])
      : [];
  });
  const average = sheet.columns.get(COLUMN_IDS.average);
  const newRows = average === undefined ? [] : rows.filter((row) => sheet.contentAt(row, average) === "");
  const looks = [...sheet.columns].flatMap(([columnId, column]) => {
    const [style, format] = LOOKS[columnId] ?? [CENTRED, PERCENT];
    return lookChanges(worksheet, column, column < sheet.width ? newRows.map((row) => [row, style, format]) : []);
  });
  return [...heads, ...looks, ...formulaChanges(worksheet, sheet, schoolClass, rows)];
}

/** The pupils' rows, and the spare ones. A sort may have moved those from the bottom. */
function rowsWithFormulas(sheet: ClassSheet): number[] {
  const named = sheet.pupils.map(({ row }) => row);
  const bottom = last(named) ?? sheet.rows.header;
  const average = sheet.columns.get(COLUMN_IDS.average) ?? -1;
  const beneathHeader = listOf(bottom + SPARE_ROWS - sheet.rows.header, (index) => sheet.rows.header + 1 + index);
  const spare = beneathHeader.filter((row) => !named.includes(row) && sheet.contentAt(row, average) !== "");
  const more = beneathHeader.filter((row) => row > bottom && !spare.includes(row));
  return [...named, ...spare, ...more.slice(0, Math.max(0, SPARE_ROWS - spare.length))];
}

/** Its id, due date and title come last and together, so that a column which has its id is whole. */
function columnChanges(
  worksheet: string,
  { rows: head }: ClassSheet,
  rows: readonly number[],
  column: number,
  set: SchoolClass["homeworks"][number],
  title: string,
): Change[] {
  const fits = (width: number) => heightFor(title, width, HEADER) <= HEADER_HEIGHT;
  const pixels = [HOMEWORK_WIDTH, 1.5 * HOMEWORK_WIDTH].find(fits) ?? 2.5 * HOMEWORK_WIDTH;
  const hasBanner = head.summary >= 2;
  const values: [number, Cell][] = [
    [head.due, set.due ?? ""],
    [head.ids, set.id],
    [head.header, title],
  ];
  return [
    { kind: "column", at: { sheet: worksheet, area: { ...WHOLE_SHEET, column, width: 1 } }, pixels },
    ...lookChanges(worksheet, column, [
      ...(hasBanner ? [[0, BANNER] as const] : []),
      [head.summary, BAND, PERCENT],
      [head.due, { ...QUIET, align: "Center", fit: "shrink" }, DAY],
      [head.ids, UNSEEN],
      [head.header, HEADER],
      ...rows.map((row) => [row, CENTRED, PERCENT] as const),
    ]),
    {
      kind: "colour scale",
      at: { sheet: worksheet, area: { row: head.header, column, height: DEPTH, width: 1 } },
      stops: SCALE,
    },
    ...valueChanges(worksheet, column, values),
  ];
}

/** Those that Hunch wrote before are widened to take in a new column. A teacher's own are left alone. */
function formulaChanges(
  worksheet: string,
  sheet: ClassSheet,
  schoolClass: SchoolClass,
  rows: readonly number[],
): Change[] {
  const columns = columnsOfMarks(sheet, schoolClass);
  const span = columns.length > 0 ? columns : [sheet.width];
  const nameColumn = sheet.columns.get(COLUMN_IDS.pupil) ?? 0;
  const grid: Grid = { rows: sheet.rows, nameColumn, first: Math.min(...span), last: Math.max(...span) };
  // Excel may give a formula back in another form, so one that differs is not written again at every look.
  const mayRewrite = schoolClass.homeworks.some(({ toWrite }) => toWrite);

  function filling(column: number | undefined, formulas: readonly (readonly [number, string])[]): Change[] {
    if (column === undefined) return [];
    const wanted = formulas.filter(([row, formula]) => {
      const typed = sheet.contentAt(row, column);
      return typed === "" || (mayRewrite && typed !== formula && isSameFormula(typed, formula));
    });
    return inColumn(worksheet, column, wanted).map((block) => ({ kind: "formulas", ...block }));
  }

  const { summary } = sheet.rows;
  const missing = sheet.columns.get(COLUMN_IDS.missing);
  return [
    ...columns.flatMap((column) => filling(column, [[summary, averageDown(grid, column)]])),
    ...filling(missing, [
      [summary, totalDown(grid, missing ?? 0)],
      ...rows.map((row) => [row, missingAcross(grid, row)] as const),
    ]),
    // Last, since a row is taken to be new until it has this.
    ...filling(
      sheet.columns.get(COLUMN_IDS.average),
      [summary, ...rows].map((row) => [row, averageAcross(grid, row)]),
    ),
  ];
}
