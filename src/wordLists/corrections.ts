// What a teacher changes in a list before adding it: rows that are left out, and what words accept.

import { tidy } from "../core/text";
import type { Entry } from "./bank";
import { formsOf } from "./forms";
import type { Reading } from "./read";
import type { Row } from "./split";

/** Rows and words are known by their text, as line numbers shift while a list is being typed. */
export interface Corrections {
  readonly leftOut: ReadonlySet<string>;
  /** For each word, its answers as they were typed. */
  readonly accepts: ReadonlyMap<string, string>;
}

export const NO_CORRECTIONS: Corrections = { leftOut: new Set(), accepts: new Map() };

export const rowKey = ({ cells }: Row): string => cells.join("\t");

/** The entries of the rows that are not left out. */
export function keptEntries({ rows, entries, lines }: Reading, leftOut: Corrections["leftOut"]): Entry[] {
  const linesLeftOut = new Set(rows.filter((row) => leftOut.has(rowKey(row))).map(({ number }) => number));
  return entries.filter((_, index) => !linesLeftOut.has(lines[index] ?? 0));
}

/** What an entry accepts besides its whole word, with semicolons between. */
export const acceptsOf = ({ word, accepts }: Entry): string => accepts ?? formsOf(word).slice(0, -1).join("; ");

/** An entry with the answers that were typed for it, if they are a change. */
export function withAccepts(entry: Entry, typed: string | undefined): Entry {
  if (typed === undefined) return entry;
  const accepts = typed.split(";").map(tidy).filter(Boolean).join("; ");
  if (accepts === acceptsOf(entry)) return entry;
  // An empty Accepts cell would bring back the answers that were just removed.
  return { ...entry, accepts: accepts || entry.word };
}
