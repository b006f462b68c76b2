// The marks of one homework, from its hand-ins and the teacher's decisions. The order in which they came is no matter.

import type { MarkedAttempt } from "../classroom/attempts";
import type { Homework } from "../classroom/homework";
import { markPupil } from "../classroom/pooling";
import { isSameName } from "../classroom/pupilNames";
import type { Answer } from "../core/answers";
import { count, fold } from "../core/text";
import type { Attempt } from "../save/result";
import { newClass, NO_CLASS } from "./classes";
import { namesThatCameIn, assignOwners, type NameQuestion, type AssignedHandIn } from "./owners";
import { keyOfRecord, type Decisions, type KeptHandIn, type SchoolClass } from "./records";
import { Register, type Pupil } from "./register";

export interface PupilRow {
  readonly pupil: Pupil;
  /** Missing if they have no mark. */
  readonly counted?: MarkedAttempt;
  /** A result that may be theirs is waiting for the teacher to say whose it is. */
  readonly isInDoubt: boolean;
  readonly notes: readonly string[];
}

/** Attempts that only another pupil handed in. They count if the teacher agrees. */
export interface WorkQuestion {
  readonly owner: Pupil;
  readonly sender: Pupil;
  readonly attemptIds: readonly string[];
}

export interface HomeworkMarks {
  readonly homework: Homework;
  readonly decisions: Decisions;
  /** One for each pupil of each class that was set it. */
  readonly rows: readonly PupilRow[];
  readonly nameQuestions: readonly NameQuestion[];
  readonly workQuestions: readonly WorkQuestion[];
}

/** One pupil's attempts in one hand-in. */
type Share = Omit<AssignedHandIn, "shares"> & AssignedHandIn["shares"][number];

const isSentByAnother = ({ sender, owner }: Share): boolean => sender !== undefined && sender !== owner;

const idsIn = (shares: readonly Share[]): string[] => shares.flatMap(({ attempts }) => attempts.map(({ id }) => id));

/** `classes` are those that were set it. With none, the pupils are whoever handed in. */
export function markHomework(
  homework: Homework,
  handIns: readonly KeptHandIn[],
  decisions: Decisions,
  classes: readonly SchoolClass[],
): HomeworkMarks {
  const hasClass = classes.length > 0;
  const register = new Register(hasClass ? classes : [newClass(NO_CLASS, "", namesThatCameIn(handIns))]);
  const inOrder = handIns
    .map((handIn) => ({ handIn, key: keyOfRecord(handIn) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ handIn }) => handIn);
  const { assigned, questions } = assignOwners(inOrder, decisions, register, homework.title);
  const shares = assigned.flatMap(({ shares: its, ...handIn }) => its.map((share) => ({ ...handIn, ...share })));
  const rulingOn = (id: string) => decisions.rulings.find(({ attemptIds }) => attemptIds.includes(id))?.counts;

  const workQuestions: WorkQuestion[] = [];
  const rows = register.pupils.map((pupil): PupilRow => {
    const theirs = shares.filter(({ owner }) => owner === pupil);
    const sentByThem = new Set(idsIn(theirs.filter((share) => !isSentByAnother(share))));
    const sentByOthers = theirs.filter(isSentByAnother);
    const attemptIds = [...new Set(idsIn(sentByOthers))].filter(
      (id) => !sentByThem.has(id) && rulingOn(id) === undefined,
    );
    const sender = sentByOthers.find((share) => idsIn([share]).some((id) => attemptIds.includes(id)))?.sender;
    if (sender) workQuestions.push({ owner: pupil, sender, attemptIds });

    const counting = theirs.map((share) =>
      share.attempts
        .filter(({ id }) => !isSentByAnother(share) || rulingOn(id))
        .map((attempt) => withAccepted(attempt, decisions)),
    );
    const set = classes.find(({ id }) => id === pupil.classId)?.homeworks.find(({ id }) => id === homework.id);
    const { counted, notes } = markPupil({ ...homework, due: set ? set.due : homework.due }, counting);
    const held = assigned.filter(({ holder }) => holder === pupil);
    const isInDoubt = questions.some(({ candidates }) => candidates.length > 1 && candidates.includes(pupil));
    const allNotes = [
      ...(counted || (held.length > 0 && !isInDoubt) ? notes : []),
      ...(isInDoubt ? ["A result may be theirs: see the question in the pane"] : []),
      ...sharingNotes(pupil, shares),
      ...notesOn(held),
    ];
    return { pupil, counted, isInDoubt, notes: [...new Set(allNotes)] };
  });
  return { homework, decisions, rows, nameQuestions: questions, workQuestions };
}

/** As if the accepted answers had been right when they were typed, so that whatever followed them was never typed. */
function withAccepted(attempt: Attempt, { accepted }: Decisions): Attempt {
  const parts = attempt.parts.map((part) => {
    const answers = accepted.filter(({ word }) => word === part.drawn).map(({ answer }) => fold(answer));
    const first = answers.length > 0 ? part.answers.findIndex(([typed]) => answers.includes(fold(typed))) : -1;
    const typed = part.answers[first]?.[0];
    if (typed === undefined) return part;
    const right: Answer = [typed, "right"];
    return { ...part, answers: [...part.answers.slice(0, first), right] };
  });
  return { ...attempt, parts };
}

/** For work that is in another pupil's hand-in. Both pupils get a note. */
function sharingNotes(pupil: Pupil, shares: readonly Share[]): string[] {
  return shares.flatMap((share) => {
    const { owner, holder } = share;
    if (!holder || holder === owner || (pupil !== owner && pupil !== holder)) return [];
    if (isSentByAnother(share)) {
      return pupil === owner ? `${holder.name} handed in their work` : `Handed in the work of ${owner.name}`;
    }
    const ownIds = idsIn(shares.filter((other) => other.owner === owner && other.holder === owner));
    if (share.attempts.some(({ id }) => ownIds.includes(id))) {
      return `Has the same game as ${(pupil === owner ? holder : owner).name}`;
    }
    return pupil === owner ? `Played in the hand-in of ${holder.name}` : [];
  });
}

/** For the hand-ins that a pupil holds. */
function notesOn(held: readonly AssignedHandIn[]): string[] {
  const underOtherNames = held.map(
    ({ handIn: { name, attempts, leftOut } }) => leftOut + attempts.filter((one) => !isSameName(one.name, name)).length,
  );
  const most = Math.max(0, ...underOtherNames);
  const earlier = most > 0 ? [`${count(most, "attempt")} came earlier under another name`] : [];
  return [...earlier, ...held.flatMap(({ handIn }) => handIn.flags)];
}
