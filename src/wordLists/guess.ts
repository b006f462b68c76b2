// Hunch's guess at a table: where its header is, and which columns hold what. The teacher can overrule all of it.

import { listOf, sum } from "../core/lists";
import { PARTS_OF_SPEECH, type Row } from "./split";
import { kindOfTitle, languageOf, type TitleKind } from "./titles";

/** The columns of the word, the hint, the synonym and the antonym; -1 where there is none. */
export type Columns = readonly number[];

interface ColumnGuess {
  readonly columns: Columns;
  readonly doubt?: string;
  readonly note?: string;
}

/** A title and its notes take no more rows than this. */
const LATEST_HEADER = 20;
const SAMPLE = 200;

export const HEADING = /^#{1,6}\s|^(unit|week|lesson|chapter|module|list) ?#?\d/i;

/** A worksheet's "Name: ____ Date: ____". */
export const isForFillingIn = ({ cells }: Row): boolean =>
  /^(name|date|class|nom|nombre)\b[ :]*_{2,}/i.test(cells.join(" ").trim());

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const wordsIn = (text: string): number => text.split(" ").length;

/** How many rows at the top are a title: they have one cell, are a heading, or stand apart from the rest. */
export function titleRows(rows: readonly Row[]): number {
  const top = rows.slice(0, LATEST_HEADER);
  const plain = Math.max(
    0,
    top.findIndex((row) => filled(row).length > 1 && !isForFillingIn(row)),
  );
  // Only a header that names its word and its hint outright may follow a title of several cells.
  const outright = top.slice(0, plain + 4).findIndex(({ cells }) => {
    const kinds = cells.filter((cell) => !/^(front|back)$/i.test(cell)).map(kindOfTitle);
    return kinds.includes("word") && kinds.includes("hint") && cells.every((cell) => wordsIn(cell) < 4);
  });
  const [first, second, third] = top.slice(plain);
  if (!first || !second || isHeader(first, second)) return plain;
  if (outright >= 0) return outright;
  const isFollowedByGap = second.number > first.number + first.cells.join("").split("\n").length;
  const isNarrower = filled(first).length < filled(second).length;
  const standsApart = isFollowedByGap && (third ? third.number === second.number + 1 : isNarrower);
  return standsApart || (isNarrower && HEADING.test(filled(first)[0] ?? "")) ? plain + 1 : plain;
}

/** A title may well be a word to learn, so one is enough only if it is capitalised and the next row is not. */
export function isHeader({ cells }: Row, next?: Row): boolean {
  const kinds = cells.map(kindOfTitle);
  const known = kinds.filter(Boolean).length;
  // Two columns are a word and a hint, whatever else "day" and "Tag" might title.
  if (cells.length < 3 && kinds.every((kind) => !kind || kind === "unused")) return false;
  // "English, anglais" is a word to learn.
  const [language, other] = cells.map(languageOf);
  if (language && language === other && cells.length === 2) return false;
  if (kinds[1] === undefined && wordsIn(cells[1] ?? "") > 2 && known < 3) return false;
  const startsBlank = cells[0] === "" && Boolean(next?.cells[0]);
  const isSetApart = cells.every((cell) => !/^\p{Ll}/u.test(cell)) && next?.cells.some((cell) => /^\p{Ll}/u.test(cell));
  return known > 1 || (known === 1 && (startsBlank || isSetApart === true) && cells.every((cell) => wordsIn(cell) < 4));
}

const NOT_WORDS = [
  /^#?\d+[.)]?$/,
  /^(unit|week|lesson|chapter|module|list|day|set) ?#?\d+[a-z]?$/i,
  new RegExp(`^\\(?(${PARTS_OF_SPEECH}|[mf]|nm|nf|preposition|pronoun|conjunction|phrase)\\.?\\)?$`, "i"),
  /^(\/.*\/|\[.*\]|https?:.*|x|[abc][12])$/i,
];

/** What can be told of a table's columns from the cells in them. */
function columnsOf(rows: readonly Row[]) {
  const sample = rows.filter((row) => filled(row).length > 1).slice(0, SAMPLE);
  return listOf(Math.max(0, ...sample.map(({ cells }) => cells.length)), (index) => {
    const texts = sample.flatMap(({ cells }) => cells[index] || []);
    const share = (form: RegExp) => texts.filter((text) => form.test(text)).length / texts.length;
    const length = sum(texts.map(wordsIn)) / texts.length;
    const isTag = texts.length >= 8 && new Set(texts).size <= texts.length / 4;
    return {
      index,
      length,
      isEmpty: texts.length === 0,
      isAside: isTag || NOT_WORDS.some((form) => share(form) > 0.8),
      isSentences: share(/[.!?。]$/) > 0.5 || (length >= 4 && share(/[,;]/) < 0.5),
      isLatin: share(/\p{Script=Latin}/u) > 0.5,
    };
  }).filter(({ isEmpty }) => !isEmpty);
}

type Column = ReturnType<typeof columnsOf>[number];

/** A hint is a phrase, and the other three are a word or two. */
const isWordier = (one: Column, other: Column): boolean =>
  other.length < 2 && one.length >= Math.max(2.5, 2 * other.length);

export function guessByHeader(header: Row, rows: readonly Row[]): ColumnGuess {
  const kinds = header.cells.map(kindOfTitle);
  const all = columnsOf(rows);
  const titled = (kind: TitleKind) => kinds.indexOf(kind);
  const ofKind = (kind?: TitleKind) => all.filter(({ index }) => kinds[index] === kind);
  const asked = ofKind("question").sort((one, other) => one.length - other.length);
  const named = [...ofKind("language"), ...asked];
  const unknown = ofKind(undefined).filter(({ isAside }) => !isAside);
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
