// Looks in a file for what is not a played workbook: result codes, links, and the homeworks that a teacher's workbook keeps.

import { HOMEWORKS } from "../log/homeworkLayout";
import { placeOf } from "../xlsx/outline";
import { readOutline, readSheets, TooLarge } from "../xlsx/read";
import { MEGABYTE } from "../xlsx/tooLarge";
import { foundInRows, foundInText, type Found } from "./finding";
import type { Homework } from "./homework";
import { homeworksIn } from "./kept";

const LARGEST_TEXT = 20 * MEGABYTE;
const MOST_ROWS = 100_000;

/** A damaged workbook has been given its reason already, but one that is too large has not. */
const nothingUnlessTooLarge = (error: unknown) => (error instanceof TooLarge ? Promise.reject(error) : []);

/** Its error's message is a reason. */
export async function foundInFile(name: string, bytes: Uint8Array): Promise<Found> {
  if (/\.(txt|csv|tsv|eml)$/i.test(name)) {
    if (bytes.length > LARGEST_TEXT) throw new TooLarge(`it is a text of over ${LARGEST_TEXT / MEGABYTE} MB`);
    // Codes are ASCII, so only UTF-16 needs telling apart, which this does by its byte order mark.
    const { legacyHookDecode } = await import("@exodus/bytes/encoding-browser.js");
    return foundInText(name, legacyHookDecode(bytes, "utf-8"));
  }
  const sheets = await worksheetsIn(bytes).catch(nothingUnlessTooLarge);
  const found = sheets.map((sheet) => foundInRows(sheets.length > 1 ? `${name}, ${sheet.name}` : name, sheet.rows));
  return { codes: found.flatMap(({ codes }) => codes), links: found.flatMap(({ links }) => links) };
}

async function worksheetsIn(bytes: Uint8Array) {
  const { sheets } = await readOutline(bytes);
  return readSheets(bytes, sheets, MOST_ROWS);
}

export async function keptInFile(bytes: Uint8Array): Promise<Homework[]> {
  try {
    const { names, sheets } = await readOutline(bytes);
    const place = placeOf(HOMEWORKS, names, sheets);
    const [sheet] = place ? await readSheets(bytes, [place.sheet], MOST_ROWS) : [];
    return homeworksIn(sheet?.rows.slice(1).map((cells) => cells.map((cell) => cell ?? "")) ?? []);
  } catch {
    // The file's own row tells of any damage.
    return [];
  }
}
