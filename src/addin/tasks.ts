// Work for Excel. One task runs at a time, and each can be run again after a failure.

import type { Notice } from "../play/messages";
import type { Sheets } from "../workbook/sheets";
import type { Trouble } from "./notices";
import { change, type AddIn, type Next } from "./state";

export interface Task {
  /** Shown while it runs. A task with none is done, or dropped, in silence. */
  readonly activity: string;
  /** It goes ahead of saving, since it may be what saving is waiting for. */
  readonly isUrgent?: boolean;
  /** It is never given up, since a game would be lost with it. */
  readonly isEssential?: boolean;
  run(context: TaskContext): Promise<Outcome>;
}

export interface TaskContext {
  readonly sheets: Sheets;
  readonly now: () => Date;
  /** The state as it is now. The player does not wait for a task, so it may have changed since the task began. */
  readonly state: () => AddIn;
  /** Passes on what a task has learnt, before it has ended. */
  readonly update: (learn: (addIn: AddIn) => AddIn) => void;
}

/** What a task's success does to the state. */
export type Outcome = (addIn: AddIn) => Next;

export const NO_CHANGE: Outcome = (addIn) => [addIn];

export const showNotice =
  (notice: Notice | undefined): Outcome =>
  (addIn) => [{ ...addIn, notice }];

export interface Queue {
  /** Those that are waiting their turn. Loading, saving and starting need no place here: they follow from the state. */
  readonly tasks: readonly Task[];
  /** Why the latest task failed, and how many in a row have. */
  readonly failure?: { readonly trouble: Trouble; readonly count: number };
}

export function enqueue(addIn: AddIn, task: Task): AddIn {
  const { tasks } = addIn.queue;
  if (!task.isUrgent) return change(addIn, "queue", { tasks: [...tasks, task] });
  // A second repair would only do what the first is doing.
  return tasks.some(({ isUrgent }) => isUrgent) ? addIn : change(addIn, "queue", { tasks: [task, ...tasks] });
}

/** Takes a task out of the queue, and forgets any failure. */
export const dequeue = (addIn: AddIn, task: Task): AddIn => ({
  ...addIn,
  queue: { tasks: addIn.queue.tasks.filter((waiting) => waiting !== task) },
});
