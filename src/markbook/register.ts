// Finds the pupils of some classes by name.

import { isSameName, nameKey, nameParts } from "../classroom/pupilNames";
import { groupBy, itemAt, mapBy } from "../core/lists";
import { isWithinOneEdit } from "../wordLists/comparing";
import type { SchoolClass } from "./records";

export interface Pupil {
  readonly classId: number;
  readonly name: string;
}

/** The teacher's answer that a name is none of their pupils'. */
export const NO_ONE = "no one";

/** In words. */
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
  private readonly byShortName: Register["bySystemName"];

  constructor(private readonly classes: readonly SchoolClass[]) {
    this.pupils = classes.flatMap(({ id, pupils }) =>
      groupBy(pupils, nameKey).map((namesakes) => ({ classId: id, name: itemAt(namesakes, 0) })),
    );
    this.byName = mapBy(this.pupils, ({ name }) => nameKey(name));
    const renamed = classes.flatMap(({ id, formerPupils }) =>
      formerPupils.flatMap((name) => {
        const pupil = this.inClass(id, name);
        return pupil && pupil !== NO_ONE ? { name, pupil } : [];
      }),
    );
    const names = [...this.pupils.map((pupil) => ({ name: pupil.name, pupil })), ...renamed];
    const indexBy = (keysOf: (name: string) => string[]) =>
      mapBy(
        names.flatMap(({ name, pupil }) => keysOf(name).map((key) => ({ key, pupil }))),
        ({ key }) => key,
      );
    this.bySystemName = indexBy(wholeKeys);
    this.byShortName = indexBy(shortKeys);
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

  /** Who the name is in each class that knows it. */
  answersTo = (name: string) => this.classes.flatMap(({ id }) => this.inClass(id, name) ?? []);

  /** Undefined if no class knows the name. An answer of the teacher's lapses once the name could be two pupils'. */
  remembered(name: string): Pupil | typeof NO_ONE | undefined {
    if (this.named(name).length > 0) return onlyOne(this.named(name));
    const answers = this.answersTo(name);
    if (answers.length === 0 || this.couldBe(name).length > 1) return undefined;
    const pupils = answers.filter((answer) => answer !== NO_ONE);
    return pupils.length > 0 ? onlyOne(pupils) : NO_ONE;
  }

  /** The first pupil who is named in a hand-in's origin, since a system puts its own name before whatever a pupil chose. */
  senderIn(origin: string, homeworkTitle: string): Pupil | undefined {
    const ofTitle = [homeworkTitle, ...piecesOf(homeworkTitle)];
    const words = piecesOf(origin)
      .filter((piece) => !ofTitle.some((other) => isSameName(piece, other)))
      .map(nameParts)
      .flatMap((parts) => parts.map((part) => ({ part, isAlone: parts.length === 1 })));
    for (const [start, { isAlone }] of words.entries()) {
      // One word among others, as in "Homework for May", names no one.
      for (let length = Math.min(LONGEST_NAME, words.length - start); length >= (isAlone ? 1 : 2); length--) {
        const run = words.slice(start, start + length).map(({ part }) => part);
        const joined = run.join("");
        const sorted = [...run].sort().join(" ");
        const found = this.bySystemName.get(sorted) ?? this.bySystemName.get(joined) ?? this.byShortName.get(joined);
        if (found) return onlyOne([...new Set(found.map(({ pupil }) => pupil))]);
      }
    }
    return undefined;
  }

  /** Those whose name this could be, were it shortened or misspelt. */
  couldBe = (name: string): readonly Pupil[] =>
    name === "" ? [] : this.pupils.filter((pupil) => partsInCommon(name, pupil) === nameParts(name).length);

  /** Those whose name this could be or, failing that, whose whole name is in it. A surname alone in common is not enough. */
  likeliest(name: string): readonly Pupil[] {
    const couldBe = this.couldBe(name);
    if (couldBe.length > 0) return couldBe;
    return this.pupils.filter((pupil) => partsInCommon(name, pupil) >= nameParts(pupil.name).length);
  }
}

function partsInCommon(name: string, pupil: Pupil): number {
  const [typed, parts] = [nameParts(name), nameParts(pupil.name)];
  // The slip may be a space.
  if (typed.join("") === parts.join("")) return typed.length;
  return typed.filter((one) => parts.some((part) => isLike(one, part))).length;
}

/** Of Teams' folders only one is the pupil's. An address may have a number after the name. */
function piecesOf(origin: string): string[] {
  const [, teamsFolder] = /submitted files[/\\]([^/\\]+)[/\\]/i.exec(origin) ?? [];
  return (teamsFolder ?? origin).split(/[/\\\t,;:_"]|\d*@| - |\.\w+$/);
}

/** A name's key, and the name run together from each of its parts, as Canvas has "pageada" for Ada Page. */
function wholeKeys(name: string): string[] {
  const parts = nameParts(name);
  return [nameKey(name), ...parts.map((_, first) => [...parts.slice(first), ...parts.slice(0, first)].join(""))];
}

/** Any two of its parts run together, since a system may leave out a middle name. */
function shortKeys(name: string): string[] {
  const parts = nameParts(name).filter(({ length }) => length > 1);
  return parts.flatMap((one) => parts.flatMap((other) => (other === one ? [] : one + other)));
}
