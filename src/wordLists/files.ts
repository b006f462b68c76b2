// Opens a picked file as text or as sheets of cells. Each library is fetched only for its own kind of file.

import { LIMITS } from "../core/limits";
import { accept, refuse, type Result } from "../core/result";
import type { HandOutWords } from "./handOutWords";

/** Left to choose among all encodings, the detector misreads short Western files. */
const DETECTED = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  "windows-1252",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "shift_jis",
  "gb18030",
  "euc-kr",
];

/** The detector takes some Western files for this one, making "cittŕ" of "città". So it is suggested, never chosen. */
const CENTRAL_EUROPEAN = "windows-1250";

/** How much surer the detector must be of that encoding. For a Western file, the two are mostly level. */
const CLEAR_LEAD = 1.15;

export const ENCODINGS = [...DETECTED, CENTRAL_EUROPEAN, "windows-1255", "windows-1256", "macintosh", "big5"];

export const TOO_LARGE = refuse(
  `This list is over the limit of ${LIMITS.listBytes / 1024 / 1024} MB. Split it into smaller ones.`,
);

export const NO_LIST = "This is no word list, but perhaps a picture or a document. Open it, and paste the words.";

export const MOST_LINES = 5 * LIMITS.bankWords;

export type TextRows = readonly (readonly string[])[];

type OpenedFile =
  | HandOutWords
  // `rival` is another encoding that the detector finds likely, and that gives other letters.
  | { readonly text: string; readonly encoding: string; readonly rival?: string }
  | { readonly sheets: readonly { readonly title: string; readonly cells: TextRows }[] };

export async function openFile(bytes: Uint8Array, chosenEncoding?: string): Promise<Result<OpenedFile, string>> {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  if (/^(\x89PNG|\xff\xd8\xff|%PDF|\{\\rtf|\s*<(!doctype|html|\?xml))/i.test(start)) return refuse(NO_LIST);
  if (start.startsWith("ÐÏ\x11à")) {
    return refuse("This is an old .xls or .doc file, or has a password. Open it, and paste the words.");
  }
  if (bytes.length > LIMITS.listBytes) return TOO_LARGE;
  return start.startsWith("PK\x03\x04") ? openWorkbook(bytes) : decode(bytes, chosenEncoding);
}

async function decode(bytes: Uint8Array, chosen?: string): Promise<Result<OpenedFile, string>> {
  const [{ detect }, { TextDecoder, normalizeEncoding }] = await Promise.all([
    import("jschardet"),
    import("@exodus/bytes/encoding-browser.js"),
  ]);
  const guess = chosen ? undefined : detect(bytes, { detectEncodings: DETECTED });
  const name = chosen ?? guess?.encoding ?? "utf-8";
  // The detector has its own spelling of some names.
  const encoding = normalizeEncoding(
    name
      .replace(/16-/, "16")
      .replace(/^shift.jis.*|^cp932$/i, "shift_jis")
      .replace(/^cp949$/i, "euc-kr"),
  );
  if (!encoding) return refuse(`There is no encoding “${name}”. Try one of these: ${ENCODINGS.join(", ")}.`);
  const text = new TextDecoder(encoding).decode(bytes);
  if (!guess || encoding.startsWith("utf")) return accept({ text, encoding });

  const second = detect(bytes, { detectEncodings: [...DETECTED, CENTRAL_EUROPEAN] });
  const isLikelier = second.confidence > guess.confidence * CLEAR_LEAD;
  const hasRival = isLikelier && new TextDecoder(CENTRAL_EUROPEAN).decode(bytes) !== text;
  return accept({ text, encoding, rival: hasRival ? CENTRAL_EUROPEAN : undefined });
}

async function openWorkbook(bytes: Uint8Array): Promise<Result<OpenedFile, string>> {
  const [{ readShownCells }, { readHandOutWords }] = await Promise.all([
    import(/* webpackChunkName: "xlsx" */ "../xlsx/read"),
    import(/* webpackChunkName: "xlsx" */ "./handOutWords"),
  ]);
  try {
    return (await readHandOutWords(bytes)) ?? accept({ sheets: await readShownCells(bytes, MOST_LINES + 1) });
  } catch {
    return refuse("This is not an .xlsx workbook, or it is damaged. Open it, and paste the words.");
  }
}
