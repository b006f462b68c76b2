// What a teacher decides about hand-ins: whose they are, and whether they count. Each decision can be taken back.

import { hasHomework, withAlias, withMarksToWrite, withoutAlias } from "../markbook/classes";
import type { WorkQuestion } from "../markbook/homeworkMarks";
import type { NameQuestion } from "../markbook/owners";
import type { Decisions, SchoolClass } from "../markbook/records";
import type { Pupil } from "../markbook/register";
import { updateMarkbook } from "./markbook";
import { Store } from "./store";
import type { TeachTask } from "./task";

const ACTIVITY = "Marking again…";

/** The store's classes, with a note that these homeworks' marks are to be written. They are saved before the change. */
export const classesToMark = (store: Store, ...homeworkIds: string[]): SchoolClass[] =>
  store.classes().map((one) => withMarksToWrite(one, (id) => homeworkIds.includes(id)));

const changingDecisions = (homeworkId: string, change: (before: Decisions) => Partial<Decisions>): TeachTask => ({
  activity: ACTIVITY,
  async run(context) {
    const store = await Store.open(context.sheets);
    await store.load([homeworkId]);
    const before = store.decisionsOn(homeworkId);
    await store.save(classesToMark(store, homeworkId), [{ ...before, ...change(before) }]);
    return updateMarkbook(context, store);
  },
});

/** A name is remembered for all of a class's homeworks, and so all are marked again. */
const changingAliases = (
  isAffected: (one: SchoolClass) => boolean,
  change: (one: SchoolClass) => SchoolClass,
): TeachTask => ({
  activity: ACTIVITY,
  async run(context) {
    const store = await Store.open(context.sheets);
    const classes = store.classes().filter(isAffected);
    await store.save(classes.map((one) => withMarksToWrite(change(one), () => true)));
    return updateMarkbook(context, store);
  },
});

/** `pupil` is missing for no one. With no homework, the name is one that has gone from the class's sheet. */
export function sayWho(
  { name, attemptId }: NameQuestion,
  pupil: Pupil | undefined,
  { classId, homeworkId }: { readonly classId: number; readonly homeworkId?: string },
): TeachTask {
  if (attemptId && homeworkId) {
    const player = { attemptId, name, classId: pupil?.classId ?? classId, pupil: pupil?.name ?? "" };
    return changingDecisions(homeworkId, ({ players }) => ({
      players: [...players.filter((other) => other.attemptId !== attemptId), player],
    }));
  }
  const isAffected = (one: SchoolClass) =>
    pupil ? one.id === pupil.classId : one.id === classId || hasHomework(one, homeworkId ?? "");
  return changingAliases(isAffected, (one) => withAlias(one, name, pupil?.name ?? ""));
}

export const forgetAlias = (classId: number, name: string): TeachTask =>
  changingAliases(
    ({ id }) => id === classId,
    (one) => withoutAlias(one, name),
  );

export const forgetPlayer = (homeworkId: string, attemptId: string): TeachTask =>
  changingDecisions(homeworkId, ({ players }) => ({ players: players.filter((one) => one.attemptId !== attemptId) }));

const without = (rulings: Decisions["rulings"], ids: readonly string[]) =>
  rulings.filter(({ attemptIds }) => !attemptIds.some((id) => ids.includes(id)));

export const ruleOnWork = (homeworkId: string, { owner, attemptIds }: WorkQuestion, counts: boolean): TeachTask =>
  changingDecisions(homeworkId, ({ rulings }) => ({
    rulings: [
      ...without(rulings, attemptIds),
      { attemptIds: [...attemptIds], classId: owner.classId, pupil: owner.name, counts },
    ],
  }));

export const forgetRuling = (homeworkId: string, attemptIds: readonly string[]): TeachTask =>
  changingDecisions(homeworkId, ({ rulings }) => ({ rulings: without(rulings, attemptIds) }));
