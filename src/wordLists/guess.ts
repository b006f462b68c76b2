// Hunch's guess at a table: where its header is, and which columns hold what. The teacher can overrule all of it.

import { listOf, sum } from "../core/lists";
import { PARTS_OF_SPEECH, type Row } from "./split";
import { COURSE_PARTS, kindOfTitle, languageOf, type TitleKind } from "./titles";

/** The columns of the word, the hint, the synonym and the antonym; -1 where there is none. */
export type Columns = readonly number[];

interface ColumnGuess {
  readonly columns: Columns;
  readonly doubt?: string;
  readonly note?: string;
}

/** A title and its notes take no more rows than this. */
const LATEST_HEADER = 20;
/** How many rows a guess goes by. */
export const SAMPLE = 200;

export const HEADING = new RegExp(`^#{1,6}\\s|^(${COURSE_PARTS.join("|")}) ?#?\\d`, "i");

/** A worksheet's "Name: ____ Date: ____". */
export const isForFillingIn = ({ cells }: Row): boolean =>
  /^(name|date|class|nom|nombre)\b[ :]*_{2,}/i.test(cells.join(" ").trim());

const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);
const wordsIn = (text: string): number => text.split(" ").length;

/** How many rows at the top are a title: they have one cell, are a heading, or stand apart from the rest. */
export function titleRows(rows: readonly Row[]): number {
  const top = rows.slice(0, LATEST_HEADER);
  const plain = Math.max(
    0,
    top.findIndex((row) => filledCells(row).length > 1 && !isForFillingIn(row)),
  );
  const [first, second, third] = top.slice(plain);
  if (!first || !second) return plain;
  // "Spanish, Vocabulary" looks like a header, until a plainer one follows it.
  if (isHeader(first, top.slice(plain + 1))) return isPlainHeader(second) && !isPlainHeader(first) ? plain + 1 : plain;
  const outright = top.slice(0, plain + 5).findIndex(isPlainHeader);
  if (outright >= 0) return outright;
  const isFollowedByGap = second.number > first.number + first.cells.join("").split("\n").length;
  const isNarrower = filledCells(first).length < filledCells(second).length;
  const standsApart = isFollowedByGap && (third ? third.number === second.number + 1 : isNarrower);
  return standsApart || (isNarrower && HEADING.test(filledCells(first)[0] ?? "")) ? plain + 1 : plain;
}

const isFrontOrBack = (cell: string): boolean => /^(front|back)$/i.test(cell);
const isLowerCase = (cell: string): boolean => /^\p{Ll}/u.test(cell);

/** No row of data looks like this, so it may follow a title of several cells. */
function isPlainHeader({ cells }: Row): boolean {
  if (cells.some((cell) => wordsIn(cell) > 3)) return false;
  const kinds = cells.filter((cell) => !isFrontOrBack(cell)).map(kindOfTitle);
  const languages = new Set(cells.flatMap((cell) => languageOf(cell) ?? []));
  const hasHint = kinds.includes("hint");
  return languages.size > 1 || (hasHint && (kinds.includes("word") || languages.size > 0));
}

/** Some titles are words to learn as well: "day, Tag", "English, anglais", "word, mot" and "front, ahead, fore, back". */
function onlySeemsTitled({ cells }: Row): boolean {
  const kinds = cells.map(kindOfTitle);
  const [first = "", second = ""] = cells;
  if (cells.length < 3) {
    if (kinds.every((kind) => !kind || kind === "unused")) return true;
    if (languageOf(first) && languageOf(first) === languageOf(second)) return true;
    if (kinds[0] === kinds[1] && (kinds[0] === "word" || kinds[0] === "hint") && isLowerCase(first)) return true;
  }
  const titles = cells.filter(kindOfTitle);
  if (first !== "" && titles.every(isFrontOrBack) && !kinds[1] && isLowerCase(first)) return true;
  return !kinds[1] && wordsIn(second) > 2 && titles.length < 3;
}

/** Whether one of the row's cells is a Latin word, over a column that has only numbers or another script. */
function isUnlikeItsColumns({ cells }: Row, below: readonly Row[]): boolean {
  return cells.some((cell, column) => {
    const texts = below.flatMap((row) => row.cells[column] || []);
    const isOtherKind = texts.length >= 3 && texts.every((text) => !/\p{Script=Latin}/u.test(text));
    return isOtherKind && /^[A-Z]?[a-z][a-z _]+$/.test(cell);
  });
}

/** Whether the row's cells are capitalised, and the next row's are not. */
export const isSetApart = ({ cells }: Row, next?: Row): boolean =>
  !cells.some(isLowerCase) && (next?.cells.some(isLowerCase) ?? false);

/** A title may well be a word to learn, so one alone needs another sign that the row is a header. */
export function isHeader(row: Row, below: readonly Row[] = []): boolean {
  const { cells } = row;
  const isShort = cells.every((cell) => wordsIn(cell) < 4);
  if (isShort && filledCells(row).length > 1 && isUnlikeItsColumns(row, below.slice(0, SAMPLE))) return true;
  if (onlySeemsTitled(row)) return false;
  const known = cells.filter(kindOfTitle).length;
  const startsBlank = cells[0] === "" && Boolean(below[0]?.cells[0]);
  return known > 1 || (known === 1 && isShort && (startsBlank || isSetApart(row, below[0])));
}

const GRAMMAR_TAGS = [...PARTS_OF_SPEECH, ..."m f preposition pronoun conjunction interjection phrase".split(" ")];

const NOT_WORDS = [
  // Numbers, dates, and ids such as "k12".
  /^(#|[a-z]{1,4}[-_]?)?\d[\d./-]*\)?$/i,
  new RegExp(`^(${[...COURSE_PARTS, "day", "set", "level"].join("|")})[ _-]?#?\\d+[a-z]?$`, "i"),
  new RegExp(`^\\(?(${GRAMMAR_TAGS.join("|").replace(/\./g, "\\.")})\\.?\\)?$`, "i"),
  // Pronunciations, links, and the bank's mark for a used word.
  /^(\/.*\/|\[.*\]|https?:.*|x)$/i,
];

/** Whether a few values repeat down a column, as topics and tags do. */
function hasFewValues(texts: readonly string[]): boolean {
  const values = new Set(texts).size;
  return texts.length >= 3 && values <= texts.length / (values <= 5 ? 2 : 4);
}

/** The words in a cell's longest phrase. "der Baum, -e" and "to shut; to close (a door)" are as short as any word. */
function phraseLength(text: string): number {
  const phrases = text.replace(/\([^()]*\)/g, "").split(/[,;/]/);
  return Math.max(...phrases.map((phrase) => wordsIn(phrase.trim())));
}

/** What can be told of a table's columns from the cells in them. */
function columnsOf(rows: readonly Row[]) {
  const sample = rows.filter((row) => filledCells(row).length > 1).slice(0, SAMPLE);
  return listOf(Math.max(0, ...sample.map(({ cells }) => cells.length)), (index) => {
    const texts = sample.flatMap(({ cells }) => cells[index] || []);
    const share = (form: RegExp) => texts.filter((text) => form.test(text)).length / texts.length;
    const length = sum(texts.map(phraseLength)) / texts.length;
    return {
      index,
      length,
      isEmpty: texts.length === 0,
      isAside: hasFewValues(texts) || NOT_WORDS.some((form) => share(form) > 0.8),
      isSentences: share(/[.!?。]$/) > 0.5 || (length >= 4 && share(/[,;]/) < 0.5),
      isLatin: share(/\p{Script=Latin}/u) > 0.5,
    };
  }).filter(({ isEmpty }) => !isEmpty);
}

type ColumnProfile = ReturnType<typeof columnsOf>[number];

/** A hint is a phrase, and the other three are a word or two. */
const isWordier = (one: ColumnProfile, other: ColumnProfile): boolean =>
  other.length < 2 && one.length >= Math.max(2.5, 2 * other.length);

export function guessByHeader(header: Row, rows: readonly Row[]): ColumnGuess {
  const kinds = header.cells.map(kindOfTitle);
  const all = columnsOf(rows);
  const titled = (kind: TitleKind) => kinds.indexOf(kind);
  const ofKind = (kind?: TitleKind) => all.filter(({ index }) => kinds[index] === kind);
  const asked = ofKind("question").sort((one, other) => one.length - other.length);
  const named = [...ofKind("language"), ...asked];
  const unknown = [...ofKind("subject"), ...ofKind(undefined)].filter(({ isAside }) => !isAside);
  const missing = [titled("word"), titled("hint")].filter((index) => index < 0).length;
  const spare = (
    named.length >= missing ? named : [...named, ...unknown].sort((one, other) => one.index - other.index)
  ).map(({ index }) => index);
  const isUnsure = missing > 0 && spare.length !== missing && !(missing === 1 && spare[0] === 0);
  const word = titled("word") >= 0 ? titled("word") : (spare.shift() ?? -1);
  const hint = titled("hint") >= 0 ? titled("hint") : (spare.shift() ?? -1);
  const doubt = isUnsure ? "The header does not say which column has the words, and which the hints." : undefined;
  return { columns: [word, hint, titled("synonym"), titled("antonym")], doubt };
}

export function guessByCells(rows: readonly Row[]): ColumnGuess {
  const all = columnsOf(rows);
  const wordy = all.filter(({ isAside }) => !isAside);
  // In "1, uno" the numbers are the hints or the words.
  const [word, hint, ...rest] =
    wordy.length >= 2 ? wordy : all.filter((column, at) => !column.isAside || at >= all.length - 2);
  if (!word || !hint) return { columns: [word?.index ?? 0, -1, -1, -1] };
  const isOutOfOrder =
    rest.some((column) => isWordier(column, hint) && !column.isSentences) ||
    rest.some((column) => isWordier(column, hint) && column.index > hint.index + 1);
  const clues = rest.filter(({ isSentences }) => !isSentences);
  const isReversed = rest.length === 0 && isWordier(word, hint);
  // An empty column of synonyms still has its place.
  const [synonym, antonym] =
    clues.length === 1 && clues[0]?.index === hint.index + 2 && rest.length === 1 ? [undefined, clues[0]] : clues;
  const columns = [...(isReversed ? [hint, word] : [word, hint]), synonym, antonym].map(
    (column) => column?.index ?? -1,
  );

  if (clues.length > 2) return { columns, doubt: `There are ${all.length} columns, and no header that Hunch knows.` };
  if (
    isOutOfOrder ||
    clues.some(({ isLatin }) => isLatin !== word.isLatin) ||
    (rest.length > 0 && isWordier(word, hint))
  ) {
    return { columns, doubt: "The second column does not look like hints." };
  }
  if (isReversed) return { columns, note: "The hints seem to come first, so the second column was read as the words." };
  return {
    columns,
    note:
      clues.length > 0 ? "There is no header, so the columns were read as word, hint, synonym and antonym." : undefined,
  };
}
