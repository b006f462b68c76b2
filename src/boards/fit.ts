// Works out how tall a row must be for its wrapped text. Excel does not fit merged cells, or rows given a height.

import type { Cell } from "../games/text";

const TALLEST_ROW = 545;
const CELL_PADDING = 18;

/** Generous widths in pixels at 11 points, so that a guess errs towards a taller row. */
function widthOf(character: string): number {
  if (/[ .,:;'!|iljtfr()]/.test(character)) return 4.6;
  if (/[MWmw%@]/.test(character)) return 13.5;
  if (/\p{Lu}/u.test(character)) return 9.6;
  return character > "\u2000" ? 15 : 7.7;
}

function linesIn(paragraph: string, room: number): number {
  let lines = 1;
  let used = 0;
  for (const word of paragraph.split(" ")) {
    const width = [...word].reduce((total, character) => total + widthOf(character), 0);
    if (used > 0 && used + width > room) [lines, used] = [lines + 1, 0];
    lines += Math.floor(width / room);
    used += (width % room) + widthOf(" ");
  }
  return lines;
}

/** The height in pixels that a cell of this width needs. */
export function heightFor(cell: Cell, width: number, fontSize = 11): number {
  const scale = fontSize / 11;
  const paragraphs = typeof cell === "string" ? cell.split("\n") : [""];
  const lines = paragraphs.reduce((total, text) => total + linesIn(text, (width - CELL_PADDING) / scale), 0);
  return Math.min(TALLEST_ROW, Math.ceil(lines * 20 * scale) + 6);
}
