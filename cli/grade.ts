// "hunch grade": a row for each file handed in.

import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { isClutter, unpacked, type GivenFile } from "../src/classroom/archives";
import { fileGrader, type GradedFile } from "../src/classroom/files";
import { gradebookOf } from "../src/classroom/gradebook";
import { markClass } from "../src/classroom/marks";
import { count, listed } from "../src/core/text";
import { Failure, reasonFor, usageFailure } from "./failure";
import { writeGradebook } from "./gradebook";

const statOf = (file: string) => {
  try {
    return statSync(file);
  } catch {
    // Reading it will say why.
    return undefined;
  }
};

/** A folder stands for its files. So does "*.xlsx", which a Windows shell passes on as it is. */
function filesIn(given: string): string[] {
  const pattern = !existsSync(given) && /^\*(\.\w+)?$/.exec(path.basename(given));
  const folder = pattern ? path.dirname(given) : given;
  if (!statOf(folder)?.isDirectory()) return [given];
  const ending = (pattern && pattern[1]?.toLowerCase()) || "";
  const names = readdirSync(folder, { recursive: !pattern, encoding: "utf8" }).filter(
    (name) => name.toLowerCase().endsWith(ending) && !isClutter(name),
  );
  return names
    .sort()
    .map((name) => path.join(folder, name))
    .filter((file) => statOf(file)?.isFile() ?? true);
}

const givenFile = (name: string): GivenFile => ({
  name,
  size: statOf(name)?.size ?? 0,
  read: () => readFile(name).catch((error: unknown) => Promise.reject(new Error(reasonFor(error)))),
});

/** By what the file is, since links and letter case give it several names. */
function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map(statOf);
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** An earlier gradebook may be written over, but no played workbook, and nothing else that was given. */
async function checkOutput(out: string, files: readonly string[]): Promise<void> {
  if (!/\.(xlsx|csv)$/i.test(out)) throw usageFailure(`The gradebook must end in .xlsx or .csv, and ${out} does not.`);
  if (!existsSync(path.dirname(out))) throw new Failure(`${out} cannot be written: its folder does not exist.`);
  const existing = existsSync(out) && (await fileGrader()(givenFile(out)));
  if (!existing) return;
  const what = !existing.reason
    ? "is a played workbook"
    : files.some((file) => isSameFile(file, out)) && "is one of the files to grade";
  if (what) throw new Failure(`${out} ${what}, and will not be overwritten. Choose another name with --out.`);
}

export async function grade(given: readonly string[], out: string): Promise<void> {
  const files = [...new Set(given.flatMap(filesIn))].filter((file) => !isClutter(path.basename(file)));
  await checkOutput(out, files);

  const gradeFile = fileGrader();
  const graded: GradedFile[] = [];
  for (const [index, name] of files.entries()) {
    for (const file of await unpacked(givenFile(name))) {
      const found = await gradeFile(file);
      if (found) graded.push(found);
      if (found) {
        console.error(
          `[${index + 1}/${files.length}] ${file.name}${found.reason ? `: Not graded: ${found.reason}` : ""}`,
        );
      }
    }
  }
  if (graded.length === 0) throw new Failure(`There are no .xlsx workbooks in ${listed(given)}.`);

  const { rows } = markClass(graded);
  await writeGradebook(out, gradebookOf(rows)).catch((error: unknown) => {
    throw new Failure(`${out} cannot be written: ${reasonFor(error)}.`);
  });
  const unread = graded.filter(({ reason }) => reason).length;
  const flagged = rows.filter(({ flags }) => flags.length > 0).length;
  console.log(`Wrote ${out}: ${count(graded.length, "workbook")}, ${flagged} flagged, ${unread} unreadable.`);
}
