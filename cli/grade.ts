// "hunch grade": a row for each workbook handed in. Workbooks are read one at a time, and only their rows are kept.

import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { GAMES } from "../src/games";
import { count, listed } from "../src/core/text";
import { gradeLog } from "../src/classroom/grading";
import { Failure, reasonFor, usageFailure } from "./failure";
import { writeGradebook, type GradeRow } from "./gradebook";
import { readHandIn } from "./handIn";

const MOST_NOTES = 20;

/** A folder stands for its workbooks. So does "*.xlsx", which a Windows shell passes on as it is. */
function workbooksIn(given: string): string[] {
  const isPattern = /^\*(\.xlsx)?$/i.test(path.basename(given)) && !existsSync(given);
  const folder = isPattern ? path.dirname(given) : given;
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [given];
  // Excel leaves a "~$" file beside a workbook that is open.
  const names = readdirSync(folder, { recursive: !isPattern, encoding: "utf8" }).filter((name) =>
    /^(?!~\$).*\.xlsx$/i.test(path.basename(name)),
  );
  return names.sort().map((name) => path.join(folder, name));
}

async function gradeFile(file: string): Promise<GradeRow> {
  const { player, log, firstRow } = await readHandIn(file);
  const { cells, flags, unknownGames } = await gradeLog(log, GAMES);
  const notes = [...log.unreadable.map((place) => `Row ${firstRow + place} cannot be read`), ...flags];
  const more = notes.length > MOST_NOTES ? [`and ${notes.length - MOST_NOTES} more`] : [];
  const passedOver = unknownGames.length > 0 ? [`Passed over, as no game of this Hunch: ${listed(unknownGames)}`] : [];
  return {
    File: file,
    Player: player,
    ...cells,
    Flags: notes.length,
    Notes: [...notes.slice(0, MOST_NOTES), ...more, ...passedOver].join("; "),
  };
}

async function checkOutput(out: string): Promise<void> {
  if (!/\.(xlsx|csv)$/i.test(out)) throw usageFailure(`The gradebook must end in .xlsx or .csv, and ${out} does not.`);
  if (!existsSync(path.dirname(out))) throw new Failure(`${out} cannot be written: its folder does not exist.`);
  const isHandIn = await readHandIn(out).then(Boolean, () => false);
  if (isHandIn) {
    throw new Failure(`${out} is a played workbook, and will not be overwritten. Choose another name with --out.`);
  }
}

export async function grade(given: readonly string[], out: string): Promise<void> {
  await checkOutput(out);
  const files = [...new Set(given.flatMap(workbooksIn))].filter((file) => path.resolve(file) !== path.resolve(out));
  if (files.length === 0) throw new Failure(`There are no .xlsx workbooks in ${listed(given)}.`);

  const rows: GradeRow[] = [];
  for (const [index, file] of files.entries()) {
    const row = await gradeFile(file).catch((error: unknown): GradeRow => ({
      File: file,
      Notes: `Not graded: ${reasonFor(error)}`,
    }));
    console.error(`[${index + 1}/${files.length}] ${file}${row.Flags === undefined ? `: ${row.Notes}` : ""}`);
    rows.push(row);
  }
  await writeGradebook(out, rows).catch((error: unknown) => {
    throw new Failure(`${out} cannot be written: ${reasonFor(error)}.`);
  });
  const unread = rows.filter(({ Flags }) => Flags === undefined).length;
  const flagged = rows.filter(({ Flags }) => Flags).length;
  console.log(`Wrote ${out}: ${count(rows.length, "workbook")}, ${flagged} flagged, ${unread} unreadable.`);
}
