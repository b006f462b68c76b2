// Works out how tall a row must be for its wrapped text. Excel does not fit merged cells, or rows given a height.

import { sum } from "../core/lists";
import type { Style } from "../core/style";
import type { Cell } from "../core/text";

const USUAL_SIZE = 11;
const SMALLEST_SIZE = 5;
const TALLEST_ROW = 545;
const LINE_HEIGHT = 18;
const CELL_PADDING = 6;
const INDENT = 10;
const BOLD_WIDENING = 1.08;

/** In pixels, in Arial with about a tenth to spare. */
function widthOf(character: string): number {
  if (" .,:;'!|ilj".includes(character)) return 4.4;
  if ("tfr()-".includes(character)) return 5.2;
  if ("MWmw%@".includes(character)) return 13.8;
  if (/\p{Lu}/u.test(character)) return 11.2;
  // Chinese, Japanese and Korean come after the symbols.
  if (character > "\u2e80") return 15.5;
  return character > "\u2000" ? 13 : 8.8;
}

const wordWidth = (word: string): number => sum([...word].map(widthOf));

function linesIn(paragraph: string, room: number): number {
  let lines = 1;
  let used = 0;
  for (const word of paragraph.split(" ")) {
    const width = wordWidth(word);
    if (used > 0 && used + width > room) {
      lines++;
      used = 0;
    }
    lines += Math.floor(width / room);
    used += (width % room) + widthOf(" ");
  }
  return lines;
}

/** How much text a line of this cell holds, measured as if it were plain and of the usual size. */
function roomIn(width: number, { size = USUAL_SIZE, isBold, isIndented }: Style): number {
  return ((width - CELL_PADDING - (isIndented ? INDENT : 0)) * USUAL_SIZE) / size / (isBold ? BOLD_WIDENING : 1);
}

/** Excel breaks a word that is wider than its cell, so such a cell gets a smaller size, while that can be read. */
export function withWholeWords(cell: Cell, width: number, style: Style): Style {
  if (typeof cell !== "string" || style.fit !== "wrap") return style;
  const { size = USUAL_SIZE } = style;
  const fitting = Math.floor((size * roomIn(width, style)) / Math.max(...cell.split(/\s/).map(wordWidth)));
  if (fitting >= size || fitting < SMALLEST_SIZE) return style;
  // One word alone is shrunk by Excel, which measures it exactly.
  return /\s/.test(cell) ? { ...style, size: fitting } : { ...style, fit: "shrink" };
}

/** The height in pixels that a cell of this width needs. */
export function heightFor(cell: Cell, width: number, style: Style): number {
  const { size = USUAL_SIZE, fit } = style;
  const scale = size / USUAL_SIZE;
  const room = roomIn(width, style);
  const paragraphs = typeof cell === "string" && fit === "wrap" ? cell.split("\n") : [""];
  const lines = paragraphs.reduce((total, text) => total + linesIn(text, room), 0);
  return Math.min(TALLEST_ROW, Math.ceil(lines * LINE_HEIGHT * scale) + CELL_PADDING);
}
