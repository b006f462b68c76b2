// Gives each result code its homework, and a row like that of a file.

import { ungradedFile, type GradedFile } from "./files";
import type { FoundCode } from "./finding";
import type { Homework } from "./homework";

const NO_HOMEWORK = "the code’s homework was not found. Add its link, its hand-out or the workbook that set it";

const dueOf = ({ due }: Homework): number => due ?? Number.MAX_VALUE;

/** A homework that was given out again with more time has the later date. */
const byDue = (homeworks: readonly Homework[]): Homework[] =>
  [...homeworks].sort((one, other) => dueOf(one) - dueOf(other) || one.text.localeCompare(other.text));

/** A file that only carries codes, links or homeworks gives way to a row for each of its codes. */
export function withCodeRows(files: readonly GradedFile[], given: readonly Homework[]): GradedFile[] {
  const links = files.flatMap(({ found }) => found?.links ?? []);
  const handedIn = [
    ...links.flatMap((link) => (link.ok ? link.value : [])),
    ...new Set(files.flatMap(({ work }) => work?.homework ?? [])),
  ];
  // Of several with one id the map keeps the last, so the teacher's own due date beats any that came from a pupil.
  const known = [handedIn, files.flatMap(({ kept = [] }) => kept), given].flatMap(byDue);
  const homeworks = new Map(known.map((homework) => [homework.id, homework]));

  function codeRow({ place, beside, read }: FoundCode, { file, found }: GradedFile): GradedFile {
    if (!read.ok) return { ...ungradedFile(place, read.problem), origin: beside, isCode: true };
    const { homeworkId, pupil: player, attempts, leftOut } = read.value;
    const homework = homeworks.get(homeworkId);
    if (!homework) return { ...ungradedFile(place, NO_HOMEWORK), origin: player, player, isCode: true };
    // A file of many codes is a form's, and its name is no pupil's.
    const origin = found?.codes.length === 1 ? `${file}/${beside}` : beside;
    const work = { homework, attempts, leftOut };
    return { file: place, origin, player, flags: [], remarks: [], work, isCode: true };
  }

  return files.flatMap((file) => {
    if (!isCarrier(file)) return file;
    const hasBadLink = file.found?.links.some(({ ok }) => !ok);
    const badLink = hasBadLink
      ? [ungradedFile(file.file, "a link in it was cut short or changed, or is from a newer Hunch")]
      : [];
    return [...badLink, ...(file.found?.codes.map((code) => codeRow(code, file)) ?? [])];
  });
}

export const isCarrier = ({ reason, found, kept = [] }: GradedFile): boolean =>
  reason !== undefined && (found?.codes.length ?? 0) + (found?.links.length ?? 0) + kept.length > 0;
