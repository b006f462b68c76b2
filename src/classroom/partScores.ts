// How a class did on each word or game of a homework.

import { groupBy, itemAt, listOf, sum } from "../core/lists";
import { percentOf } from "../core/ratings";
import { fold } from "../core/text";
import type { MarkedAttempt } from "./attempts";
import { partCount, type Homework } from "./homework";

export interface PartScore {
  /** Its place in the homework. */
  readonly index: number;
  readonly title: string;
  readonly percent: number;
  /** The commonest first, those that got a free try too. */
  readonly wrongAnswers: readonly (readonly [answer: string, times: number])[];
}

const MOST_WRONG_ANSWERS = 3;

/** Words come hardest first. `counted` has an attempt for each pupil. */
export function partScores(homework: Homework, counted: readonly MarkedAttempt[]): PartScore[] {
  const scores = listOf(partCount(homework), (index) => {
    const played = counted.flatMap(({ parts }) => parts[index] ?? []);
    const wrong = played
      .flatMap(({ answers }) => answers)
      .filter(([typed, verdict]) => verdict !== "right" && typed !== "")
      .map(([typed]) => typed);
    return {
      index,
      title: homework.words[index]?.[0] ?? `Game ${index + 1}`,
      percent: percentOf(sum(played.map(({ points }) => points)), counted.length * homework.assignment.pointsAfter(0)),
      wrongAnswers: groupBy(wrong, fold)
        .sort((one, other) => other.length - one.length)
        .slice(0, MOST_WRONG_ANSWERS)
        .map((same) => [itemAt(same, 0), same.length] as const),
    };
  });
  return homework.words.length > 0 ? scores.sort((one, other) => one.percent - other.percent) : scores;
}
