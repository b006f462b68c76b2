// What the teacher's tasks have in common. They run in the add-in's queue, but what they learn is the Teach side's own.

import { showNotice, type Task, type TaskContext } from "../addin/tasks";
import type { Homework } from "../classroom/homework";
import type { Notice } from "../play/messages";
import type { WordList } from "../wordLists/lists";

/** What the Teach side knows of the workbook. Each is missing until it has been read. */
export interface Teaching {
  readonly lists?: readonly WordList[];
  /** As the word game's board names it. */
  readonly listInPlay?: string;
  /** Those that the workbook keeps, newest first. */
  readonly homeworks?: readonly Homework[];
}

export interface TeachContext extends TaskContext {
  readonly learn: (news: Teaching) => void;
}

export interface TeachTask {
  /** Shown while it runs. */
  readonly activity: string;
  /** Gives what to tell the teacher. It may be run again after a failure. */
  run(context: TeachContext): Promise<Notice | undefined>;
}

export const asAddInTask = (task: TeachTask, learn: TeachContext["learn"]): Task => ({
  activity: task.activity,
  async run(context) {
    const notice = await task.run({ ...context, learn });
    return (addIn) => showNotice(notice ?? addIn.notice)(addIn);
  },
});
