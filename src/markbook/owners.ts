// Whose each attempt is, and whose each hand-in. Where that cannot be told, there is a question for the teacher.

import { isSameName, nameKey } from "../classroom/pupilNames";
import { groupBy, itemAt, mapBy } from "../core/lists";
import { joined, listed, tidy } from "../core/text";
import { dateOf } from "../log/format";
import type { Attempt } from "../save/result";
import type { Decisions, KeptHandIn, SchoolClass } from "./records";
import { NO_ONE, onlyOne, Register, type Pupil } from "./register";

/** What a hand-in is called if no name was typed in it. */
const NO_NAME = "No name";

export interface AssignedHandIn {
  readonly handIn: KeptHandIn;
  /** Who handed it in, if the school's system shows it. */
  readonly sender?: Pupil;
  /** The sender, or else the pupil whose name it has now. */
  readonly holder?: Pupil;
  /** Each pupil's attempts in it, the oldest first. */
  readonly shares: readonly { readonly owner: Pupil; readonly attempts: readonly Attempt[] }[];
}

export interface NameQuestion {
  readonly name: string;
  /** Where the name was found, in words. */
  readonly whereFound: string;
  readonly likeliest?: Pupil;
  /** Those whose it could well be. Any mark that they have stays on the sheet until the question is answered. */
  readonly candidates: readonly Pupil[];
  /** The name could be that of two pupils, so the answer is only for this attempt and those that go with it. */
  readonly attemptId?: string;
}

const asPupil = (answer: Pupil | typeof NO_ONE | undefined) => (answer === NO_ONE ? undefined : answer);

const LONGEST_WHERE = 100;

/** Enough to tell two pupils of one name apart. The end of an origin says most, and its numbers and dates say least. */
function whereFoundText({ time }: Attempt, { origin }: KeptHandIn, senders: readonly Pupil[]): string {
  const when = dateOf(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });
  const pieces = origin.split(/[/\t,;"]/).filter((piece) => /\p{L}{3}/u.test(piece));
  const where = tidy(pieces.join(", ")).slice(-LONGEST_WHERE);
  const from = senders.length > 0 ? `Handed in by ${listed(senders.map(({ name }) => name))}` : where;
  return joined(" · ", `Played ${when}`, from);
}

/** A shorter name, such as "me", is not taken for the start of a pupil's. */
const SHORTEST_NAME_START = 3;

export function assignOwners(
  handIns: readonly KeptHandIn[],
  { players }: Decisions,
  register: Register,
  homeworkTitle: string,
): { readonly assigned: AssignedHandIn[]; readonly questions: NameQuestion[] } {
  const sent = handIns.map((handIn) => {
    const sender = register.senderIn(handIn.origin, homeworkTitle);
    return { handIn, sender, holder: sender ?? asPupil(register.remembered(handIn.name)) };
  });
  const holdings = mapBy(
    sent.flatMap((one) => one.handIn.attempts.map(({ id }) => ({ id, ...one }))),
    ({ id }) => id,
  );

  /** Whether the hand-ins of several pupils hold it, as they do a copy or a teacher's trial. */
  function isShared({ id }: Attempt): boolean {
    const holding = holdings.get(id) ?? [];
    const holders = new Set(holding.flatMap(({ holder }) => holder ?? []));
    const names = new Set(holding.map(({ handIn }) => nameKey(handIn.name)));
    const hasStranger = holding.some(({ holder }) => !holder);
    return holders.size > 1 || (hasStranger && names.size > 1);
  }

  /** The sender, if the attempt has the name that the hand-in has now, and no other pupil's hand-in holds it. */
  function senderAsOwner(attempt: Attempt): Pupil | undefined {
    if (isShared(attempt)) return undefined;
    return holdings.get(attempt.id)?.find(({ sender, handIn }) => sender && isSameName(handIn.name, attempt.name))
      ?.sender;
  }

  /** Those of a hand-in's attempts that have the same name. */
  const withSameName = (attempt: Attempt, handIn: KeptHandIn) =>
    handIn.attempts.filter(({ name }) => isSameName(name, attempt.name));

  function ownerOf(attempt: Attempt, handIn: KeptHandIn): Pupil | typeof NO_ONE | undefined {
    const told = players.find(({ attemptId }) => withSameName(attempt, handIn).some(({ id }) => id === attemptId));
    if (told) return register.inClass(told.classId, told.pupil);
    const { name } = attempt;
    const remembered = register.remembered(name);
    const sender = register.named(name).length === 1 ? undefined : senderAsOwner(attempt);
    if (!sender) return remembered;
    // A name that points to another pupil may be on a copy of their work.
    const meant = [asPupil(remembered) ?? [], name.length < SHORTEST_NAME_START ? [] : register.couldBe(name)].flat();
    return meant.length === 0 || meant.includes(sender) ? sender : undefined;
  }

  function questionOn(attempt: Attempt, handIn: KeptHandIn): NameQuestion[] {
    const { name } = attempt;
    const isLeftOver = !isSameName(name, handIn.name) && (attempt.state === "open" || isShared(attempt));
    if (isLeftOver) return [];
    const likeliest = register.likeliest(name);
    const senders = [...new Set(holdings.get(attempt.id)?.flatMap(({ sender }) => sender ?? []))];
    const known = register.answersTo(name).flatMap((answer) => asPupil(answer) ?? []);
    const candidates = [...new Set([...known, ...likeliest, ...senders])];
    const couldBeTwo = name === "" || candidates.length > 1 || senderAsOwner(attempt) !== undefined;
    const attemptId = couldBeTwo ? itemAt(withSameName(attempt, handIn), 0).id : undefined;
    const whereFound = whereFoundText(attempt, handIn, senders);
    return [{ name: name || NO_NAME, whereFound, likeliest: onlyOne(likeliest), candidates, attemptId }];
  }

  const questions: NameQuestion[] = [];
  const assigned = sent.map(({ handIn, sender, holder }): AssignedHandIn => {
    const owned = handIn.attempts.flatMap((attempt) => {
      const owner = ownerOf(attempt, handIn);
      if (!owner) questions.push(...questionOn(attempt, handIn));
      return owner && owner !== NO_ONE ? { owner, attempt } : [];
    });
    const shares = [...new Set(owned.map(({ owner }) => owner))].map((owner) => ({
      owner,
      attempts: owned.filter((one) => one.owner === owner).map(({ attempt }) => attempt),
    }));
    const present = owned.find(({ attempt }) => isSameName(attempt.name, handIn.name));
    return { handIn, sender, holder: sender ?? present?.owner ?? holder, shares };
  });
  const askedOnce = groupBy(questions, ({ name, attemptId }) => attemptId ?? nameKey(name));
  return { assigned, questions: askedOnce.map((same) => itemAt(same, 0)) };
}

/** A name that has gone from a class's sheet may have been changed, and its marks are then the new name's. */
export function formerPupilQuestions(schoolClass: SchoolClass): NameQuestion[] {
  const newcomers = new Register([{ ...schoolClass, pupils: schoolClass.newcomers }]);
  return schoolClass.formerPupils
    .filter((name) => !schoolClass.aliases.some((alias) => isSameName(alias.name, name)))
    .map((name) => ({
      name,
      whereFound: "That name is no longer on the class’s sheet.",
      likeliest: onlyOne(newcomers.likeliest(name)) ?? onlyOne(newcomers.pupils),
      candidates: [],
    }));
}

/** With no class to go by, the pupils are those who handed in, and those who took a turn in just one other's hand-in. */
export function namesThatCameIn(handIns: readonly KeptHandIn[]): string[] {
  const turns = handIns.flatMap((handIn) => handIn.attempts.map((attempt) => ({ attempt, holder: handIn.name })));
  const guests = groupBy(turns, ({ attempt }) => attempt.id)
    .filter((same) => new Set(same.map(({ holder }) => nameKey(holder))).size === 1)
    .flatMap((same) => same.flatMap(({ attempt }) => (attempt.state === "open" ? [] : attempt.name)));
  const names = [...handIns.map(({ name }) => name), ...guests].filter(Boolean).sort();
  return groupBy(names, nameKey)
    .map((spellings) => itemAt(spellings, 0))
    .sort((one, other) => one.localeCompare(other));
}
