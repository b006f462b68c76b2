// Reads a word list in the forms that teachers have them: a table, a guess at its columns, and the words that follow.

import { LIMITS } from "../core/limits";
import { accept, type Result } from "../core/result";
import { listed, numberText, quoted, tidy } from "../core/text";
import { entryOf, flawOf, FLAWS, type Entry } from "./bank";
import { wordKey } from "./wordKey";
import {
  guessByCells,
  guessByHeader,
  HEADING,
  isForFillingIn,
  isHeader,
  isSetApart,
  SAMPLE,
  titleRows,
  type Columns,
} from "./guess";
import { TYPED_MARKS, type Row } from "./split";
import { tableOf, type ListSource, type ListTable, type SourceChoices } from "./table";
import { kindOfTitle } from "./titles";

export interface ReadingChoices extends SourceChoices {
  readonly hasHeader?: boolean;
  readonly columns?: Columns;
}

export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

/** A list as it is read under some choices. Its rows are those beneath the header. */
export interface Reading extends ListTable {
  /** Its own title line, or the name of its sheet, deck or homework, if that is worth offering as a name. */
  readonly title?: string;
  readonly header?: Row;
  readonly width: number;
  readonly columns: Columns;
  /** The column of other right answers, or -1. Only its title can give a column this part. */
  readonly acceptsColumn: number;
  readonly entries: readonly Entry[];
  /** For each of the entries, the number of the row that it came from. */
  readonly lines: readonly number[];
  /** The first of them. */
  readonly skipped: readonly Skipped[];
  readonly skippedCount: number;
  /** Why these words cannot go into the bank. Another choice may mend it. */
  readonly problem?: string;
}

const MOST_SKIPPED = 100;

export async function readList(source: ListSource, choices: ReadingChoices = {}): Promise<Result<Reading, string>> {
  const table = await tableOf(source, choices);
  return table.ok ? accept(readTable(table.value, choices)) : table;
}

export function readTable(table: ListTable, choices: ReadingChoices): Reading {
  const titles = table.rows.slice(0, titleRows(table.rows));
  const [first, ...below] = table.rows.slice(titles.length);
  const header = first && (choices.hasHeader ?? isHeader(first, below)) ? first : undefined;
  const rows = table.rows.slice(titles.length + (header ? 1 : 0));
  const guess = header
    ? guessByHeader(header, rows)
    : guessByCells(table.isAnki ? rows.slice(0, SAMPLE).map(firstTwo) : rows);
  const columns = choices.columns ?? guess.columns;
  const width = [...(header ? [header] : []), ...rows].reduce((widest, row) => Math.max(widest, widthOf(row)), 0);

  const acceptsColumn = (header?.cells ?? []).findIndex(
    (title, column) => kindOfTitle(title) === "accepts" && !columns.includes(column),
  );
  const [word = -1, hint = -1, synonym = -1, antonym = -1] = columns;
  const used = [word, hint, synonym, antonym, acceptsColumn];
  const words = wordsIn(rows, titles, header, used, table.separator !== undefined);

  const unused = (header?.cells ?? []).filter((title, column) => title !== "" && !used.includes(column));
  const mayBeHeader =
    first &&
    !header &&
    words.lines[0] === first.number &&
    below.length > 0 &&
    below.every((row) => isSetApart(first, row));
  const notes = [
    ...table.notes,
    choices.columns ? undefined : guess.note,
    mayBeHeader &&
      choices.hasHeader === undefined &&
      `Line ${first.number}, ${quoted(tidy(first.cells.join(" ")))}, was read as a word, though it may be a header.`,
    unused.length > 0 && `Columns not used: ${listed(unused.map(quoted))}.`,
  ];
  return {
    ...table,
    ...words,
    title: titleOf(table, titles),
    rows,
    header,
    width,
    columns,
    acceptsColumn,
    notes: notes.filter((note) => typeof note === "string"),
    doubt: choices.columns ? undefined : (table.doubt ?? guess.doubt ?? doubtAbout(words.entries)),
    problem: problemWith(words, columns),
  };
}

const LONGEST_TITLE = 60;

/** The names that a spreadsheet gives to new sheets, which say nothing of the words. */
const NEW_SHEETS = ["sheet", "tabelle", "feuil", "feuille", "hoja", "foglio", "blad", "planilha", "arkusz", "лист"];

function titleOf({ title, sheet, rows: [top] }: ListTable, titles: readonly Row[]): string | undefined {
  if (title) return tidy(title);
  const headings = top && HEADING.test(top.cells[0] ?? "") ? [top] : titles;
  const lines = headings.filter((row) => !isForFillingIn(row)).map(({ cells }) => cells.join(" "));
  const isSheetNamed = sheet && !NEW_SHEETS.includes(sheet.toLowerCase().replace(/ ?\d+$/, ""));
  return [...lines, isSheetNamed ? sheet : ""]
    .map((text) => tidy(text.replace(/^[#=\s]+|[:=\s]+$/g, "")))
    .find((text) => text !== "" && text.length <= LONGEST_TITLE);
}

/** "1: brave - facing danger" is split in the wrong place, if its number becomes the word. */
function doubtAbout(entries: readonly Entry[]): string | undefined {
  const signs = [TYPED_MARKS.dash, TYPED_MARKS.colon, TYPED_MARKS["equals sign"]];
  const holdsSign = (text: string) => signs.some((sign) => sign?.test(text));
  const misread = entries.filter(
    ({ word, hint }) => (/^\d+$/.test(word) && holdsSign(hint)) || (/^\d+$/.test(hint) && holdsSign(word)),
  );
  return misread.length > entries.length / 2
    ? "The lines' numbers seem to have been taken for words or hints."
    : undefined;
}

const firstTwo = (row: Row): Row => ({ ...row, cells: row.cells.slice(0, 2) });

const widthOf = ({ cells }: Row): number => cells.map(Boolean).lastIndexOf(true) + 1;

function wordsIn(
  rows: readonly Row[],
  titles: readonly Row[],
  header: Row | undefined,
  columns: Columns,
  isText: boolean,
) {
  const entries: Entry[] = [];
  const lines: number[] = [];
  const skipped: Skipped[] = [];
  let skippedCount = 0;
  function skip({ number, cells }: Row, reason: string) {
    skippedCount++;
    if (skippedCount > MOST_SKIPPED) return;
    skipped.push({ line: number, reason: `${quoted(tidy(cells.join(" ")))}: ${reason}` });
  }
  for (const title of titles) skip(title, header ? "above the header" : "taken as a title");

  const firstLines = new Map<string, number>();
  const headerKey = header && wordKey(header.cells.join(" "));
  for (const row of rows) {
    if (header && wordKey(row.cells.join(" ")) === headerKey) continue;
    const entry = entryOf(columns.map((column) => row.cells[column]));
    const flaw = flawOf(entry);
    const earlier = firstLines.get(wordKey(entry.word));
    if (isText && header && widthOf(row) > header.cells.length) {
      skip(row, "more cells than the header. Put quotation marks around text that holds the separator");
    } else if (HEADING.test(entry.word) || isForFillingIn(row)) skip(row, "taken as a title");
    else if (flaw) skip(row, FLAWS[flaw]);
    else if (earlier) skip(row, `the same word as line ${earlier}`);
    else {
      entries.push(entry);
      lines.push(row.number);
      firstLines.set(wordKey(entry.word), row.number);
    }
  }
  return { entries, lines, skipped, skippedCount };
}

function problemWith(
  { entries, skipped: [first] }: Pick<Reading, "entries" | "skipped">,
  [word = -1, hint = -1]: Columns,
): string | undefined {
  if (word < 0 || hint < 0) {
    return `There is no ${word < 0 ? "Word" : "Hint"} column. A list needs both, as in: brave - facing danger`;
  }
  if (entries.length > LIMITS.bankWords) {
    return `This list has ${numberText(entries.length)} words, and the limit is ${numberText(LIMITS.bankWords)}.`;
  }
  if (entries.length > 0) return undefined;
  return `No words could be read. ${first ? `Line ${first.line}, ${first.reason}.` : "There is only a header."}`;
}
