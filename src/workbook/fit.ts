// Works out how tall a row must be for its wrapped text. Excel does not fit merged cells, or rows given a height.

import type { Style } from "../core/style";
import type { Cell } from "../core/text";

const USUAL_SIZE = 11;
const TALLEST_ROW = 545;
const LINE_HEIGHT = 20;
const CELL_PADDING = 6;
const INDENT = 10;
const BOLD_WIDENING = 1.14;

/** In pixels, in a font as wide as Verdana, so that a guess errs towards a taller row. */
function widthOf(character: string): number {
  if (/[ .,:;'!|ilj]/.test(character)) return 4.8;
  if (/[tfr()-]/.test(character)) return 5.8;
  if (/[MWmw%@]/.test(character)) return 14.4;
  if (/\p{Lu}/u.test(character)) return 10.5;
  // First come symbols, and then Chinese, Japanese and Korean.
  return character > "\u2e80" ? 15 : character > "\u2000" ? 12.5 : 9.3;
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
export function heightFor(cell: Cell, width: number, { size = USUAL_SIZE, isBold, isIndented, fit }: Style): number {
  const scale = size / USUAL_SIZE;
  const room = (width - CELL_PADDING - (isIndented ? INDENT : 0)) / scale / (isBold ? BOLD_WIDENING : 1);
  const paragraphs = typeof cell === "string" && fit === "wrap" ? cell.split("\n") : [""];
  const lines = paragraphs.reduce((total, text) => total + linesIn(text, room), 0);
  return Math.min(TALLEST_ROW, Math.ceil(lines * LINE_HEIGHT * scale) + CELL_PADDING);
}
