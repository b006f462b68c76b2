// What can happen to a class: its pupils change, it is set homework, and other names turn out to be its pupils'.

import type { Homework } from "../classroom/homework";
import { isSameName, nameKey } from "../classroom/pupilNames";
import type { SchoolClass } from "./records";

export const CLASS_LIMITS = { classes: 50, pupils: 500, homeworks: 200 } as const;

/** Stands for the homeworks that were set for no class. */
export const NO_CLASS = 0;

export const newClass = (id: number, name: string, pupils: readonly string[]): SchoolClass => ({
  kind: "class",
  id,
  name,
  pupils: [...pupils],
  formerPupils: [],
  newcomers: [],
  aliases: [],
  homeworks: [],
});

export const hasHomework = ({ homeworks }: SchoolClass, homeworkId: string): boolean =>
  homeworks.some(({ id }) => id === homeworkId);

export const idsToWrite = ({ homeworks }: SchoolClass): string[] =>
  homeworks.flatMap(({ id, toWrite }) => (toWrite ? id : []));

/** Setting a homework again gives it its new due date and address, in this class alone. */
export function withHomework(
  schoolClass: SchoolClass,
  { id, due, handIn }: Pick<Homework, "id" | "due" | "handIn">,
): SchoolClass {
  const set = { id, due, handIn, toWrite: "due date and marks" } as const;
  const homeworks = hasHomework(schoolClass, id)
    ? schoolClass.homeworks.map((other) => (other.id === id ? set : other))
    : [...schoolClass.homeworks, set];
  return { ...schoolClass, homeworks };
}

/** Notes that the marks of some homeworks must be worked out and written again. */
export const withMarksToWrite = (schoolClass: SchoolClass, isAffected: (id: string) => boolean): SchoolClass => ({
  ...schoolClass,
  homeworks: schoolClass.homeworks.map((set) =>
    isAffected(set.id) ? { ...set, toWrite: set.toWrite ?? "marks" } : set,
  ),
});

/** Whoever is no longer among them becomes a former pupil. */
export function withPupils(schoolClass: SchoolClass, pupils: readonly string[]): SchoolClass {
  const present = new Set(pupils.map(nameKey));
  const formerPupils = [...schoolClass.formerPupils, ...schoolClass.pupils].filter(
    (name) => !present.has(nameKey(name)),
  );
  const aliases = schoolClass.aliases.filter(({ name }) => !present.has(nameKey(name)));
  const before = new Set(schoolClass.pupils.map(nameKey));
  const added = pupils.filter((name) => !before.has(nameKey(name)));
  const isUnchanged = added.length === 0 && before.size === present.size;
  // The last newcomers are kept, since one may be a renamed pupil whom the teacher has not yet been asked about.
  const newcomers = isUnchanged ? schoolClass.newcomers : added;
  return { ...schoolClass, pupils: [...pupils], formerPupils, newcomers, aliases };
}

export const withoutAlias = (schoolClass: SchoolClass, name: string): SchoolClass => ({
  ...schoolClass,
  aliases: schoolClass.aliases.filter((alias) => !isSameName(alias.name, name)),
});

export const withAlias = (schoolClass: SchoolClass, name: string, pupil: string): SchoolClass => ({
  ...schoolClass,
  aliases: [...withoutAlias(schoolClass, name).aliases, { name, pupil }],
});
