// "hunch homework": makes a hand-out or a link from a word list, with the defaults.

import { writeFile } from "node:fs/promises";
import { handOutOf } from "../src/classroom/handOut";
import { composeHomework } from "../src/classroom/homework";
import { linkTo } from "../src/classroom/link";
import { LIMITS } from "../src/core/limits";
import { count, tidy } from "../src/core/text";
import { GAMES } from "../src/games";
import { excelDate } from "../src/log/format";
import { cellsOf } from "../src/wordLists/bank";
import { Failure, reasonFor, usageFailure } from "./failure";
import { readListFile, type ListFlags } from "./words";

interface Flags extends ListFlags {
  readonly title?: string;
  readonly out?: string;
  readonly url?: string;
  readonly link?: boolean;
  readonly "hand-in"?: string;
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

function isSite(address: string): boolean {
  if (!URL.canParse(address)) return false;
  return (
    address.startsWith("https://") || (address.startsWith("http://") && LOOPBACK.includes(new URL(address).hostname))
  );
}

/** "https://school.example/hunch" is a folder, though it lacks the last slash. */
function asFolderOrPage(address: string): string {
  const site = new URL(address);
  if (!/(\/|\.html?)$/i.test(site.pathname)) site.pathname += "/";
  return site.href;
}

export async function homework(
  list: string,
  { title, out, url, link, "hand-in": handIn, ...flags }: Flags,
): Promise<void> {
  const hasOutput = out === undefined ? link : out.toLowerCase().endsWith(".xlsx");
  if (!title || !hasOutput) {
    throw usageFailure("homework needs a --title, and an --out that ends in .xlsx or --link.");
  }
  if (link && url === undefined) throw usageFailure("--link needs --url, the address where your Hunch is hosted.");
  if (url !== undefined && !isSite(url)) throw usageFailure(`--url must be an HTTPS address, and "${url}" is not.`);
  const rows = (await readListFile(list, flags)).map(cellsOf);
  const game = GAMES.find(({ assignment }) => assignment?.part === "word") ?? GAMES[0];
  const amount = Math.min(rows.length, LIMITS.rounds);
  const inputs = Object.fromEntries(
    Object.entries(game.assignment?.choices ?? {}).map(([name, choices]) => [name, Object.values(choices)[0] ?? ""]),
  );
  const composed = await composeHomework(
    { game, title: tidy(title), amount, inputs, counts: "first", handIn, setOn: Math.floor(excelDate(new Date())) },
    { inputs: {}, rows },
  );
  if (!composed.ok) throw new Failure(composed.problem);
  const words = `${amount < rows.length ? "the first " : ""}${count(amount, "word")}`;
  if (out !== undefined) {
    await writeFile(out, await handOutOf(composed.value, url), { flag: "wx" }).catch((error: unknown) => {
      throw new Failure(`${out} cannot be written: ${reasonFor(error)}.`);
    });
  }
  if (!link || url === undefined) return console.log(`Wrote ${out}, with ${words}.`);
  // Standard output has the link alone, for other programs to take.
  console.log(linkTo(composed.value, asFolderOrPage(url)));
  console.error(out === undefined ? `The link has ${words}.` : `Wrote ${out}, with ${words}.`);
}
