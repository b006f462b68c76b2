// The homeworks that a teacher's workbook keeps, as rows of an id, a part's number and a piece of coded text.

import { fromCells, toCells } from "../core/codedCells";
import type { Cell, Rows } from "../core/text";
import { readHomework, type Homework } from "./homework";

export const keptRowsOf = (homeworks: readonly Homework[]): Cell[][] =>
  homeworks.flatMap(({ id, text }) =>
    toCells(text)
      .slice(0, -1)
      .map((piece, index) => [id, index + 1, ...piece]),
  );

/**
 * Oldest first. A damaged one is passed over. A change is added beneath before the old rows are emptied, so of two
 * whole copies the lower stands.
 */
export function homeworksIn(rows: Rows): Homework[] {
  const copies: Cell[][][] = [];
  const piecesById = new Map<Cell, Cell[][]>();
  for (const [id = "", part, piece = ""] of rows) {
    if (Number(part) === 1) {
      const copy: Cell[][] = [];
      copies.push(copy);
      piecesById.set(id, copy);
    }
    const pieces = piecesById.get(id);
    if (pieces?.length === Number(part) - 1) pieces.push([piece]);
  }
  const whole = copies.flatMap((pieces) => readHomework(fromCells(pieces)) ?? []);
  return whole.filter(({ id }, index) => !whole.slice(index + 1).some((later) => later.id === id));
}
