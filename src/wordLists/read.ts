// Reads a word list in the forms that teachers have them: a table, a guess at its columns, and the words that follow.

import { LIMITS } from "../core/limits";
import { listOf } from "../core/lists";
import { accept, type Result } from "../core/result";
import { grouped, listed, quoted, tidy } from "../core/text";
import { entryOf, flawOf, FLAWS, type Entry } from "./bank";
import { wordKey } from "./wordKey";
import { guessByCells, guessByHeader, HEADING, isForFillingIn, isHeader, titleRows, type Columns } from "./guess";
import type { Row } from "./split";
import { tableOf, type Source, type Table, type TableChoices } from "./table";

export interface Choices extends TableChoices {
  readonly hasHeader?: boolean;
  readonly columns?: Columns;
}

export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

/** A list as it is read under some choices. Its rows are those beneath the header. */
export interface Reading extends Table {
  readonly header?: Row;
  readonly width: number;
  readonly columns: Columns;
  readonly entries: readonly Entry[];
  /** The first of them. */
  readonly skipped: readonly Skipped[];
  readonly skippedCount: number;
  /** Why these words cannot go into the bank. Another choice may mend it. */
  readonly problem?: string;
}

const MOST_SKIPPED = 100;

export async function readList(source: Source, choices: Choices = {}): Promise<Result<Reading, string>> {
  const table = await tableOf(source, choices);
  return table.ok ? accept(readTable(table.value, choices)) : table;
}

export function readTable(table: Table, choices: Choices): Reading {
  const titles = table.rows.slice(0, titleRows(table.rows));
  const [first, second] = table.rows.slice(titles.length, titles.length + 2);
  const header = first && (choices.hasHeader ?? isHeader(first, second)) ? first : undefined;
  const rows = table.rows.slice(titles.length + (header ? 1 : 0));
  const guess = header
    ? guessByHeader(header, rows)
    : guessByCells(table.isAnki ? rows.slice(0, 200).map(firstTwo) : rows);
  const columns = choices.columns ?? guess.columns;
  const width = [...(header ? [header] : []), ...rows].reduce((widest, row) => Math.max(widest, widthOf(row)), 0);

  const unused = (header?.cells ?? []).filter((title, column) => title !== "" && !columns.includes(column));
  const notes = [
    ...table.notes,
    choices.columns ? undefined : guess.note,
    unused.length > 0 && `Columns not used: ${listed(unused.map(quoted))}.`,
  ];
  const words = wordsIn(rows, titles, header, columns, table.separator !== undefined);
  return {
    ...table,
    ...words,
    rows,
    header,
    width,
    columns,
    notes: notes.flatMap((note) => note || []),
    doubt: choices.columns ? undefined : (table.doubt ?? guess.doubt),
    problem: problemWith(words, columns),
  };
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
  const skipped: Skipped[] = [];
  let skippedCount = 0;
  const skip = ({ number, cells }: Row, reason: string) =>
    ++skippedCount <= MOST_SKIPPED &&
    skipped.push({ line: number, reason: `${quoted(tidy(cells.join(" ")))}: ${reason}` });
  for (const title of titles) skip(title, header ? "above the header" : "taken as a title");

  const firstLines = new Map<string, number>();
  const headerKey = header && wordKey(header.cells.join(" "));
  for (const row of rows) {
    if (header && wordKey(row.cells.join(" ")) === headerKey) continue;
    const entry = entryOf(listOf(4, (role) => row.cells[columns[role] ?? -1]));
    const [flaw, earlier] = [flawOf(entry), firstLines.get(wordKey(entry.word))];
    if (isText && header && widthOf(row) > header.cells.length) {
      skip(row, "more cells than the header. Put quotation marks around text that holds the separator");
    } else if (HEADING.test(entry.word) || isForFillingIn(row)) skip(row, "taken as a title");
    else if (flaw) skip(row, FLAWS[flaw]);
    else if (earlier) skip(row, `the same word as line ${earlier}`);
    else firstLines.set(wordKey(entry.word), (entries.push(entry), row.number));
  }
  return { entries, skipped, skippedCount };
}

function problemWith(
  { entries, skipped: [first] }: Pick<Reading, "entries" | "skipped">,
  [word = -1, hint = -1]: Columns,
): string | undefined {
  if (word < 0 || hint < 0) {
    return `There is no ${word < 0 ? "Word" : "Hint"} column. A list needs both, as in: brave - facing danger`;
  }
  if (entries.length > LIMITS.bankWords) {
    return `This list has ${grouped(entries.length)} words, and the limit is ${grouped(LIMITS.bankWords)}.`;
  }
  if (entries.length > 0) return undefined;
  return `No words could be read. ${first ? `Line ${first.line}, ${first.reason}.` : "There is only a header."}`;
}
