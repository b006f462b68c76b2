// Which class and homework the teacher is looking at.

import type { Homework } from "../classroom/homework";
import { hasHomework, NO_CLASS } from "./classes";
import type { SchoolClass } from "./records";

export interface Choice {
  readonly classId: number;
  /** Without one, it is the class's latest. */
  readonly homeworkId?: string;
  /** Whose term the Marks sheet shows, in place of the homework. */
  readonly pupil?: string;
}

/** A class's homeworks, or those of no class, the newest first. */
export function homeworksOf(
  classId: number,
  classes: readonly SchoolClass[],
  all: ReadonlyMap<string, Homework>,
): Homework[] {
  const chosen = classes.find(({ id }) => id === classId);
  if (chosen) return chosen.homeworks.flatMap(({ id }) => all.get(id) ?? []).reverse();
  const taken = new Set(classes.flatMap(({ homeworks }) => homeworks.map(({ id }) => id)));
  return [...all.values()].filter(({ id }) => !taken.has(id));
}

/** What is gone gives way to the first class, and to the class's latest homework. */
export function validChoice(
  wanted: Partial<Choice>,
  classes: readonly SchoolClass[],
  all: ReadonlyMap<string, Homework>,
): Choice {
  const exists = (id?: number) =>
    id === NO_CLASS ? homeworksOf(id, classes, all).length > 0 : classes.some((other) => other.id === id);
  const classId = [wanted.classId, classes[0]?.id].find(exists) ?? NO_CLASS;
  const homeworks = homeworksOf(classId, classes, all);
  const homework = homeworks.find(({ id }) => id === wanted.homeworkId) ?? homeworks[0];
  return { classId, homeworkId: homework?.id, pupil: classId === wanted.classId ? wanted.pupil : undefined };
}

/** Goes to a homework, and stays in the same class if that has it. */
export function choiceOf(homeworkId: string, before: Choice | undefined, classes: readonly SchoolClass[]): Choice {
  const having = classes.filter((schoolClass) => hasHomework(schoolClass, homeworkId));
  return { classId: (having.find(({ id }) => id === before?.classId) ?? having[0])?.id ?? NO_CLASS, homeworkId };
}
