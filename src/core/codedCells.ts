// A hand-out keeps its homework and its open game in the cells of a hidden sheet, since a workbook's settings belong to
// one way of installing the add-in. They are coded, so that unhiding the sheet shows no answers.

import { listOf } from "./lists";
import type { Rows } from "./text";

// Every browser and Node have these two.
declare const btoa: (text: string) => string;
declare const atob: (text: string) => string;

/** It covers two columns: the homework, and the save. */
export const HOMEWORK = "Hunch_Homework";
export const CODED_COLUMNS = { homework: 0, save: 1 } as const;
export const CODED_ROWS = 100;

/** A cell holds 32,767 characters. */
const CELL_LENGTH = 30_000;

/** A column of cells, which ends with a blank one. */
export function toCells(text: string): string[][] {
  // btoa takes no wide characters, so "%" and all but printable ASCII become "%" and four hex digits.
  const ascii = text.replace(/[^ -$&-~]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const coded = btoa(ascii);
  return listOf(Math.ceil(coded.length / CELL_LENGTH) + 1, (row) => [
    coded.slice(row * CELL_LENGTH, (row + 1) * CELL_LENGTH),
  ]);
}

/** Undefined if the column is blank. What cannot be decoded is given as it is, for its reader to refuse. */
export function fromCells(rows: Rows): string | undefined {
  const cells = [...rows.map(([cell = ""]) => String(cell)), ""];
  const coded = cells.slice(0, cells.indexOf("")).join("");
  const isBase64 = coded.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(coded);
  if (!isBase64) return coded;
  return (
    atob(coded).replace(/%([\da-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))) || undefined
  );
}
