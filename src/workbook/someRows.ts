// Reads only part of a long list: one of its columns, or some of its rows.

import { listOf } from "../core/lists";
import type { Cell, Rows } from "../core/text";
import type { Sheets } from "./sheets";

/** Excel on the web gives 5 MB in a response. These are for a column of short texts, and for rows of 4,000 characters. */
const CELLS_PER_RESPONSE = 100_000;
const ROWS_PER_RESPONSE = 800;

/** The list must have been searched or read before, which finds its columns and its length. */
export async function readFirstColumn(sheets: Sheets, name: string, length: number): Promise<Cell[]> {
  const [column = 0] = sheets.placesOfColumns(name);
  const responses: Rows[] = [];
  for (let at = 0; at < length; at += CELLS_PER_RESPONSE) {
    const rows = [at + 1, Math.min(CELLS_PER_RESPONSE, length - at)] as const;
    responses.push((await sheets.workbook.send((batch) => batch.cells({ name, rows, columns: [column, 1] }))).values);
  }
  return responses.flat().map(([cell = ""]) => cell);
}

/** Takes the rows' places beneath the header, in rising order, and gives the rows in that order. */
export async function readRowsAt(sheets: Sheets, name: string, places: readonly number[]): Promise<Rows> {
  const columns = sheets.placesOfColumns(name);
  const width = Math.max(...columns) + 1;
  const requests = listOf(Math.ceil(places.length / ROWS_PER_RESPONSE), (index) =>
    runsIn(places.slice(index * ROWS_PER_RESPONSE, (index + 1) * ROWS_PER_RESPONSE)),
  );
  const rows: Cell[][] = [];
  for (const runs of requests) {
    const found = await sheets.workbook.send((batch) => {
      const reads = runs.map(({ at, count }) => batch.cells({ name, rows: [at + 1, count], columns: [0, width] }));
      return () => reads.flatMap((read) => read().values);
    });
    rows.push(...found.map((cells) => columns.map((column) => cells[column] ?? "")));
  }
  return rows;
}

function runsIn(places: readonly number[]): { at: number; count: number }[] {
  const runs: { at: number; count: number }[] = [];
  for (const at of places) {
    const run = runs[runs.length - 1];
    if (run && run.at + run.count === at) run.count++;
    else runs.push({ at, count: 1 });
  }
  return runs;
}
