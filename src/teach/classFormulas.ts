// The formulas of a class's sheet. They count only the columns that have a homework's id, and so leave out a teacher's own.

import { cellAddress } from "../core/address";
import type { Cell } from "../core/text";
import { CLASS_LIMITS } from "../markbook/classes";
import type { ClassSheet } from "../markbook/classSheet";

export interface Grid {
  readonly rows: ClassSheet["rows"];
  readonly nameColumn: number;
  /** The first and the last column that hold a homework. */
  readonly first: number;
  readonly last: number;
}

/** Rows beneath the header that the class's row takes in. It leaves room for gaps. */
export const DEPTH = CLASS_LIMITS.pupils + 100;

const across = ({ first, last }: Grid, row: number): string => `${cellAddress(row, first)}:${cellAddress(row, last)}`;

/** With dollar signs, so that a sort leaves it pointing where it does. */
const fixedAcross = (grid: Grid, row: number): string => across(grid, row).replace(/[A-Z]+|\d+/g, (part) => "$" + part);

/** It starts at the header, whose text counts for nothing, so that a row put in at the top is taken in. */
const down = ({ rows: { header } }: Grid, column: number): string =>
  `${cellAddress(header, column)}:${cellAddress(header + DEPTH, column)}`;

export const averageAcross = (grid: Grid, row: number): string =>
  `=IFERROR(AVERAGEIF(${fixedAcross(grid, grid.rows.ids)},"<>",${across(grid, row)}),"")`;

/** Blanks in the columns whose due date has passed or, with no date, where anyone has a mark. */
export function missingAcross(grid: Grid, row: number): string {
  const { ids, due, summary } = grid.rows;
  const isBlank = `(${fixedAcross(grid, ids)}<>"")*(${across(grid, row)}="")`;
  const hasDate = `ISNUMBER(${fixedAcross(grid, due)})`;
  const isOwed = `${hasDate}*(${fixedAcross(grid, due)}<TODAY())+(1-${hasDate})*ISNUMBER(${fixedAcross(grid, summary)})`;
  return `=IF(${cellAddress(row, grid.nameColumn)}="","",SUMPRODUCT(${isBlank}*(${isOwed})))`;
}

export const averageDown = (grid: Grid, column: number): string => `=IFERROR(AVERAGE(${down(grid, column)}),"")`;

export const totalDown = (grid: Grid, column: number): string => `=SUM(${down(grid, column)})`;

const withoutAddresses = (formula: string): string => formula.replace(/(\$?[A-Z]{1,3}\$?\d+|#REF!|[:@ ])+/g, "");

/** Whether a cell holds this formula of Hunch's, wherever it now points. */
export const isSameFormula = (cell: Cell, formula: string): boolean =>
  typeof cell === "string" && withoutAddresses(cell) === withoutAddresses(formula);
