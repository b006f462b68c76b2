// Finds what separates a list's words from their hints, and splits its text into cells.

import Papa from "papaparse";
import { LIMITS } from "../core/limits";
import { groupBy } from "../core/lists";
import { accept, refuse, type Result } from "../core/result";
import { numberText } from "../core/text";
import { MOST_LINES } from "./files";
import { BULLET, withoutEmphasis } from "./markup";
import { kindOfTitle } from "./titles";

export interface Row {
  /** Counted from 1, as an editor or Excel shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Line {
  readonly number: number;
  readonly text: string;
}

export const MOST_COLUMNS = 40;

const LONGEST_LINE = 20_000;

export const TOO_LONG = refuse(
  `This list has over ${numberText(MOST_LINES)} lines, and the limit is ${numberText(LIMITS.bankWords)} words.`,
);

/** Separators go by these names wherever a person reads or types one. Any other text stands for itself. */
export const SEPARATORS: Readonly<Record<string, string>> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  bar: "|",
  space: " ",
};

export const PARTS_OF_SPEECH =
  "n v vb vt vi v.t v.i adj adv prep conj pron interj det phr nm nf n.m n.f noun verb adjective adverb".split(" ");

const PART = `(?:${PARTS_OF_SPEECH.join("|").replace(/\./g, "\\.")})`;

/** One, or several as in "n./v". */
const PARTS = `${PART}(?:\\.?(?:[/,] ?| & )${PART}){0,3}`;

const SIGNS = {
  arrow: /\s?(?:<?[-=]{1,20}>|[→⇒↔])\s?/,
  "run of marks": /\s?(?:[-–—=:_~*]{2,60}|>{2,60}|\.{4,60}|…{2,60})\s?|\s[/#+]{2,60}\s/,
  // The hyphens in "Fenster, - - window" and "Ein- und Ausgang - doors" give way to the spaced dash after them.
  dash: /(?<!,)\s[-‐−](?:\s|$)|\s[–—]\s?|[–—]\s|—|-\s(?!(?:.*\s)?[-–—]\s)/,
  "equals sign": /\s?=\s?/,
  colon: /:\s|：/,
};

const ANY_SIGN = "dash or colon";

/** What people type between a word and its meaning. A hint may hold the same again, so these split a line once. */
export const TYPED_MARKS: Readonly<Record<string, RegExp>> = {
  ...SIGNS,
  [ANY_SIGN]: new RegExp(
    Object.values(SIGNS)
      .map((sign) => sign.source)
      .join("|"),
  ),
  "part of speech": new RegExp(`\\s(?:${PARTS}\\.(?:\\s[-–—:])?|[([]${PARTS}\\.?[)\\]](?!\\s[-–—:=]))\\s(?=[^\\t])`),
  spaces: /(?<=\S)[ \u3000]{2,80}|\u3000/,
};

const DELIMITERS = ["tab", "semicolon", "comma", "bar"];

const isBreak = (character: string) =>
  character === "\n" || character === "\r" || character === "\u2028" || character === "\u2029";

/** The lines that hold anything, at no cost for any number of blank ones. */
export function linesOf(text: string): Result<Line[], string> {
  const lines: Line[] = [];
  let number = 1;
  let start = 0;
  let hasContent = false;
  let isInQuotes = false;
  for (let at = 0; at <= text.length; at++) {
    // The end of the text ends its last line.
    const character = text[at] ?? "\n";
    if (character === '"') isInQuotes = !isInQuotes;
    if (!isBreak(character)) {
      // Within a quoted cell, even a line of separators is text.
      hasContent ||= isInQuotes || !" \t,;|\ufeff\x1a".includes(character);
      continue;
    }
    if (hasContent) lines.push({ number, text: text.slice(start, at) });
    if (lines.length > MOST_LINES) return TOO_LONG;
    // Some programs end a line with two returns and a line feed.
    if (character !== "\r" || (text[at + 1] !== "\n" && text.slice(at + 1, at + 3) !== "\r\n")) number++;
    start = at + 1;
    hasContent = false;
  }
  return accept(lines);
}

/** How many lines, and how much of each, are looked at to find the separator. */
const SAMPLE = { lines: 300, length: 2000 };

export function guessSeparator(lines: readonly Line[]): { separator: string; doubt?: string } {
  const sample = lines
    .slice(0, SAMPLE.lines)
    .map(({ text }) => text.slice(0, SAMPLE.length))
    .join("\n")
    // What is inside a quoted cell says nothing of what separates the cells.
    .replace(/(^|[\n\t;,|])"(?:[^"]|""){0,2000}"(?=$|[\n\t;,|])/g, (cell: string, before: string) =>
      /[\n\t;,|]|\s-|:/.test(cell.slice(before.length)) ? `${before}quoted` : cell.replace(/"/g, ""),
    )
    .split("\n");
  const isTitled = (line: string, name: string) => line.split(SEPARATORS[name] ?? "").filter(kindOfTitle).length > 1;
  const byHeader = DELIMITERS.find(
    (name) =>
      sample.slice(0, 5).some((line) => isTitled(line, name)) &&
      sample.filter((line) => line.includes(SEPARATORS[name] ?? "")).length >= Math.min(2, sample.length),
  );
  if (byHeader) return { separator: byHeader };

  // A hint may hold any mark, but a word seldom does. So each line votes for the first mark in it.
  const typed = sample.map((line) => withoutEmphasis(line).replace(BULLET, "").trim());
  const marks = typed.map(marksIn);
  const votes = marks.flatMap(([first]) => first ?? []);
  const tabs = votes.filter((name) => name === "tab").length;
  // Nobody types a tab by chance, while the further lines of a Quizlet definition may hold anything.
  const isOtherInAll = [",", ";"].some((other) => sample.every((line) => line.includes(other)));
  if (tabs > 0 && tabs * (isOtherInAll ? 2 : 4) >= votes.length) return { separator: "tab" };
  const linesWith = (name: string) => marks.filter((names) => names.includes(name)).length;
  const ranking = groupBy(votes, (name) => name).sort((one, other) => other.length - one.length);
  const [separator, second] = ranking.flatMap(([name = ""]) => (linesWith(name) * 2 >= sample.length ? name : []));
  if (!separator) {
    return { separator: votes[0] ?? "space", doubt: "No separator splits most of the lines into a word and a hint." };
  }
  const marked = typed.filter((_, index) => marks[index]?.length);
  const isWeak = separator === "comma" || (separator === "semicolon" && linesWith(separator) < marked.length);
  if (isWeak && isDashed(marked)) return { separator: "dash" };
  const isTied = second && ranking[0]?.length === ranking[1]?.length && linesWith(separator) <= linesWith(second);
  return {
    separator: separator === ANY_SIGN ? usualSign(typed) : separator,
    doubt: isTied ? `Some lines have a ${separator} after the word, and some a ${second}.` : undefined,
  };
}

/** Whether the lines are like "der Baum, -e - tree", where the comma comes first but is part of the word. */
function isDashed(lines: readonly string[]): boolean {
  const dashed = lines.filter((line) => /\s[-–—]\s/.test(line));
  // A typed list may have a title with no dash. A file's commas, with no space after them, get no such leeway.
  const isTyped = !dashed.some((line) => /[,;]\p{L}/u.test(line));
  return dashed.length >= lines.length * (isTyped ? 0.75 : 1);
}

/** The sign that comes first in most lines. Only a list that has none is split at any of them. */
function usualSign(lines: readonly string[]): string {
  const firstSigns = lines.flatMap((line) => {
    const places = Object.entries(SIGNS).map(([name, sign]) => ({ name, place: line.search(sign) }));
    return places.filter(({ place }) => place >= 0).sort((one, other) => one.place - other.place)[0]?.name ?? [];
  });
  const usual = groupBy(firstSigns, (name) => name).find((same) => same.length * 2 > firstSigns.length);
  return usual?.[0] ?? ANY_SIGN;
}

/** The separators that a line holds, in the order in which they come. Brackets hold none. */
function marksIn(line: string): string[] {
  if (line.includes("\t")) return ["tab"];
  const bare = line.replace(/\([^()]*[,;][^()]*\)/g, "()");
  const places = [
    ...DELIMITERS.map((name) => [name, bare.indexOf(SEPARATORS[name] ?? "")] as const),
    // Spaces may be mere padding before another mark.
    ...Object.entries(TYPED_MARKS)
      .filter(([name]) => !(name in SIGNS))
      .map(([name, mark]) => [name, bare.search(mark) * (name === "spaces" ? SAMPLE.length : 1)] as const),
  ];
  return places
    .filter(([, place]) => place >= 0)
    .sort((one, other) => one[1] - other[1])
    .map(([name]) => name);
}

export function split(lines: readonly Line[], separator: string): Result<Row[], string> {
  const mark = TYPED_MARKS[separator];
  if (mark) return accept(splitTyped(lines, mark));
  const delimiter = SEPARATORS[separator] ?? separator;
  const cards = cardsOnLines(lines, delimiter);
  const splitPlainly = () =>
    accept(cards.map(({ number, text }) => ({ number, cells: text.split(delimiter, MOST_COLUMNS) })));
  if (delimiter.length > 1 || !cards.some(({ text }) => text.includes('"'))) return splitPlainly();

  const endless = cards.find((card) => card.text.length > LONGEST_LINE);
  if (endless) {
    return refuse(
      `Line ${endless.number} has over ${numberText(LONGEST_LINE)} characters. Put each word on a line of its own.`,
    );
  }
  const text = withStrayQuotesAsText(cards.map((line) => line.text).join("\n"), delimiter);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const [error] = errors;
  // Quizlet quotes nothing, so there a quotation mark that is never closed is just text.
  if (error && delimiter === "\t") return splitPlainly();
  if (error) {
    const line = cards[text.slice(0, error.index).split("\n").length - 1];
    return refuse(
      `A quotation mark on line ${line?.number} is not closed, so the lines after it cannot be told apart.`,
    );
  }
  let next = 0;
  return accept(
    data.map((cells) => {
      const number = cards[next]?.number ?? 0;
      // A quoted cell may run over several lines.
      next += cells.join("").split("\n").length;
      return { number, cells: cells.slice(0, MOST_COLUMNS) };
    }),
  );
}

/** Quotes a cell that merely starts with a quotation, and drops the space that people type before a quoted cell. */
function withStrayQuotesAsText(text: string, delimiter: string): string {
  const edge = `\\n\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const cell = new RegExp(
    `(^|[${edge}]) ?(?:("[^"]{0,4000}(?:""[^"]{0,4000}){0,200}") ?(?=$|[${edge}])|("[^"\\n]{0,500}"[^${edge}]+))`,
    "g",
  );
  return text.replace(
    cell,
    (_, before: string, quoted?: string, stray = "") => before + (quoted ?? `"${String(stray).replace(/"/g, '""')}"`),
  );
}

/** Quizlet can put all its cards on one line, with semicolons between them. */
function cardsOnLines(lines: readonly Line[], delimiter: string): readonly Line[] {
  const [line] = lines;
  if (!line || lines.length > 1 || delimiter === ";" || line.text.includes('"')) return lines;
  const cards = line.text.trim().replace(/;$/, "").split(";", MOST_LINES);
  return cards.every((card) => card.includes(delimiter)) ? cards.map((text) => ({ ...line, text })) : lines;
}

/** A line is split at its first mark only, unless most lines have that mark two or three times. */
function splitTyped(lines: readonly Line[], mark: RegExp): Row[] {
  const rows = lines.map(({ number, text: typed }) => {
    const text = withoutEmphasis(typed.slice(0, SAMPLE.length)).replace(BULLET, "").trim();
    const found = mark.exec(text);
    const once = found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
    return { number, once, all: found ? text.split(found[0], MOST_COLUMNS).filter(Boolean) : once };
  });
  const hasColumns =
    rows.filter(({ all }) => all.length === 3 || all.length === 4).length > Math.max(1, rows.length * 0.6) ||
    rows.every(({ all }) => all.length === 4);
  return rows.map(({ number, once, all }) => ({ number, cells: hasColumns ? all : once }));
}
