// What an attempt at a homework is worth, and which of a pupil's attempts counts.

import type { PlayedPart } from "../core/answers";
import { last, listOf, sum } from "../core/lists";
import { percentOf } from "../core/ratings";
import type { Attempt } from "../save/result";
import { partCount, type Homework } from "./homework";

export interface MarkedPart extends PlayedPart {
  readonly points: number;
}

export interface MarkedAttempt extends Omit<Attempt, "parts"> {
  /** Each word or game in the homework's order, if it was reached. */
  readonly parts: readonly (MarkedPart | undefined)[];
  readonly points: number;
  readonly possible: number;
  readonly percent: number;
  readonly daysLate: number;
}

export function markAttempt(homework: Homework, attempt: Attempt): MarkedAttempt {
  const { assignment, due = Infinity } = homework;
  const parts = listOf(partCount(homework), (place) => {
    const part = assignment.part === "word" ? attempt.parts.find(({ drawn }) => drawn === place) : attempt.parts[place];
    return part && { drawn: part.drawn, answers: part.answers, points: pointsFor(homework, part) };
  });
  const points = sum(parts.map((part) => part?.points ?? 0));
  const possible = parts.length * assignment.pointsAfter(0);
  const daysLate = Math.max(0, Math.floor(attempt.time) - due);
  return { ...attempt, parts, points, possible, percent: percentOf(points, possible), daysLate };
}

function pointsFor({ assignment }: Homework, { answers }: PlayedPart): number {
  const verdicts = answers.map(([, verdict]) => verdict).filter((verdict) => verdict !== "try again");
  return verdicts.includes("right") ? assignment.pointsAfter(verdicts.indexOf("right")) : 0;
}

export const isFinished = ({ state }: MarkedAttempt): boolean => state === "finished";

export const bestOf = (attempts: readonly MarkedAttempt[]): MarkedAttempt | undefined =>
  [...attempts].sort((one, other) => other.points - one.points)[0];

/** Those that are preferred or, if there are none, all of them. */
export const preferredOrAll = <T>(items: readonly T[], isPreferred: (item: T) => boolean): readonly T[] =>
  items.some(isPreferred) ? items.filter(isPreferred) : items;

/** A late attempt counts only if none was on time, and one that was not finished never replaces one that was. */
export function countedAttempt({ counts }: Homework, oldestFirst: readonly MarkedAttempt[]): MarkedAttempt | undefined {
  const timely = preferredOrAll(oldestFirst, ({ daysLate }) => daysLate === 0);
  if (counts === "first") return timely[0];
  const finished = preferredOrAll(timely, isFinished);
  return counts === "best" ? bestOf(finished) : last(finished);
}

export const markText = ({ points, possible, percent }: MarkedAttempt): string =>
  `${points} of ${possible} (${percent}%)`;
