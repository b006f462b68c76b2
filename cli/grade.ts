// "hunch grade": a row for each file or result code handed in.

import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { isClutter, openArchives, type GivenFile } from "../src/classroom/archives";
import { isCarrier } from "../src/classroom/codeRows";
import { fileGrader, type GradedFile } from "../src/classroom/files";
import { gradebookOf } from "../src/classroom/gradebook";
import type { Homework } from "../src/classroom/homework";
import { readLink } from "../src/classroom/link";
import { markFiles } from "../src/classroom/marks";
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
  const refusal = (why: string) =>
    new Failure(`${out} ${why}, and will not be overwritten. Choose another name with --out.`);
  if (!existing.reason) throw refusal("is a played workbook");
  if (files.some((file) => isSameFile(file, out))) throw refusal("is one of the files to grade");
}

function homeworkAt(link: string): Homework {
  const read = readLink(link);
  if (read?.ok) return read.value;
  throw usageFailure(
    "--homework must be a homework's whole link, in quotation marks, from this Hunch or an older one.",
  );
}

function progressNote(file: GradedFile): string {
  if (isCarrier(file)) return `: ${count(file.found?.codes.length ?? 0, "code")}`;
  return file.reason ? `: Not graded: ${file.reason}` : "";
}

export async function grade(given: readonly string[], out: string, links: readonly string[] = []): Promise<void> {
  const homeworks = links.map(homeworkAt);
  const files = [...new Set(given.flatMap(filesIn))].filter((file) => !isClutter(path.basename(file)));
  await checkOutput(out, files);

  const gradeFile = fileGrader();
  const graded: GradedFile[] = [];
  for (const [index, name] of files.entries()) {
    for (const file of await openArchives(givenFile(name))) {
      const found = await gradeFile(file);
      if (!found) continue;
      graded.push(found);
      console.error(`[${index + 1}/${files.length}] ${file.name}${progressNote(found)}`);
    }
  }
  const rows = markFiles(graded, homeworks);
  if (rows.length === 0) throw new Failure(`There are no .xlsx workbooks in ${listed(given)}, and no result codes.`);

  await writeGradebook(out, gradebookOf(rows)).catch((error: unknown) => {
    throw new Failure(`${out} cannot be written: ${reasonFor(error)}.`);
  });
  const unread = rows.filter(({ reason }) => reason).length;
  const workbooks = graded.filter((file) => !isCarrier(file)).length;
  const codes = rows.filter(({ isCode }) => isCode).length;
  const read = count(workbooks, "workbook") + (codes > 0 ? `, ${count(codes, "code")}` : "");
  const flagged = rows.filter(({ flags }) => flags.length > 0).length;
  console.log(`Wrote ${out}: ${read}, ${flagged} flagged, ${unread} unreadable.`);
}
