// Works out what separates a list's words from their hints, and splits it into cells.

import Papa from "papaparse";
import { groupBy } from "../core/lists";
import { accept, refuse, type Result } from "../core/result";
import { isHeader } from "./headers";

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Stands for the marks that people type between a word and its meaning. */
const TYPED = "a dash or colon";

const DELIMITERS = ["\t", ";", ",", "|"] as const;
const TYPED_MARK = /\s[-‐−]{1,2}(?:\s|$)|\s[–—]\s?|[–—]\s|—|\s?=\s|:\s|-\s/;
const BULLET = /^\s*(?:[-*•·]|\d{1,5}[.)])\s+/;
const NAMES: Partial<Record<string, string>> = { "\t": "a tab", ";": "a semicolon", ",": "a comma", "|": "a bar" };

/** How many lines are looked at to find the separator. */
const SAMPLE = 500;

export function findSeparator(text: string): Result<string, string> {
  const lines = text
    // What is inside a quoted cell says nothing of what separates the cells.
    .replace(/(^|[\n\t;,|])"(?:[^"]|"")*"(?=$|[\n\t;,|])/g, (cell: string, before: string) =>
      /[\n\t;,|]|\s-|:/.test(cell.slice(before.length)) ? `${before}quoted` : cell.replace(/"/g, ""),
    )
    .split("\n")
    .filter((line) => /[^\s;,|]/.test(line))
    .slice(0, SAMPLE);
  const byHeader = DELIMITERS.find((delimiter) => lines.some((line) => isHeader(line.split(delimiter))));
  if (byHeader) return accept(byHeader);

  // A hint may hold any mark, but a word seldom does. So each line votes for the first mark in it.
  const votes = lines.flatMap((line) => firstMark(line.replace(BULLET, "")) ?? []);
  const [winner, runnerUp] = groupBy(votes, (mark) => mark).sort((one, other) => other.length - one.length);
  const tabs = votes.filter((mark) => mark === "\t").length;
  // Nobody types a tab by chance, while the further lines of a Quizlet definition may hold anything.
  if (tabs > 0 && tabs * 4 >= votes.length) return accept("\t");
  if (!winner?.[0]) {
    return refuse("No line has both a word and a hint. Write each line as: brave - facing danger");
  }
  if (runnerUp?.[0] && runnerUp.length === winner.length) {
    const [one, other] = [winner[0], runnerUp[0]].map((mark) => NAMES[mark] ?? mark);
    return refuse(`Some lines have ${one} after the word, and some have ${other}. Use the same on every line.`);
  }
  return accept(winner[0]);
}

function firstMark(line: string): string | undefined {
  if (/\S\s*\t/.test(line)) return "\t";
  const places = [
    ...DELIMITERS.map((mark) => [mark, line.trim().indexOf(mark)] as const),
    [TYPED, line.trim().search(TYPED_MARK)] as const,
  ];
  return places.filter(([, place]) => place >= 0).sort((one, other) => one[1] - other[1])[0]?.[0];
}

export function split(text: string, separator: string): Result<Line[], string> {
  if (separator === TYPED) return accept(numbered(text.split("\n").map(typedCells)));
  const { data, errors } = Papa.parse<string[]>(cardsOnLines(text, separator), { delimiter: separator, newline: "\n" });
  const [error] = errors;
  if (!error) return accept(numbered(data));
  // Quizlet quotes nothing, so there a stray quotation mark is just text.
  if (separator === "\t") return accept(numbered(text.split("\n").map((line) => line.split("\t"))));
  const line = text.slice(0, error.index).split("\n").length;
  return refuse(`A quotation mark on line ${line} is not closed, so the lines after it cannot be told apart.`);
}

/** Quizlet can put all its cards on one line, with semicolons between them. */
function cardsOnLines(text: string, separator: string): string {
  const cards = text.trim().replace(/;$/, "").split(";");
  const isOneLine = !/["\n]/.test(text.trim()) && separator !== ";";
  return isOneLine && cards.every((card) => card.includes(separator)) ? cards.join("\n") : text;
}

function typedCells(line: string): string[] {
  const text = line.replace(BULLET, "").trim();
  const mark = TYPED_MARK.exec(text);
  return mark ? [text.slice(0, mark.index), text.slice(mark.index + mark[0].length)] : [text];
}

function numbered(rows: readonly string[][]): Line[] {
  let next = 1;
  return rows.map((cells) => {
    const number = next;
    // A quoted cell may run over several lines.
    next += cells.join("").split("\n").length;
    return { number, cells };
  });
}
