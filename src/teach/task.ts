// What the teacher's tasks have in common. They run in the add-in's queue, but what they learn is the Teach side's own.

import { showNotice, type Task, type TaskContext } from "../addin/tasks";
import type { Homework } from "../classroom/homework";
import type { Choice } from "../markbook/choice";
import type { HomeworkMarks } from "../markbook/homeworkMarks";
import type { SchoolClass } from "../markbook/records";
import type { Standing } from "../markbook/standings";
import type { Notice } from "../play/messages";
import type { WordList } from "../wordLists/lists";

/** What the Teach side knows of the workbook. Each is missing until it has been read. */
export interface Teaching {
  readonly lists?: readonly WordList[];
  /** As the word game's board names it. */
  readonly listInPlay?: string;
  /** Those that the workbook keeps, newest first. */
  readonly homeworks?: readonly Homework[];
  readonly markbook?: MarkbookView;
}

export interface MarkbookView {
  readonly classes: readonly SchoolClass[];
  /** Whether any homework is for no class. */
  readonly hasOthers: boolean;
  readonly choice: Choice;
  /** Those of the chosen class, newest first. */
  readonly homeworks: readonly Homework[];
  /** The chosen homework, in all the classes that have it and in the chosen one. */
  readonly marks?: HomeworkMarks;
  readonly standing?: Standing;
  /** Why the chosen class's sheet cannot be written, and the names that two of its rows share. */
  readonly problem?: "gone" | "damaged" | "protected" | "total among marks";
  readonly namesakes: readonly string[];
  /** The chosen homework's due date on that sheet is not one that Excel took for a date. */
  readonly hasUnreadDue: boolean;
}

export interface Memory {
  readonly known: () => Teaching;
  readonly learn: (news: Teaching) => void;
}

export type TeachContext = TaskContext & Memory;

export interface TeachTask {
  /** Shown while it runs. */
  readonly activity: string;
  /** Gives what to tell the teacher. It may be run again after a failure. */
  run(context: TeachContext): Promise<Notice | undefined>;
}

export const asAddInTask = (task: TeachTask, memory: Memory): Task => ({
  activity: task.activity,
  async run(context) {
    const notice = await task.run({ ...context, ...memory });
    return (addIn) => showNotice(notice ?? addIn.notice)(addIn);
  },
});
