// "hunch words": prints what a word list would import.

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "../src/core/limits";
import { listOf } from "../src/core/lists";
import { fold, numberText, quoted } from "../src/core/text";
import type { Entry } from "../src/wordLists/bank";
import { readTable, type Reading } from "../src/wordLists/read";
import { encodingNote, tableOf } from "../src/wordLists/table";
import { Failure, reasonFor, usageFailure } from "./failure";

const ROLES = ["word", "hint", "synonym", "antonym"] as const;

export type ListFlags = Partial<
  Record<(typeof ROLES)[number] | "separator" | "encoding" | "sheet", string> & Record<"header" | "no-header", boolean>
>;

const FLAGS =
  "--word, --hint, --synonym and --antonym (a title, or a number from 1), --header or --no-header, --separator, --encoding and --sheet";

const columnsText = ({ header, rows: [first], width }: Reading): string =>
  listOf(width, (column) => `${column + 1} ${quoted((header ?? first)?.cells[column] ?? "")}`).join(", ");

/** Reads a list under these flags, with its remarks on standard error. */
export async function readListFile(file: string, flags: ListFlags): Promise<readonly Entry[]> {
  if (flags.header && flags["no-header"]) throw usageFailure("Give --header or --no-header, not both.");
  // `end` is inclusive, and one byte past the limit is enough to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: LIMITS.listBytes })).catch((error: unknown) => {
    throw new Failure(`${file} cannot be read: ${reasonFor(error)}.`);
  });
  const table = await tableOf({ bytes }, { ...flags, separator: flags.separator?.replace(/^\\t$/, "tab") });
  if (!table.ok) throw new Failure(`${file}: ${table.problem}`);

  const given = ROLES.map((role) => flags[role]);
  const isByTitle = given.some((column) => column !== undefined && !/^\d+$/.test(column));
  const hasHeader = flags["no-header"] ? false : flags.header || isByTitle || undefined;
  const guessed = readTable(table.value, { hasHeader });
  const reading = given.some(Boolean)
    ? readTable(table.value, { hasHeader, columns: columnsFor(given, guessed) })
    : guessed;
  const hindrance = reading.doubt ?? reading.problem;
  if (hindrance) {
    throw new Failure(
      `${file}: ${hindrance} Its columns are ${columnsText(reading)}. Say how to read it with ${FLAGS}.`,
    );
  }

  const { entries, skipped, skippedCount, notes } = reading;
  for (const note of notes) {
    const isOnEncoding = note === encodingNote(reading.encoding);
    console.error(isOnEncoding ? `${note} Give it with --encoding, as in --encoding windows-1250.` : note);
  }
  for (const { line, reason } of skipped) console.error(`Line ${line} was left out. ${reason}.`);
  if (skippedCount > skipped.length) {
    console.error(`${numberText(skippedCount - skipped.length)} more lines were left out.`);
  }
  return entries;
}

/** A column that no flag names keeps the guess, unless that was in doubt or its column is taken. */
function columnsFor(given: readonly (string | undefined)[], guessed: Reading): number[] {
  const named = given.map((column) => {
    if (column === undefined) return undefined;
    const index = /^\d+$/.test(column)
      ? Number(column) - 1
      : (guessed.header?.cells.map(fold).indexOf(fold(column)) ?? -1);
    if (index < 0 || index >= guessed.width) {
      throw new Failure(`There is no column “${column}”. There are ${columnsText(guessed)}.`);
    }
    return index;
  });
  if (named.some((index, role) => index !== undefined && named.indexOf(index) < role)) {
    throw usageFailure("Two flags name the same column.");
  }
  const spare = guessed.doubt ? [] : guessed.columns.slice(0, 2).filter((index) => !named.includes(index));
  return guessed.columns.map((guess, role) => {
    const index = named[role];
    if (index !== undefined) return index;
    if (guessed.doubt) return -1;
    if (!named.includes(guess)) return guess;
    return role < 2 ? (spare[0] ?? -1) : -1;
  });
}

export const words = async (file: string, flags: ListFlags): Promise<void> =>
  console.log(JSON.stringify(await readListFile(file, flags), null, 2));
