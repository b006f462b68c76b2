// Decides which of a list's cells are the word, the hint, the synonym and the antonym.

import { last, sum } from "../core/lists";
import { accept, refuse, type Result } from "../core/result";
import { listed, quoted, tidy } from "../core/text";
import { isHeader, titledColumns } from "./headers";
import type { Line } from "./split";

export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

export interface Arranged {
  /** Their cells are in the bank's order. */
  readonly lines: readonly Line[];
  readonly skipped: readonly Skipped[];
  readonly notes: readonly string[];
}

const ADD_A_HEADER = "Add a first line that names the columns, such as: Word, Hint, Synonym, Antonym";
/** A title and its notes take no more lines than this. */
const LATEST_HEADER = 20;

const widthOf = ({ cells }: Line): number => cells.map((cell) => tidy(cell) !== "").lastIndexOf(true) + 1;

const picked = ({ number, cells }: Line, columns: readonly number[]): Line => ({
  number,
  cells: columns.map((column) => cells[column] ?? ""),
});

export const skipping = (line: Line, reason: string): Skipped => ({
  line: line.number,
  reason: `${quoted(tidy(line.cells.join(" ")))}: ${reason}`,
});

export function arrange(all: readonly Line[], separator: string, mostColumns: number): Result<Arranged, string> {
  const lines = all.filter((line) => widthOf(line) > 0);
  const at = lines.slice(0, LATEST_HEADER).findIndex(({ cells }) => isHeader(cells));
  const header = lines[at];
  if (!header) return withoutHeader(lines, separator, mostColumns);

  const columns = titledColumns(header.cells);
  if (columns[0] === -1 || columns[1] === -1) {
    const missing = columns[0] === -1 ? "Word" : "Hint";
    return refuse(`The header on line ${header.number} has no ${missing} column. Give one column that title.`);
  }
  const skipped = lines.slice(0, at).map((line) => skipping(line, "above the header"));
  const kept: Line[] = [];
  for (const line of lines.slice(at + 1)) {
    if (titledColumns(line.cells).every((column, index) => column === columns[index])) continue;
    const fitted = widthOf(line) > header.cells.length && separator === "," ? withCommasInText(line) : line;
    if (widthOf(fitted) <= header.cells.length) kept.push(picked(fitted, columns));
    else {
      skipped.push(
        skipping(line, "more cells than the header. Put quotation marks around text that holds the separator"),
      );
    }
  }
  const unused = header.cells.filter((cell, column) => tidy(cell) !== "" && !columns.includes(column));
  const notes = unused.length > 0 ? [`Columns not used: ${listed(unused.map((cell) => quoted(tidy(cell))))}.`] : [];
  return accept({ lines: kept, skipped, notes });
}

/** Where bare commas separate the cells, one with a space after it was written as part of a sentence. */
function withCommasInText({ number, cells }: Line): Line {
  const merged: string[] = [];
  cells.forEach((cell, column) => merged.push(column > 1 && cell.startsWith(" ") ? `${merged.pop()},${cell}` : cell));
  return { number, cells: merged };
}

function withoutHeader(given: readonly Line[], separator: string, mostColumns: number): Result<Arranged, string> {
  const { lines: joined, notes } = separator === "\t" ? withRunOnsJoined(given) : { lines: given, notes: [] };
  const isSpaced = joined.filter(({ cells }) => cells[1]?.startsWith(" ")).length > joined.length / 2;
  const lines = separator === "," && !isSpaced ? joined.map(withCommasInText) : joined;
  const titles = lines.filter(isTitle);
  const body = lines.filter((...place) => !isTitle(...place));

  const full = body.filter(({ cells }) => cells.filter((cell) => tidy(cell) !== "").length > 1);
  const columns = columnsInUse(full).slice(0, mostColumns);
  const hasLooseCommas =
    separator === "," && isSpaced && columns.length > 2 && full.some((line) => widthOf(line) !== 4);
  if (hasLooseCommas) {
    return refuse(`Some commas may be part of a hint, or may start a synonym. ${ADD_A_HEADER}`);
  }
  if (columns.length > 4) {
    return refuse(`There are ${columns.length} columns and no header. ${ADD_A_HEADER}`);
  }

  // A hint is a phrase, and the other three are a word or two.
  const lengths = columns.map((column) => averageWords(full, column));
  const [first = 0, second = 0] = lengths;
  const isOutOfOrder = second < 2 && Math.max(...lengths) >= Math.max(2.5, 2 * second);
  if (isOutOfOrder && columns.length > 2) {
    return refuse(`The second column does not look like hints. ${ADD_A_HEADER}`);
  }
  const isReversed = isOutOfOrder && first > second;
  return accept({
    lines: body.map((line) => picked(line, isReversed ? [...columns].reverse() : columns)),
    skipped: titles.map((line) => skipping(line, "taken as a title")),
    notes: [
      ...notes,
      ...(isReversed ? ["The hints seem to come first, so the second column was read as the words."] : []),
      ...(columns.length > 2
        ? ["There is no header, so the columns were read as word, hint, synonym and antonym."]
        : []),
    ],
  });
}

/** Quizlet exports a definition of several lines as it is. */
function withRunOnsJoined(given: readonly Line[]): { lines: Line[]; notes: string[] } {
  const lines: Line[] = [];
  const runOns: string[] = [];
  given.forEach((line, index) => {
    const above = last(lines);
    const follows = line.number === (given[index - 1]?.number ?? NaN) + 1;
    if (line.cells.length > 1 || above?.cells.length !== 2 || !follows) return void lines.push(line);
    lines[lines.length - 1] = { ...above, cells: [above.cells[0] ?? "", `${above.cells[1]} ${line.cells[0]}`] };
    runOns.push(`line ${line.number}`);
  });
  const note = `Joined to the hint above, for want of a tab: ${listed(runOns, 20)}.`;
  return { lines, notes: runOns.length > 0 ? [note] : [] };
}

const HEADING = /^(unit|week|lesson|chapter|module|list) ?#?\d/i;

/** A heading, or a first line that stands apart from the rest or reads like a header whose titles are unknown. */
function isTitle(line: Line, index: number, [, second, third]: readonly Line[]): boolean {
  if (HEADING.test(tidy(line.cells[0]))) return true;
  if (index > 0 || !second) return false;
  const isFollowedByGap = second.number > line.number + 1;
  const standsApart = isFollowedByGap && (third ? third.number === second.number + 1 : widthOf(line) < widthOf(second));
  const isShort = line.cells.every((cell) => tidy(cell).split(" ").length <= 2);
  const isCapitalised = ({ cells }: Line) => cells.every((cell) => !/^\p{Ll}/u.test(tidy(cell)));
  const hasTitle = titledColumns(line.cells).some((column) => column >= 0);
  const isAloneInCapitals = isCapitalised(line) && [second, third].every((next) => next && !isCapitalised(next));
  return standsApart || (isShort && (hasTitle || isAloneInCapitals));
}

/** Passes over an empty margin, a column that numbers the lines, and the bank's own column of used marks. */
function columnsInUse(lines: readonly Line[]): number[] {
  const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
  const isAll = (column: number, form: RegExp) => lines.every(({ cells }) => form.test(tidy(cells[column])));
  let first = 0;
  while (first < width && isAll(first, /^$/)) first++;
  if (width - first > 2 && isAll(first, /^\d+[.)]?$/)) first++;
  if (width - first > 2 && isAll(first + 1, /^$/)) return [first, ...run(first + 2, width)];
  return run(first, width - first === 5 && isAll(width - 1, /^x?$/i) ? width - 1 : width);
}

const run = (from: number, until: number): number[] => Array.from({ length: until - from }, (_, index) => from + index);

function averageWords(lines: readonly Line[], column: number): number {
  const texts = lines.map(({ cells }) => tidy(cells[column])).filter(Boolean);
  return sum(texts.map((text) => text.split(" ").length)) / Math.max(1, texts.length);
}
