// Turns a picked file's bytes into text, or says what kind of file it is instead.

import { LIMITS } from "../core/limits";
import { accept, refuse, type Result } from "../core/result";

const NOT_TEXT: readonly (readonly [signature: RegExp, message: string])[] = [
  [
    /^(PK\u0003\u0004|ÐÏ\u0011à)/,
    "This is a workbook or a document, not a text file. Please open it and paste the cells.",
  ],
  [
    /^(%PDF|\{\\rtf|\s*<(!doctype|html|\?xml))/i,
    "This is a document, not a text file. Please open it and paste the words.",
  ],
];

/** Bytes 0x80 to 0x9F. The decoder in some versions of Node reads them as Latin-1, so they are mapped here. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

export const TOO_LARGE = refuse(
  `This list is over the limit of ${LIMITS.listBytes / 1024 / 1024} MB. Split it into smaller ones.`,
);

export function decode(bytes: Uint8Array): Result<{ text: string; notes: string[] }, string> {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const other = NOT_TEXT.find(([signature]) => signature.test(start));
  if (other) return refuse(other[1]);
  if (bytes.length > LIMITS.listBytes) return TOO_LARGE;

  const encoding = declaredEncoding(start);
  const text = strictly(encoding ?? "utf-8", bytes);
  if (text !== undefined) return accept({ text, notes: [] });
  // Some UTF-8 among bytes that are not means a file pieced together, which no one encoding reads rightly.
  const hasUtf8 = /[^\0-\u007f\ufffd]/.test(new TextDecoder().decode(bytes));
  if (encoding ?? hasUtf8) return refuse("This file mixes text encodings. Save it again as CSV UTF-8.");

  const western = new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
  return accept({
    text: western,
    notes: ["The file was read as Windows-1252. If any letters look wrong, save it as CSV UTF-8."],
  });
}

/** By the byte order mark or, for UTF-16 without one, by which side of each pair the zeros are on. */
function declaredEncoding(start: string): string | undefined {
  if (start.startsWith("ï»¿")) return "utf-8";
  if (start.startsWith("ÿþ")) return "utf-16le";
  if (start.startsWith("þÿ")) return "utf-16be";
  const zerosAt = (side: number) => [...start].filter((byte, at) => byte === "\0" && at % 2 === side).length;
  if (zerosAt(0) + zerosAt(1) < Math.max(2, start.length / 10)) return undefined;
  return zerosAt(1) > zerosAt(0) ? "utf-16le" : "utf-16be";
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
