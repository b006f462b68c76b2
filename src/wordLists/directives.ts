// The lines at the top of a list that say how to read it: Excel's "sep=;", and Anki's "#separator:tab".

import { fold } from "../core/text";

export interface Directives {
  /** The list, with those lines left blank so that the others keep their numbers. */
  readonly text: string;
  readonly separator?: string;
  readonly isAnki: boolean;
  readonly hasHtml: boolean;
  /** Anki's columns for the deck, the tags and the like, counted from 0. */
  readonly ignoredColumns: readonly number[];
}

const ANKI_SEPARATORS: Partial<Record<string, string>> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
};

const ANKI_LINE = /^#(separator|html|tags|columns|deck|notetype|if matches|(?:deck|tags|notetype|guid) column):(.*)$/i;
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*$/i;

export function readDirectives(text: string): Directives {
  const lines = text.split("\n");
  const anki = new Map<string, string>();
  let separator: string | undefined;
  for (const [index, line] of lines.entries()) {
    const [, name, value = ""] = ANKI_LINE.exec(line) ?? [];
    const declared = SEP_LINE.exec(line)?.[1];
    if (name) anki.set(fold(name), value);
    else if (declared) separator = declared;
    else if (line.trim() !== "") break;
    lines[index] = name && fold(name) === "columns" ? value : "";
  }
  const ankiSeparator = anki.get("separator");
  return {
    text: lines.join("\n"),
    separator: separator ?? (ankiSeparator && (ANKI_SEPARATORS[fold(ankiSeparator)] ?? ankiSeparator[0])),
    isAnki: anki.size > 0,
    hasHtml: fold(anki.get("html") ?? "") === "true",
    ignoredColumns: [...anki].filter(([name]) => name.endsWith(" column")).map(([, column]) => Number(column) - 1),
  };
}

const ENTITIES: Partial<Record<string, string>> = { nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const LAST_CODE_POINT = 0x10ffff;

/** An Anki field as the card shows it. */
export function plainField(field: string, hasHtml: boolean): string {
  const silent = field.replace(/\[sound:[^[\]]*\]/g, "");
  if (!hasHtml) return silent;
  return silent
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#x[\da-f]+|#\d+|[a-z]+);/gi, (whole, name: string) => {
      if (!name.startsWith("#")) return ENTITIES[name.toLowerCase()] ?? whole;
      const code = Number(`0${name.slice(1)}`);
      return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
    });
}
