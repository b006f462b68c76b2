// The lines at the top of a list that say how to read it: Excel's "sep=;", and Anki's "#separator:tab".

import { keyOf } from "../core/lists";
import { fold } from "../core/text";
import { SEPARATORS, type Line } from "./split";

interface Directives {
  /** The rest of the list. */
  readonly lines: readonly Line[];
  readonly separator?: string;
  readonly deck?: string;
  readonly isAnki: boolean;
  readonly hasHtml: boolean;
  /** Anki's columns for the deck, the tags and the like, counted from 0. */
  readonly ignoredColumns: readonly number[];
}

const ANKI_SEPARATORS: Partial<Record<string, string>> = { ...SEPARATORS, pipe: "|", colon: ":" };

const ANKI_LINE = /^#(separator|html|tags|columns|deck|notetype|if matches|(?:deck|tags|notetype|guid) column):(.*)$/i;
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*$/i;

export function readDirectives(all: readonly Line[]): Directives {
  const anki = new Map<string, string>();
  const header: Line[] = [];
  let separator: string | undefined;
  let taken = 0;
  for (const { number, text } of all) {
    const [, name, value = ""] = ANKI_LINE.exec(text) ?? [];
    const declared = SEP_LINE.exec(text)?.[1];
    if (name) anki.set(fold(name), value);
    else if (declared) separator = declared;
    else break;
    if (name && fold(name) === "columns") header.push({ number, text: value });
    taken++;
  }
  const ankiSeparator = anki.get("separator");
  separator ??= ankiSeparator && (ANKI_SEPARATORS[fold(ankiSeparator)] ?? ankiSeparator[0]);
  return {
    lines: [...header, ...all.slice(taken)],
    separator: keyOf(SEPARATORS, separator) ?? separator,
    deck: anki.get("deck"),
    isAnki: anki.size > 0,
    hasHtml: fold(anki.get("html") ?? "") === "true",
    ignoredColumns: [...anki].filter(([name]) => name.endsWith(" column")).map(([, column]) => Number(column) - 1),
  };
}

/** An Anki field as the card shows it. */
export function plainField(field: string, hasHtml: boolean): string {
  const silent = field.replace(/\[sound:[^[\]]*\]/g, "");
  if (!hasHtml) return silent;
  return silent.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, "");
}
