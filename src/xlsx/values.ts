// Reads the values on some sheets, and keeps nothing else. Empty cells, formats and other sheets' texts cost no memory.

import { parseCellRef } from "hucre/xlsx";
import type { SheetInfo } from "./outline";
import { attribute, tagsIn, textIn, unescapeText, type Tag } from "./tags";
import { MEGABYTE, TooLarge } from "./tooLarge";
import { entriesIn, type ZipEntry } from "./zip";

type Value = string | number | boolean | null;

/** They end at the last row with a value. Rows with values are all of one length, and the others are empty. */
export interface SheetValues {
  readonly name: string;
  readonly rows: Value[][];
}

export const MOST_COLUMNS = 40;

/** For all the sheets together. A Game Log of 100,000 rows has 1,300,000 cells. */
const MOST = { cells: 1_500_000, characters: 20_000_000, sharedTexts: 400_000 };

/** The file itself is in memory too, so those limits shrink as it grows, to nothing at this size. */
const FULL_SIZE = 110 * MEGABYTE;

/** A text that cells refer to by its number. It is looked up once the sheets have been read. */
interface SharedText {
  text: string;
  uses: number;
}

/** What has been kept so far. */
class Tally {
  readonly shared = new Map<number, SharedText>();
  private cells = 0;
  private characters = 0;
  private readonly share: number;

  constructor(fileSize: number) {
    this.share = 1 - fileSize / FULL_SIZE;
  }

  lengthen(row: unknown[], length: number): void {
    this.cells += length - row.length;
    if (this.cells > MOST.cells * this.share) throw new TooLarge("its sheets have too many cells in use");
    while (row.length < length) row.push(null);
  }

  addText(text: string, uses = 1): string {
    this.characters += text.length * uses;
    if (this.characters > MOST.characters * this.share) throw new TooLarge("its sheets have too much text");
    return unescapeText(text);
  }

  addShared(number: number): SharedText {
    const shared = this.shared.get(number) ?? { text: "", uses: 0 };
    shared.uses++;
    this.shared.set(number, shared);
    if (this.shared.size > MOST.sharedTexts * this.share) throw new TooLarge("its sheets have too many texts");
    return shared;
  }
}

const addressOf = attribute("r");
const typeOf = attribute("t");

/** Far more than a cell can hold. */
const LONGEST_TEXT = 1_000_000;

/** A slice of a string keeps the whole of that string in memory, and a copy does not. */
const copyOf = (text: string) => JSON.parse(JSON.stringify(text)) as string;

/** Takes tags up to the end of a cell or a shared text, and gives what it holds, less any guide to pronouncing it. */
function contentUpTo(end: string, tags: Iterator<Tag>): string {
  let content = "";
  let isInGuide = false;
  for (let next = tags.next(); !next.done; next = tags.next()) {
    const { name } = next.value;
    if (name === end) return content;
    if (name === "rPh" || name === "/rPh") isInGuide = name === "rPh";
    if (!isInGuide && (name === "v" || name === "t")) content += copyOf(textIn(next.value));
    if (content.length > LONGEST_TEXT) throw new TooLarge("it has a text that is too long for any cell");
  }
  throw new Error("The XML is cut short.");
}

function valueOf(content: string, type: string | undefined, tally: Tally): Value | SharedText {
  if (type === "s") return tally.addShared(Number(content));
  if (type === "b") return content === "1" || content === "true";
  const isNumber = (type ?? "n") === "n" && !Number.isNaN(Number(content));
  return isNumber ? Number(content) : tally.addText(content);
}

function cellsIn(part: ZipEntry, mostRows: number, tally: Tally): (Value | SharedText)[][] {
  const rows: (Value | SharedText)[][] = [];
  // A row or a cell with no address follows the one before it.
  let row = -1;
  let column = -1;
  const tags = tagsIn(part);
  for (const tag of tags) {
    if (tag.name === "row") {
      row = Number(addressOf(tag) ?? row + 2) - 1;
      column = -1;
      if (row >= mostRows) break;
    }
    if (tag.name !== "c") continue;
    const address = addressOf(tag);
    column = address ? parseCellRef(address).col : column + 1;
    const content = tag.attributes.endsWith("/") ? "" : contentUpTo("/c", tags);
    if (content === "" || column >= MOST_COLUMNS) continue;

    while (rows.length <= row) rows.push([]);
    const cells = rows[row];
    if (!cells || column < cells.length) throw new Error("A cell is out of place.");
    tally.lengthen(cells, column + 1);
    cells[column] = valueOf(content, typeOf(tag), tally);
  }
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  for (const cells of rows) if (cells.length > 0) tally.lengthen(cells, width);
  return rows;
}

function lookUpTexts(part: ZipEntry, tally: Tally): void {
  let missing = tally.shared.size;
  let number = 0;
  const tags = tagsIn(part);
  for (const tag of tags) {
    if (missing === 0) return;
    if (tag.name !== "si") continue;
    const shared = tally.shared.get(number++);
    if (!shared) continue;
    if (!tag.attributes.endsWith("/")) shared.text = tally.addText(contentUpTo("/si", tags), shared.uses);
    missing--;
  }
}

export function valuesOn(bytes: Uint8Array, sheets: readonly SheetInfo[], mostRows: number): SheetValues[] {
  const parts = entriesIn(bytes);
  const partAt = (path?: string) => parts.find(({ name }) => name === path);
  const tally = new Tally(bytes.length);
  const read = [...new Set(sheets)].map(({ name, path }) => {
    const part = partAt(path);
    if (!part) throw new Error(`The sheet ${name} is missing.`);
    return { name, rows: cellsIn(part, mostRows, tally) };
  });
  const sharedTexts = partAt(sheets[0]?.textsPath);
  if (sharedTexts) lookUpTexts(sharedTexts, tally);
  return read.map(({ name, rows }) => ({
    name,
    rows: rows.map((cells) => cells.map((cell) => (cell !== null && typeof cell === "object" ? cell.text : cell))),
  }));
}
