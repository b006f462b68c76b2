// Finds the pupils of some classes by name.

import { nameKey, nameParts } from "../classroom/pupilNames";
import { groupBy, itemAt, mapBy } from "../core/lists";
import { isWithinOneEdit } from "../wordLists/comparing";
import type { SchoolClass } from "./records";

export interface Pupil {
  readonly classId: number;
  readonly name: string;
}

/** The teacher's answer that a name is none of their pupils'. */
export const NO_ONE = "no one";

const LONGEST_NAME = 6;

/** Shorter parts of names are one letter away from too many others. */
const SHORTEST_MISSPELT = 4;

export const onlyOne = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/** Whether what was typed could be short for a part of a name, or a slip for it. */
const isLike = (typed: string, part: string): boolean =>
  part.startsWith(typed) || (part.length >= SHORTEST_MISSPELT && isWithinOneEdit(typed, part));

/** Each pupil is one object, so that pupils can be compared with `===`. */
export class Register {
  readonly pupils: readonly Pupil[];
  private readonly byName: ReadonlyMap<string, Pupil[]>;
  private readonly bySystemName: ReadonlyMap<string, { readonly pupil: Pupil }[]>;

  constructor(private readonly classes: readonly SchoolClass[]) {
    this.pupils = classes.flatMap(({ id, pupils }) =>
      groupBy(pupils, nameKey).map((namesakes) => ({ classId: id, name: itemAt(namesakes, 0) })),
    );
    this.byName = mapBy(this.pupils, ({ name }) => nameKey(name));
    const renamed = classes.flatMap(({ id, formerPupils }) =>
      formerPupils.map((name) => ({ name, pupil: this.inClass(id, name) })),
    );
    const spellings = [...this.pupils.map((pupil) => ({ name: pupil.name, pupil })), ...renamed].flatMap(
      ({ name, pupil }) => (typeof pupil === "object" ? systemKeys(name).map((key) => ({ key, pupil })) : []),
    );
    this.bySystemName = mapBy(spellings, ({ key }) => key);
  }

  /** More than one, if pupils in different classes share the name. */
  named = (name: string): readonly Pupil[] => this.byName.get(nameKey(name)) ?? [];

  /** The pupil of one class who has this name, or who the teacher said that it is. That may have been renamed in turn. */
  inClass(classId: number, name: string): Pupil | typeof NO_ONE | undefined {
    const aliases = this.classes.find(({ id }) => id === classId)?.aliases ?? [];
    let latest: string | undefined = name;
    for (let steps = 0; latest !== undefined && steps <= aliases.length; steps++) {
      if (latest === "") return NO_ONE;
      const pupil = this.named(latest).find((found) => found.classId === classId);
      if (pupil) return pupil;
      const key = nameKey(latest);
      latest = aliases.find((alias) => nameKey(alias.name) === key)?.pupil;
    }
    return undefined;
  }

  /** Undefined if no class knows the name, or if two give it to different pupils. */
  remembered(name: string): Pupil | typeof NO_ONE | undefined {
    const answers = this.classes.flatMap(({ id }) => this.inClass(id, name) ?? []);
    const pupils = answers.filter((answer) => answer !== NO_ONE);
    return pupils.length > 0 ? onlyOne(pupils) : answers[0];
  }

  /** The first pupil who is named in a hand-in's origin, since a system puts its own name before whatever a pupil chose. */
  senderIn(origin: string): Pupil | undefined {
    const words = origin.split(/[/\\\t,;:_@"]| - |\.\w+$/).flatMap((piece) => {
      const parts = nameParts(piece);
      return parts.map((part) => ({ part, isAlone: parts.length === 1 }));
    });
    for (const [start, { isAlone }] of words.entries()) {
      // One word among others, as in "Homework for May", names no one.
      for (let length = LONGEST_NAME; length >= (isAlone ? 1 : 2); length--) {
        const run = words.slice(start, start + length).map(({ part }) => part);
        const found = run.length === length && this.bySystemName.get(run.sort().join(" "));
        if (found) return onlyOne([...new Set(found.map(({ pupil }) => pupil))]);
      }
    }
    return undefined;
  }

  /** Those whose name this could be, were it shortened or misspelt. */
  couldBe = (name: string): readonly Pupil[] =>
    this.pupils.filter((pupil) => partsInCommon(name, pupil) === nameParts(name).length);

  /** Those whose names have most in common with this one. */
  likeliest(name: string): readonly Pupil[] {
    const counts = this.pupils.map((pupil) => partsInCommon(name, pupil));
    const most = Math.max(1, ...counts);
    return this.pupils.filter((_, index) => counts[index] === most);
  }
}

function partsInCommon(name: string, pupil: Pupil): number {
  const [typed, parts] = [nameParts(name), nameParts(pupil.name)];
  // The slip may be a space.
  if (typed.join("") === parts.join("")) return typed.length;
  return typed.filter((one) => parts.some((part) => isLike(one, part))).length;
}

/** A name's key, and the name run together from each of its parts, as Canvas has "pageada" for Ada Page. */
function systemKeys(name: string): string[] {
  const parts = nameParts(name);
  return [nameKey(name), ...parts.map((_, first) => [...parts.slice(first), ...parts.slice(0, first)].join(""))];
}
