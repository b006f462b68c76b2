// A pupil's result as a code to hand in: "HUNCH", a version, the length of the rest in six digits, and the rest.

import { VERDICTS } from "../core/answers";
import { LONGEST_PASTED } from "../core/limits";
import { FORMAT_VERSION } from "../log/format";
import { ATTEMPT_STATES, type Attempt, type PupilResult } from "../save/result";
import { pack } from "./packing";
import { isSameName } from "./pupilNames";

export const CODE_START = "HUNCH";
export const LENGTH_DIGITS = 6;

/** Lists in place of objects, and an answer as its verdict's digit and then its text, since codes must be short. */
const shortFormOf = ({ id, name, time, state, parts }: Attempt) => [
  id,
  name,
  time,
  ATTEMPT_STATES.indexOf(state),
  parts.map(({ drawn, answers }) => [drawn, ...answers.map(([typed, verdict]) => VERDICTS.indexOf(verdict) + typed)]),
];

function writeCode(homeworkId: string, pupil: string, attempts: readonly Attempt[], leftOut: number): string {
  const packed = pack(JSON.stringify([homeworkId, pupil, attempts.map(shortFormOf), leftOut]));
  return CODE_START + FORMAT_VERSION + String(packed.length).padStart(LENGTH_DIGITS, "0") + packed;
}

/** Attempts under other names go with it while they fit a form. After that, only their number does. */
export function codeOf(homeworkId: string, { pupil, attempts }: PupilResult): string {
  const whole = writeCode(homeworkId, pupil, attempts, 0);
  const own = attempts.filter(({ name }) => isSameName(name, pupil));
  return whole.length <= LONGEST_PASTED ? whole : writeCode(homeworkId, pupil, own, attempts.length - own.length);
}
