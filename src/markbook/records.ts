// All that a teacher's workbook keeps about their classes. Every mark is worked out from these records.

import * as v from "valibot";
import { attemptSchema, type Attempt } from "../save/result";

const classSchema = v.object({
  kind: v.literal("class"),
  id: v.number(),
  /** Its sheet's title and its pupils, as they were last seen. */
  name: v.string(),
  pupils: v.array(v.string()),
  /** Names that have gone from its sheet. */
  formerPupils: v.array(v.string()),
  /** Those that came with the latest change to its pupils, one of which may be a former pupil's new name. */
  newcomers: v.array(v.string()),
  /** Who the teacher said that other names are. A blank pupil is no one. */
  aliases: v.array(v.object({ name: v.string(), pupil: v.string() })),
  /** The oldest first. */
  homeworks: v.array(
    v.object({
      id: v.string(),
      due: v.optional(v.number()),
      handIn: v.optional(v.string()),
      /** What the sheet still lacks. It is noted before the work is done, so that work which is cut short is finished. */
      toWrite: v.optional(v.picklist(["marks", "due date and marks"])),
    }),
  ),
});

const handInSchema = v.object({
  kind: v.literal("hand-in"),
  homeworkId: v.string(),
  /** The name that it has now. Its earlier attempts may have others. */
  name: v.string(),
  /** What the school's system says of it: its folders and file name, or the rest of its row in a form. */
  origin: v.string(),
  attempts: v.array(attemptSchema),
  /** How many attempts under other names did not fit in a code. */
  leftOut: v.number(),
  /** What does not add up in its Game Log. */
  flags: v.array(v.string()),
});

const decisionsSchema = v.object({
  kind: v.literal("decisions"),
  homeworkId: v.string(),
  /** `word` is its place in the homework. */
  accepted: v.array(v.object({ word: v.number(), answer: v.string(), isAddedToList: v.boolean() })),
  /** Who played an attempt whose name could be that of two pupils. A blank pupil is no one. */
  players: v.array(v.object({ attemptId: v.string(), name: v.string(), classId: v.number(), pupil: v.string() })),
  /** Whether attempts count that only another pupil handed in. */
  rulings: v.array(
    v.object({ attemptIds: v.array(v.string()), classId: v.number(), pupil: v.string(), counts: v.boolean() }),
  ),
});

/** The marks that Hunch put in a column of a class's sheet. Anything else there is the teacher's. */
const writtenSchema = v.object({
  kind: v.literal("written"),
  homeworkId: v.string(),
  classId: v.number(),
  marks: v.array(v.tuple([v.string(), v.number()])),
});

/** Hashes of what Hunch drew on the Marks sheet. If the sheet has any other, the teacher has typed on it. */
const drawnSchema = v.object({ kind: v.literal("drawn"), hashes: v.array(v.string()) });

const chosenSchema = v.object({ kind: v.literal("chosen"), classId: v.number() });

const recordSchema = v.variant("kind", [
  classSchema,
  handInSchema,
  decisionsSchema,
  writtenSchema,
  drawnSchema,
  chosenSchema,
]);

export type SchoolClass = v.InferOutput<typeof classSchema>;
export type KeptHandIn = Omit<v.InferOutput<typeof handInSchema>, "attempts"> & {
  readonly attempts: readonly Attempt[];
};
export type Decisions = v.InferOutput<typeof decisionsSchema>;
export type Written = v.InferOutput<typeof writtenSchema>;

export type KeptRecord = v.InferOutput<typeof recordSchema> | KeptHandIn;

export const noDecisions = (homeworkId: string): Decisions => ({
  kind: "decisions",
  homeworkId,
  accepted: [],
  players: [],
  rulings: [],
});

/** The topic of the records that are about no one homework. */
export const CLASSES = "Classes";

/** Records are read a topic at a time, so that a year's work does not slow down this week's. */
export const topicOf = (record: KeptRecord): string => ("homeworkId" in record ? record.homeworkId : CLASSES);

/** The same for hand-ins that hold the same work, wherever they came from. */
export const workIn = ({ homeworkId, name, attempts }: KeptHandIn): string =>
  JSON.stringify([homeworkId, name, attempts.map((one) => [one.id, one.name, one.time, one.state, one.parts])]);

/** A record takes the place of any other that has the same key. */
export function keyOfRecord(record: KeptRecord): string {
  switch (record.kind) {
    case "class":
      return `class ${record.id}`;
    case "hand-in":
      return JSON.stringify([workIn(record), record.origin]);
    case "decisions":
      return `decisions ${record.homeworkId}`;
    case "written":
      return `written ${record.homeworkId} ${record.classId}`;
    case "drawn":
    case "chosen":
      return record.kind;
  }
}

/** Plain ASCII, so that it can be cut into cells anywhere. */
export const writeRecord = (record: KeptRecord): string =>
  JSON.stringify(record).replace(/[^ -~]/g, (other) => `\\u${other.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Undefined if it is not whole. */
export function readRecord(text: string): KeptRecord | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), recordSchema), text);
  return parsed.success ? parsed.output : undefined;
}
