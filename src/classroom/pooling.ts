// One pupil's mark for a homework, from all that holds their attempts: files, versions of a file, and other pupils' files.

import { count, listed } from "../core/text";
import { withoutRepeats, type Attempt } from "../save/result";
import {
  bestOf,
  countedAttempt,
  isFinished,
  markAttempt,
  markText,
  preferredOrAll,
  type MarkedAttempt,
} from "./attempts";
import type { Homework } from "./homework";

interface PupilMark {
  /** Missing if they have not played. */
  readonly counted?: MarkedAttempt;
  readonly attemptCount: number;
  readonly notes: readonly string[];
}

/** `handIns` has the pupil's own attempts in each hand-in, the oldest first. Their order makes no difference. */
export function markPupil(homework: Homework, handIns: readonly (readonly Attempt[])[]): PupilMark {
  const histories = historiesIn(handIns).map((history) => history.map((attempt) => markAttempt(homework, attempt)));
  const rivals = histories.flatMap((history) => countedAttempt(homework, history) ?? []).sort(byTime);
  const counted = countedAttempt(homework, preferredOrAll(rivals, isFinished));
  if (!counted) return { attemptCount: 0, notes: ["Not played"] };

  const own = histories.find((history) => history.includes(counted)) ?? [];
  const notes = [
    counted.daysLate > 0 && `Played ${count(counted.daysLate, "day")} late`,
    counted.state === "open" && "The attempt is still open, and is marked as it stands",
    counted.state === "quit" && "The attempt was quit",
    betterAttemptNote(counted, own),
    rivals.length > 1 && `Has results with no attempt in common: ${listed(rivals.map(markText))}`,
  ];
  return { counted, attemptCount: histories.flat().length, notes: notes.filter((note) => typeof note === "string") };
}

const byTime = (one: Pick<Attempt, "time" | "id">, other: Pick<Attempt, "time" | "id">): number =>
  one.time - other.time || one.id.localeCompare(other.id);

function betterAttemptNote(counted: MarkedAttempt, history: readonly MarkedAttempt[]): string | undefined {
  const best = bestOf(history.filter(isFinished));
  return best && best.points > counted.points ? `A better attempt does not count: ${markText(best)}` : undefined;
}

/** Hand-ins with an attempt in common are stages of one history. Those with none are apart, as from two devices. */
function historiesIn(handIns: readonly (readonly Attempt[])[]): Attempt[][] {
  let groups: (readonly Attempt[])[][] = [];
  for (const handIn of handIns.filter(({ length }) => length > 0)) {
    const ids = new Set(handIn.map(({ id }) => id));
    const related = groups.filter((group) => group.flat().some(({ id }) => ids.has(id)));
    groups = [...groups.filter((group) => !related.includes(group)), [...related.flat(), handIn]];
  }
  return groups.map(inPlayedOrder);
}

/** By their places in the hand-ins before their times, since a pupil's clock can be set back. */
function inPlayedOrder(handIns: readonly (readonly Attempt[])[]): Attempt[] {
  const placeOf = ({ id }: Attempt) => Math.max(...handIns.map((handIn) => handIn.findIndex((one) => one.id === id)));
  return withoutRepeats(handIns.flat()).sort((one, other) => placeOf(one) - placeOf(other) || byTime(one, other));
}
