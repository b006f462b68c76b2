// A pupil's result: the one thing that a homework is marked from. It holds nothing of Excel.

import * as v from "valibot";
import { VERDICTS, type PlayedPart } from "../core/answers";
import { groupBy, itemAt, sum } from "../core/lists";

/** From the least complete to the most. */
export const ATTEMPT_STATES = ["open", "quit", "finished"] as const;

export interface Attempt {
  readonly id: string;
  /** The name that it was played under. */
  readonly name: string;
  /** When it was last played, as an Excel date on the pupil's clock. */
  readonly time: number;
  readonly state: (typeof ATTEMPT_STATES)[number];
  /** In the order in which they were played. */
  readonly parts: readonly PlayedPart[];
}

export interface PupilResult {
  /** The name that is given now. Earlier attempts may have others. */
  readonly pupil: string;
  /** The oldest first. */
  readonly attempts: readonly Attempt[];
}

const answerSchema = v.tuple([v.string(), v.picklist(VERDICTS)]);

export const attemptSchema = v.object({
  id: v.string(),
  name: v.string(),
  time: v.number(),
  state: v.picklist(ATTEMPT_STATES),
  parts: v.array(v.object({ drawn: v.number(), answers: v.array(answerSchema) })),
});

const answerCount = ({ parts }: Attempt): number => sum(parts.map(({ answers }) => answers.length));

const furthestFirst = (one: Attempt, other: Attempt): number =>
  ATTEMPT_STATES.indexOf(other.state) - ATTEMPT_STATES.indexOf(one.state) ||
  // Of two endings the earlier stands, since the later may have been played with the answers in hand.
  (one.state === "open" ? answerCount(other) - answerCount(one) : 0) ||
  one.time - other.time ||
  JSON.stringify(one).localeCompare(JSON.stringify(other));

/** An attempt that was saved at several stages is kept once, as far as it got. */
export const withoutRepeats = (attempts: readonly Attempt[]): Attempt[] =>
  groupBy(attempts, ({ id }) => id).map((stages) => itemAt(stages.sort(furthestFirst), 0));
