// "hunch words": prints what a word list would import.

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "../src/core/limits";
import { readWordFile } from "../src/wordLists/read";
import { Failure, reasonFor } from "./failure";

export async function words(file: string): Promise<void> {
  // `end` is inclusive, and one byte past the limit is enough to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: LIMITS.listBytes })).catch((error: unknown) => {
    throw new Failure(`${file} cannot be read: ${reasonFor(error)}.`);
  });
  const list = readWordFile(bytes);
  if (!list.ok) throw new Failure(`${file}: ${list.problem}`);

  const { entries, skipped, notes } = list.value;
  for (const note of notes) console.error(note);
  for (const { line, reason } of skipped) console.error(`Line ${line} was left out. ${reason}.`);
  console.log(JSON.stringify(entries, null, 2));
}
