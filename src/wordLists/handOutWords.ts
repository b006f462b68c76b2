// Finds the words of a hand-out, which keeps them coded on a hidden sheet.

import * as v from "valibot";
import { CODED_COLUMNS, CODED_ROWS, fromCells, HOMEWORK } from "../core/codedCells";
import { accept, refuse, type Result } from "../core/result";
import { placeOf } from "../xlsx/outline";
import { readOutline, readSheets } from "../xlsx/read";

/** Each of the words is a row: the word, its three clues, and perhaps what it accepts. */
const wordsSchema = v.object({ title: v.string(), words: v.array(v.array(v.string())) });

export type HandOutWords = v.InferOutput<typeof wordsSchema>;

/** Undefined if the workbook is no hand-out. */
export async function readHandOutWords(bytes: Uint8Array): Promise<Result<HandOutWords, string> | undefined> {
  const { names, sheets } = await readOutline(bytes);
  const place = placeOf(HOMEWORK, names, sheets);
  if (!place) return undefined;
  const { row = 0, column = 0 } = place.area ?? {};
  const [sheet] = await readSheets(bytes, [place.sheet], row + CODED_ROWS);
  const cells = (sheet?.rows ?? []).slice(row).map((values) => [values[column + CODED_COLUMNS.homework] ?? ""]);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), wordsSchema), fromCells(cells));
  if (!parsed.success) return refuse("This is a hand-out, but its homework is damaged.");
  return parsed.output.words.length > 0 ? accept(parsed.output) : refuse("This hand-out's game has no words.");
}
