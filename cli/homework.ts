// "hunch homework": makes a hand-out from a word list, with the defaults.

import { writeFile } from "node:fs/promises";
import { handOutOf } from "../src/classroom/handOut";
import { composeHomework } from "../src/classroom/homework";
import { LIMITS } from "../src/core/limits";
import { count, tidy } from "../src/core/text";
import { GAMES } from "../src/games";
import { excelDate } from "../src/log/format";
import { cellsOf } from "../src/wordLists/bank";
import { Failure, reasonFor, usageFailure } from "./failure";
import { entriesIn, type ListFlags } from "./words";

export async function homework(
  list: string,
  { title, out, url, ...flags }: ListFlags & { title?: string; out?: string; url?: string },
): Promise<void> {
  if (!title || !out?.toLowerCase().endsWith(".xlsx")) {
    throw usageFailure("homework needs a --title, and an --out that ends in .xlsx.");
  }
  if (url !== undefined && !(URL.canParse(url) && url.startsWith("https://"))) {
    throw usageFailure(`--url must be an HTTPS address, and "${url}" is not.`);
  }
  const rows = (await entriesIn(list, flags)).map(cellsOf);
  const game = GAMES.find(({ assignment }) => assignment?.part === "word") ?? GAMES[0];
  const amount = Math.min(rows.length, LIMITS.rounds);
  const inputs = Object.fromEntries(
    Object.entries(game.assignment?.choices ?? {}).map(([name, choices]) => [name, Object.values(choices)[0] ?? ""]),
  );
  const composed = await composeHomework(
    { game, title: tidy(title), amount, inputs, counts: "first", setOn: Math.floor(excelDate(new Date())) },
    { inputs: {}, rows },
  );
  if (!composed.ok) throw new Failure(composed.problem);
  await writeFile(out, await handOutOf(composed.value, url), { flag: "wx" }).catch((error: unknown) => {
    throw new Failure(`${out} cannot be written: ${reasonFor(error)}.`);
  });
  console.log(`Wrote ${out}, with ${amount < rows.length ? "the first " : ""}${count(amount, "word")}.`);
}
