// Reads a result code. It is apart from the writing of codes, which is all that a pupil's page needs.

import * as v from "valibot";
import { VERDICTS, type Answer } from "../core/answers";
import { itemAt } from "../core/lists";
import { accept, refuse, type Result } from "../core/result";
import { countSchema } from "../core/schemas";
import { FORMAT_VERSION } from "../log/format";
import { ATTEMPT_STATES, type PupilResult } from "../save/result";
import { CODE_START, LENGTH_DIGITS } from "./code";
import { FIRST_PACKED_FORMAT, unpack } from "./packing";

export interface CodedResult extends PupilResult {
  readonly homeworkId: string;
  /** How many attempts under other names did not fit. */
  readonly leftOut: number;
}

const PROBLEMS = {
  changed: "the code was cut short or mistyped",
  "too large": "the code holds more than a result can",
  newer: "the code is from a newer Hunch",
};

/** Far more than real results shrink by. Without it, a small file of codes could fill the memory. */
const MOST_GROWTH = 100;

const PARTS = new RegExp(`^${CODE_START}(\\d)(\\d{${LENGTH_DIGITS}})(.*)$`, "is");

const finiteSchema = v.pipe(v.number(), v.finite());

const answerSchema = v.pipe(
  v.string(),
  v.check((text) => /^\d/.test(text) && Number(text[0]) < VERDICTS.length),
  v.transform((text): Answer => [text.slice(1), itemAt(VERDICTS, Number(text[0]))]),
);

const partSchema = v.pipe(
  v.tupleWithRest([finiteSchema], answerSchema),
  v.transform(([drawn, ...answers]) => ({ drawn, answers })),
);

const stateSchema = v.pipe(countSchema, v.maxValue(ATTEMPT_STATES.length - 1));

const attemptSchema = v.pipe(
  v.tuple([v.string(), v.string(), finiteSchema, stateSchema, v.array(partSchema)]),
  v.transform(([id, name, time, state, parts]) => ({ id, name, time, state: itemAt(ATTEMPT_STATES, state), parts })),
);

const contentSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([v.string(), v.string(), v.array(attemptSchema), countSchema]),
  v.transform(([homeworkId, pupil, attempts, leftOut]) => ({ homeworkId, pupil, attempts, leftOut })),
);

/** A code knows its length, so other text may follow it. The problem is why it cannot be marked. */
export function readCode(text: string): Result<CodedResult, string> {
  const [, version, length, rest = ""] = PARTS.exec(text) ?? [];
  const packed = rest.slice(0, Number(length));
  if (packed.length !== Number(length) || Number(version) < FIRST_PACKED_FORMAT) return refuse(PROBLEMS.changed);
  const json = unpack(packed, MOST_GROWTH * packed.length);
  if (!json.ok) return refuse(PROBLEMS[json.problem]);
  if (Number(version) > FORMAT_VERSION) return refuse(PROBLEMS.newer);
  const content = v.safeParse(contentSchema, json.value, { abortEarly: true });
  return content.success ? accept(content.output) : refuse(PROBLEMS.changed);
}
