// Splits a large write, since Excel on the web takes only 5 MB a request.

import type { Change } from "../play/workbook";

/** Leaves room for the formats and for the request's own wrapping. */
const LARGEST_PIECE = 2_500_000;

const bytesIn = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** The same changes in the same order, as batches that each fit. Nearly always there is one. */
export function inPieces(changes: readonly Change[]): Change[][] {
  const pieces: Change[][] = [];
  let piece: Change[] = [];
  let size = 0;
  for (const change of changes.flatMap(halvedToFit)) {
    const bytes = change.kind === "rows" || change.kind === "save" ? bytesIn(change) : 0;
    if (piece.length > 0 && size + bytes > LARGEST_PIECE) {
      pieces.push(piece);
      [piece, size] = [[], 0];
    }
    piece.push(change);
    size += bytes;
  }
  return [...pieces, piece];
}

function halvedToFit(change: Change): Change[] {
  if (change.kind !== "rows" || change.rows.length < 2 || bytesIn(change) <= LARGEST_PIECE) return [change];
  const half = Math.ceil(change.rows.length / 2);
  return [
    { ...change, rows: change.rows.slice(0, half) },
    { ...change, at: change.at + half, rows: change.rows.slice(half) },
  ].flatMap(halvedToFit);
}
