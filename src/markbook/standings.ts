// How one class stands on a homework: each pupil's mark, with whatever the teacher has typed in its place.

import type { MarkedAttempt } from "../classroom/attempts";
import { readHomework, type Content, type Homework } from "../classroom/homework";
import { isSameName, nameKey } from "../classroom/pupilNames";
import type { Cell } from "../core/text";
import { NO_CLASS } from "./classes";
import { markOf } from "./column";
import type { HomeworkMarks } from "./homeworkMarks";
import type { SchoolClass } from "./records";
import type { CountedAttempts } from "./words";

export interface Standing {
  readonly homework: Homework;
  /** As they are for this class. */
  readonly due?: number;
  readonly handIn?: string;
  readonly pupils: readonly {
    readonly name: string;
    /** A fraction, or the teacher's text. A pupil with neither is missing. */
    readonly mark?: Cell;
    readonly counted?: MarkedAttempt;
    readonly notes: readonly string[];
  }[];
}

/** `typed` is what the teacher has put in the homework's column, by the key of each pupil's name. */
export function standingOf(
  { homework, rows }: HomeworkMarks,
  schoolClass?: SchoolClass,
  typed: ReadonlyMap<string, Cell> = new Map(),
): Standing {
  const pupils = rows
    .filter(({ pupil }) => pupil.classId === (schoolClass?.id ?? NO_CLASS))
    .map((row) => {
      const { pupil, counted } = row;
      const mark = typed.get(nameKey(pupil.name)) ?? markOf(row);
      const isTypedOver = counted && mark !== markOf(row);
      const notes = isTypedOver ? [`You typed over ${counted.percent}%`, ...row.notes] : row.notes;
      return { name: pupil.name, mark, counted, notes };
    });
  const set = schoolClass?.homeworks.find(({ id }) => id === homework.id);
  const { due, handIn } = set ?? homework;
  return { homework, due, handIn, pupils };
}

/**
 * With the class's own due date and address, which are no part of its id. One of format 2 stays as it is, since its rows
 * in the log are known by all of its text.
 */
export function homeworkAsSet({ homework, due, handIn }: Standing): Homework {
  if (homework.format < 3) return homework;
  return readHomework(JSON.stringify({ ...(JSON.parse(homework.text) as Content), due, handIn })) ?? homework;
}

export const countedIn = ({ homework, pupils }: Standing): CountedAttempts => ({
  homework,
  counted: pupils.flatMap(({ counted }) => counted ?? []),
});

/** The same homeworks, with one pupil alone. */
export const termOf = (pupil: string, term: readonly Standing[]): Standing[] =>
  term.map((standing) => ({ ...standing, pupils: standing.pupils.filter(({ name }) => isSameName(name, pupil)) }));
