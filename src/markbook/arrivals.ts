// Reduces graded files and codes to the hand-ins that are kept, and lists what could not be used.

import { withCodeRows } from "../classroom/codeRows";
import type { GradedFile, Work } from "../classroom/files";
import type { Homework } from "../classroom/homework";
import { joined, tidy } from "../core/text";
import type { KeptHandIn } from "./records";

export interface Arrivals {
  readonly handIns: readonly KeptHandIn[];
  /** Those of the hand-ins' homeworks that the workbook did not set. */
  readonly strangeHomeworks: readonly Homework[];
  /** Played workbooks that hold no homework. */
  readonly freePlay: readonly GradedFile[];
  readonly unused: readonly { readonly file: string; readonly reason: string }[];
}

const LONGEST_ORIGIN = 400;
const LONGEST_SHOWN = 60;
const MOST_FLAGS = 5;

function handInOf({ file, origin = file, player, flags }: GradedFile, work: Work): KeptHandIn {
  const more = flags.length > MOST_FLAGS ? [`and ${flags.length - MOST_FLAGS} more`] : [];
  return {
    kind: "hand-in",
    homeworkId: work.homework.id,
    name: player,
    origin: origin.slice(0, LONGEST_ORIGIN),
    attempts: work.attempts,
    leftOut: work.leftOut ?? 0,
    flags: [...flags.slice(0, MOST_FLAGS), ...more],
  };
}

export function arrivalsIn(graded: readonly GradedFile[], known: readonly Homework[]): Arrivals {
  const files = withCodeRows(graded, known);
  const knownIds = new Set(known.map(({ id }) => id));
  const strange = files.flatMap(({ work }) => (work && !knownIds.has(work.homework.id) ? work.homework : []));
  // A homework that was given out again with more time has the later date, and the last of each id stands.
  strange.sort((one, other) => (one.due ?? Number.MAX_VALUE) - (other.due ?? Number.MAX_VALUE));
  const reasonFor = ({ reason, work, freePlay, flags }: GradedFile) =>
    reason ?? (work || freePlay ? undefined : flags[flags.length - 1]);
  return {
    handIns: files.flatMap((file) => (file.work ? handInOf(file, file.work) : [])),
    strangeHomeworks: [...new Map(strange.map((homework) => [homework.id, homework])).values()],
    freePlay: files.filter(({ freePlay }) => freePlay),
    unused: files.flatMap((file) => {
      const reason = reasonFor(file);
      return reason ? { file: joined(": ", file.file, tidy(file.origin).slice(-LONGEST_SHOWN)), reason } : [];
    }),
  };
}
