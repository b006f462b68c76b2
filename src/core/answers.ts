// What a pupil typed, and what they were told. A mark is worked out from this alone, so it never changes with the marker.

/** "try again" cost nothing. */
export const VERDICTS = ["right", "wrong", "try again"] as const;

/** A blank one is "I don't know". */
export type Answer = readonly [typed: string, verdict: (typeof VERDICTS)[number]];

/** One word or one number game of a homework, as far as it was played. */
export interface PlayedPart {
  /** What chance gave: the word's place in the homework, or the secret number. */
  readonly drawn: number;
  readonly answers: readonly Answer[];
}
