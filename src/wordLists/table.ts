// Makes one table of a list, whether it came as text, a file or cells.

import { LIMITS } from "../core/limits";
import { last } from "../core/lists";
import { accept, refuse, type Result } from "../core/result";
import { listed, tidy } from "../core/text";
import { plainField, readDirectives } from "./directives";
import { ENCODINGS, MOST_LINES, NO_LIST, openFile, TOO_LARGE, type TextRows } from "./files";
import { HEADING, isHeader } from "./guess";
import type { HandOutWords } from "./handOutWords";
import { BULLET, plainCell, withoutMarkup } from "./markup";
import { guessSeparator, linesOf, MOST_COLUMNS, split, TOO_LONG, type Row } from "./split";

export type ListSource =
  { readonly text: string } | { readonly bytes: Uint8Array } | { readonly cells: TextRows; readonly firstRow: number };

/** How a source is made into a table. What is left out is guessed. */
export interface SourceChoices {
  readonly separator?: string;
  readonly encoding?: string;
  readonly sheet?: string;
}

/** It has the choices that apply to its source, as they were made or guessed. */
export interface ListTable extends SourceChoices {
  readonly rows: readonly Row[];
  /** The name of the homework or the Anki deck. */
  readonly title?: string;
  readonly sheets?: readonly string[];
  readonly encodings?: readonly string[];
  /** An Anki note's further fields are examples and pictures, not synonyms. */
  readonly isAnki?: boolean;
  readonly doubt?: string;
  readonly notes: readonly string[];
}

/** No language writes "cafŽ", "cafЋ" or "szko³a". */
const GARBLED = /[\ufffd\x80-\x9f]|[a-z][ŽŠŒЂ-Џ]|[Ÿ‡ˆ‰¹³][a-z]/;

export const encodingNote = (encoding?: string): string =>
  `The encoding was guessed to be ${encoding}. If some letters look wrong, choose another encoding.`;

export async function tableOf(source: ListSource, choices: SourceChoices): Promise<Result<ListTable, string>> {
  if ("text" in source) return tableOfText(source.text, choices);
  if ("cells" in source) return tableOfCells(source.cells, source.firstRow, choices);
  const opened = await openFile(source.bytes, choices.encoding);
  if (!opened.ok) return opened;
  if ("sheets" in opened.value) return tableOfSheets(opened.value.sheets, choices);
  if ("words" in opened.value) return accept(tableOfHandOut(opened.value));

  const { text, encoding, rival } = opened.value;
  const table = tableOfText(text, choices);
  if (!table.ok) return table;
  const isGuessed = !choices.encoding && !encoding.startsWith("utf") && /[^\0-~]/.test(text);
  const isGarbled = isGuessed ? GARBLED.test(text) : !choices.encoding && text.includes("\ufffd");
  const others = rival ? `${rival} or macintosh` : "macintosh or windows-1250";
  const doubt =
    rival || isGarbled
      ? `Read as ${encoding}, some letters may be wrong. Choose that encoding or another, such as ${others}.`
      : table.value.doubt;
  const notes = isGuessed ? [encodingNote(encoding), ...table.value.notes] : table.value.notes;
  return accept({ ...table.value, encoding, encodings: [...new Set([...ENCODINGS, encoding])], doubt, notes });
}

/** Its words were checked when it was set, so nothing is taken off them. */
function tableOfHandOut({ title, words }: HandOutWords): ListTable {
  const header = ["Word", "Hint", "Synonym", "Antonym", ...(words.some((cells) => cells[4]) ? ["Accepts"] : [])];
  return { title, notes: [], rows: [header, ...words].map((cells, index) => ({ number: index + 1, cells })) };
}

function tableOfSheets(
  all: readonly { title: string; cells: TextRows }[],
  choices: SourceChoices,
): Result<ListTable, string> {
  const sheets = all.filter(({ cells }) => cells.some((row) => row.some(Boolean)));
  const titles = sheets.map(({ title }) => title);
  const hasPairs = ({ cells }: { cells: TextRows }) => cells.filter((row) => row.filter(Boolean).length > 1).length > 1;
  const wanted = choices.sheet?.toLowerCase();
  const sheet =
    wanted === undefined
      ? (sheets.find(hasPairs) ?? sheets[0])
      : (all.find(({ title }) => title.toLowerCase() === wanted) ?? all[Number(wanted) - 1]);
  if (!sheet) {
    return refuse(
      wanted ? `There is no sheet “${choices.sheet}”. There are: ${listed(titles, 20)}.` : "The workbook is empty.",
    );
  }
  const table = tableOfCells(sheet.cells, 1, choices);
  if (!table.ok) return table;
  const others = titles.filter((title) => title !== sheet.title);
  const notes = !wanted && others.length > 0 ? [`The sheet “${sheet.title}” was read, and not ${listed(others)}.`] : [];
  return accept({ ...table.value, sheet: sheet.title, sheets: titles, notes: [...notes, ...table.value.notes] });
}

function tableOfCells(cells: TextRows, firstRow: number, choices: SourceChoices): Result<ListTable, string> {
  const rows = cleanRows(
    cells.map((texts, index) => ({ number: firstRow + index, cells: texts.slice(0, MOST_COLUMNS) })),
  );
  if (rows.length > MOST_LINES) return TOO_LONG;
  if (rows.some((row) => row.cells.filter(Boolean).length > 1)) return accept({ rows, notes: [] });
  // One column is a list of typed lines.
  return tableOfText("\n".repeat(firstRow - 1) + cells.map((texts) => tidy(texts.join(""))).join("\n"), choices);
}

function tableOfText(given: string, choices: SourceChoices): Result<ListTable, string> {
  if (given.length > LIMITS.listBytes) return TOO_LARGE;
  if (/^\s*(\[\s*[[{]\s*"|\{\s*"[^"\n]*"\s*:)/.test(given)) {
    return refuse("This is JSON, which Hunch does not read. Save the list as CSV, or paste the words.");
  }
  const text = withoutMarkup(given);
  const control = text.search(/[\0-\x08\x0e-\x19\x1b-\x1f]/);
  if (control >= 0) {
    return refuse(`${NO_LIST} Line ${text.slice(0, control).split("\n", MOST_LINES).length} has a control character.`);
  }
  const all = linesOf(text);
  if (!all.ok) return all;
  const { lines, separator: declared, deck, isAnki, hasHtml, ignoredColumns } = readDirectives(all.value);
  if (lines.length === 0) return refuse("The list is empty.");

  const known = choices.separator || declared;
  const { separator, doubt } = known ? { separator: known, doubt: undefined } : guessSeparator(lines);
  const cut = split(lines, separator);
  if (!cut.ok) return cut;
  const ankiFields = ({ number, cells }: Row) => ({
    number,
    cells: cells.filter((_, column) => !ignoredColumns.includes(column)).map((cell) => plainField(cell, hasHtml)),
  });
  const mended = mendRows(cut.value, separator);
  return accept({
    separator,
    title: deck,
    isAnki,
    notes: [],
    ...mended,
    doubt: doubt ?? mended.doubt,
    rows: cleanRows(isAnki ? mended.rows.map(ankiFields) : mended.rows),
  });
}

type Mended = Pick<ListTable, "rows"> & Partial<Pick<ListTable, "notes" | "doubt">>;

function mendRows(rows: readonly Row[], separator: string): Mended {
  if (separator === "tab") return withRunOnsJoined(rows);
  return separator === "comma" ? withCommasInText(rows) : { rows };
}

/** "Unit 3", or a few capitalised words that are no sentence, such as "Farm animals". */
const isSectionTitle = (line: string): boolean =>
  HEADING.test(line) || /^\p{Lu}\p{L}*( [\p{L}\d&]+){0,3}:?$/u.test(line);

/** Quizlet exports a definition of several lines as it is. */
function withRunOnsJoined(given: readonly Row[]): Mended {
  const rows: Row[] = [];
  const runOns: string[] = [];
  given.forEach((row, index) => {
    const [word = "", hint = "", ...more] = last(rows)?.cells ?? [];
    const follows = row.number === (given[index - 1]?.number ?? NaN) + 1 && hint !== "" && more.length === 0;
    const isHeading = isSectionTitle(tidy(row.cells[0]));
    if (row.cells.length > 1 || !follows || isHeading || hint.length > LIMITS.clue) {
      rows.push(row);
      return;
    }
    rows.push({ number: rows.pop()?.number ?? 0, cells: [word, `${hint} ${row.cells[0]}`] });
    runOns.push(`line ${row.number}`);
  });
  return {
    rows,
    notes: runOns.length > 0 ? [`Joined to the hint above, for want of a tab: ${listed(runOns, 20)}.`] : [],
  };
}

/** Where bare commas separate the cells, one with a space after it was written as part of a sentence. */
function withCommasInText(rows: readonly Row[]): Mended {
  const widths = new Set(rows.map(({ cells }) => cells.length).filter((width) => width > 1));
  const isSpaced = rows.filter(({ cells }) => cells[1]?.startsWith(" ")).length > rows.length / 2;
  const [first] = rows.filter(({ cells }) => cells.length > 1);
  const hasHeader = first !== undefined && isHeader({ ...first, cells: first.cells.map(tidy) });
  if (isSpaced && !hasHeader) {
    const sentences = rows.filter(
      ({ cells: [start = "", rest = ""] }) => start.split(" ").length > 3 && /^ \p{Ll}.*[.!?]$/u.test(rest),
    );
    if (sentences.length > rows.length / 2) return { rows, doubt: "These lines seem to be sentences with commas." };
    const isLoose = [...widths].some((width) => width > 2) && (widths.size > 1 || !widths.has(4));
    return { rows, doubt: isLoose ? "Some commas may be part of a hint, or may start a synonym." : undefined };
  }
  const mergeCells = (cells: readonly string[]) => {
    const kept: string[] = [];
    cells.forEach((cell, column) => kept.push(column > 1 && cell.startsWith(" ") ? `${kept.pop()},${cell}` : cell));
    return kept;
  };
  const isTooWide = ({ cells }: Row) => cells.length > (hasHeader ? first.cells.length : 2);
  return { rows: rows.map((row) => (isTooWide(row) ? { ...row, cells: mergeCells(row.cells) } : row)) };
}

const RULE = /^:?[-=_*]{3,}:?$|^:-+:?$|^-+:$/;

/** Takes off what is no part of any word: markup, rules, and the lines' numbers. */
function cleanRows(given: readonly Row[]): Row[] {
  const plain = (cell: string) => cell && plainCell(cell.slice(0, 4 * LIMITS.clue));
  const rows = given
    .map(({ number, cells }) => ({ number, cells: cells.map(plain) }))
    .filter(({ cells }) => cells.some((cell) => cell !== "" && !RULE.test(cell)));
  // "3. Mai" is a word, unless most lines are numbered.
  const hasBullets = rows.filter(({ cells }) => BULLET.test(cells[0] ?? "")).length >= rows.length / 2;
  if (!hasBullets && !hasBareNumbers(rows)) return rows;
  const start = hasBullets ? BULLET : BARE_NUMBER;
  return rows.map(({ number, cells: [first = "", ...rest] }) => ({
    number,
    cells: [first.replace(start, ""), ...rest],
  }));
}

const BARE_NUMBER = /^\d{1,5} /;

/** Line numbers count up by one. Those of "1 o'clock, 2 o'clock" do too, but without them the words are the same. */
function hasBareNumbers(rows: readonly Row[]): boolean {
  const numbered = rows.flatMap(({ cells: [first = "", second = ""] }) =>
    BARE_NUMBER.test(first) && !/^\d/.test(second) ? first : [],
  );
  const start = parseInt(numbered[0] ?? "");
  const words = new Set(numbered.map((cell) => cell.replace(BARE_NUMBER, "")));
  const countsUp = numbered.every((cell, index) => parseInt(cell) === start + index);
  return countsUp && words.size > Math.max(1, rows.length / 2);
}
