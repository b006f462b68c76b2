// Reads a word list in the forms that teachers have them. What it cannot be sure of, it says.

import { LIMITS } from "../core/limits";
import { accept, refuse, type Result } from "../core/result";
import { fold, grouped } from "../core/text";
import { entryOf, flawOf, FLAWS, type Entry } from "./bank";
import { arrange, skipping, type Arranged, type Skipped } from "./arrange";
import { decode, TOO_LARGE } from "./decode";
import { plainField, readDirectives, type Directives } from "./directives";
import { findSeparator, split, type Line } from "./split";

export interface WordList {
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  /** Choices that were made in reading it, for the teacher to check. */
  readonly notes: readonly string[];
}

/** An Anki note's further fields are examples and pictures, not synonyms. */
const ANKI_COLUMNS = 2;

export function readWordFile(bytes: Uint8Array): Result<WordList, string> {
  const decoded = decode(bytes);
  if (!decoded.ok) return decoded;
  const list = readWordList(decoded.value.text);
  return list.ok ? accept({ ...list.value, notes: [...decoded.value.notes, ...list.value.notes] }) : list;
}

export function readWordList(given: string): Result<WordList, string> {
  if (given.length > LIMITS.listBytes) return TOO_LARGE;
  const text = given
    .replace(/\r+\n|[\r\u2028\u2029]/g, "\n")
    .replace(/[\ufeff\u200b\u001a]/g, "")
    .normalize("NFC");
  if (text.trim() === "") return refuse("The list is empty.");
  const control = text.search(/[\0-\u0008\u000e-\u001f]/);
  if (control >= 0) {
    const line = text.slice(0, control).split("\n").length;
    return refuse(`Line ${line} has a control character, so this is not a text file. Open it and paste the words.`);
  }

  const directives = readDirectives(text);
  const separator = directives.separator ? accept(directives.separator) : findSeparator(directives.text);
  if (!separator.ok) return separator;
  const lines = split(directives.text, separator.value);
  if (!lines.ok) return lines;
  const arranged = directives.isAnki
    ? arrange(ankiFields(lines.value, directives), separator.value, ANKI_COLUMNS)
    : arrange(lines.value, separator.value, Infinity);
  return arranged.ok ? checked(arranged.value) : arranged;
}

const ankiFields = (lines: readonly Line[], { ignoredColumns, hasHtml }: Directives): Line[] =>
  lines.map(({ number, cells }) => ({
    number,
    cells: cells.filter((_, column) => !ignoredColumns.includes(column)).map((cell) => plainField(cell, hasHtml)),
  }));

function checked({ lines, skipped: passedOver, notes }: Arranged): Result<WordList, string> {
  const entries: Entry[] = [];
  const skipped = [...passedOver];
  const firstLines = new Map<string, number>();
  for (const line of lines) {
    const entry = entryOf(line.cells);
    const earlier = firstLines.get(fold(entry.word));
    const flaw = flawOf(entry);
    if (flaw || earlier) {
      skipped.push(skipping(line, flaw ? FLAWS[flaw] : `the same word as line ${earlier}`));
      continue;
    }
    entries.push(entry);
    firstLines.set(fold(entry.word), line.number);
  }
  skipped.sort((one, other) => one.line - other.line);

  if (entries.length > LIMITS.bankWords) {
    return refuse(`This list has ${grouped(entries.length)} words, and the limit is ${grouped(LIMITS.bankWords)}.`);
  }
  const why = skipped[0] ? ` Line ${skipped[0].line}, ${skipped[0].reason}.` : " There is only a header.";
  return entries.length > 0 ? accept({ entries, skipped, notes }) : refuse(`No words could be read.${why}`);
}
