// Makes a list's sheet, or puts its header and its name right. A list's rows are never rewritten.

import { WHOLE_SHEET, type Area } from "../core/address";
import { headerStyle } from "../core/design";
import { columnPlaces, headerPlaces, headersOf, placesOfColumns, type Design, type Layout } from "../core/layout";
import { itemAt, listOf } from "../core/lists";
import type { Cell, Rows } from "../core/text";
import { decorations, headerChanges, listRowChanges, sheetChanges } from "./formatting";
import type { Finding } from "./keeping";
import { areaUnder, deleteNames, versionNameOf, versionOf } from "./names";
import { addName } from "./newNames";
import type { Cells, Change } from "./port";
import type { Survey } from "./survey";

/** A list to be built, and what was found on its sheet. */
interface FoundList {
  readonly survey: Survey;
  readonly layout: Layout;
  readonly design: Design;
  readonly isPlain?: boolean;
  readonly usedArea?: Area;
  readonly cells?: Cells;
}

interface ListPlan {
  readonly changes: readonly Change[];
  readonly findings: readonly Finding[];
}

/** The cells that were read, from A1. */
const rowsIn = (cells?: Cells): Rows => [
  ...listOf(cells?.row ?? 0, () => []),
  ...(cells?.values ?? []).map((values) => [...listOf(cells?.column ?? 0, () => ""), ...values]),
];

/** The first row with two of the list's headers in it, or -1. */
export function headerRowIn({ tables }: Layout, cells?: Cells): number {
  const headers = headersOf(itemAt(tables, 0));
  return rowsIn(cells).findIndex((values) => headerPlaces(values, headers).filter((place) => place >= 0).length > 1);
}

export function planList(list: FoundList, sheet: string): ListPlan {
  const { survey, layout } = list;
  const isOlder = survey.own[layout.key] !== undefined && versionOf(survey, layout) < (layout.listVersion ?? 0);
  const plan = planHeader(list, sheet, isOlder);
  if (!layout.listVersion || (survey.own[layout.key] && !isOlder)) return plan;
  const name = versionNameOf(layout);
  return {
    changes: [...plan.changes, ...deleteNames(survey, [name]), addName(name, layout.listVersion)],
    findings: isOlder
      ? [...plan.findings, { code: "list upgraded", subject: layout.title, detail: [] }]
      : plan.findings,
  };
}

function planHeader(list: FoundList, sheet: string, isOlder: boolean): ListPlan {
  const { survey, layout, usedArea, cells } = list;
  const table = itemAt(layout.tables, 0);
  const rows = rowsIn(cells);
  const named = areaUnder(survey, layout, table.name);
  const titles = named && rows[named.row]?.slice(named.column, named.column + named.width);
  if (named && !isOlder && (!titles || placesOfColumns(titles, table))) return { changes: [], findings: [] };

  const row = headerRowIn(layout, cells);
  const isEmpty = !usedArea || (row === 0 && usedArea.height === 1);
  if (isEmpty) return { changes: newHeaderChanges(list, sheet, true), findings: [] };
  if (named && row > named.row) return raiseHeader(list, sheet, row, named.row);

  // Headers that a teacher retitled are known only by their places, which a new column would end.
  const olderHeaders = table.columns.filter(({ since }) => !since).map(({ header }) => header);
  if (named && titles && isOlder && columnPlaces(titles, olderHeaders)?.every((place, index) => place === index)) {
    const header = [...(rows[named.row] ?? [])];
    header.splice(named.column, olderHeaders.length, ...olderHeaders);
    const at = { sheet, area: { ...named, width: olderHeaders.length } };
    const plan = completeHeader(list, sheet, named.row, header);
    return { ...plan, changes: [{ kind: "values", at, rows: [olderHeaders] }, ...plan.changes] };
  }
  if (row >= 0) return completeHeader(list, sheet, row, rows[row] ?? []);
  const room = usedArea.row === 0 ? [insertRow(sheet, 0)] : [];
  return { changes: [...room, ...newHeaderChanges(list, sheet, false)], findings: [] };
}

const insertRow = (sheet: string, row: number): Change => ({
  kind: "insert rows",
  at: { sheet, area: { ...WHOLE_SHEET, row, height: 1 } },
});

function nameChanges({ survey, layout }: FoundList, sheet: string, row: number, places: readonly number[]): Change[] {
  const { name } = itemAt(layout.tables, 0);
  const area = { row, column: Math.min(...places), height: 1, width: Math.max(...places) - Math.min(...places) + 1 };
  return [...deleteNames(survey, [name]), addName(name, { sheet, area })];
}

function newHeaderChanges(list: FoundList, sheet: string, isEmpty: boolean): Change[] {
  const { layout, design, isPlain } = list;
  return [
    ...sheetChanges(sheet, layout, design),
    ...(isPlain ? [] : decorations(sheet, layout, design)),
    ...(isEmpty ? listRowChanges(sheet, layout, design.firstRows ?? []) : []),
    ...nameChanges(list, sheet, 0, [...itemAt(layout.tables, 0).columns.keys()]),
  ];
}

/** Adds the columns that a header lacks, to the right of all that the sheet holds. */
function completeHeader(list: FoundList, sheet: string, row: number, found: readonly Cell[]): ListPlan {
  const { survey, layout, usedArea } = list;
  const { columns } = itemAt(layout.tables, 0);
  const headers = columns.map(({ header }) => header);
  const missing = columns.filter((_, index) => headerPlaces(found, headers)[index] === -1);
  const added = missing.map(({ header }) => header);
  const column = Math.max(found.length, usedArea ? usedArea.column + usedArea.width : 0);
  const places = headerPlaces([...listOf(column, (at) => found[at] ?? ""), ...added], headers);
  const widths = missing.map((one, index): Change => {
    const at = { sheet, area: { ...WHOLE_SHEET, column: column + index, width: 1 } };
    return { kind: "column", at, pixels: itemAt(layout.widths, columns.indexOf(one)), style: one.style };
  });
  const styles = added.map(() => headerStyle(layout));
  const adding = added.length > 0 ? [...widths, ...headerChanges(sheet, { row, column }, added, styles)] : [];
  const lost = missing.filter(({ since = 1 }) => since <= versionOf(survey, layout)).map(({ header }) => header);
  const subject = survey.own[layout.key]?.title ?? layout.title;
  return {
    changes: [...adding, ...nameChanges(list, sheet, row, places)],
    findings: lost.length > 0 ? [{ code: "columns lost", subject, detail: lost }] : [],
  };
}

/** A sort took the header for one of the rows. It goes back above them all, and the place where it lay is emptied. */
function raiseHeader(list: FoundList, sheet: string, from: number, to: number): ListPlan {
  const header = rowsIn(list.cells)[from] ?? [];
  const rowAt = (row: number) => ({ sheet, area: { row, column: 0, height: 1, width: header.length } });
  const plan = completeHeader(list, sheet, to, header);
  const subject = list.survey.own[list.layout.key]?.title ?? list.layout.title;
  return {
    changes: [
      insertRow(sheet, to),
      { kind: "values", at: rowAt(to), rows: [header] },
      ...plan.changes,
      { kind: "clear", at: rowAt(from + 1), what: "contents" },
    ],
    findings: [{ code: "header sorted", subject, detail: [] }, ...plan.findings],
  };
}
