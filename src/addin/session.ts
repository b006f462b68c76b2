// Runs the state machine against the world: one task at a time, tried again until it is done.

import { tidy } from "../core/text";
import { LAYOUTS } from "../games";
import { PLAYER_NAME } from "../log/reportLayout";
import { Refusal, type Workbook } from "../workbook/port";
import { Sheets, type Snapshot } from "../workbook/sheets";
import { onEvent, type Event } from "./events";
import { loadTask } from "./loading";
import type { View } from "./messages";
import { noticeOf, troubleOf, type Trouble } from "./notices";
import { stopClockWhileAsking } from "./playing";
import { nextTask } from "./scheduling";
import { change, firstState, type AddIn, type Effect } from "./state";
import type { Task, TaskContext } from "./tasks";
import { viewOf } from "./view";

interface World {
  readonly workbook: Workbook;
  readonly console: Readonly<Record<"warn" | "error", (...details: unknown[]) => void>>;
  readonly prefersPane?: boolean;
  /** The teacher's task, which is finished at the next load if it was cut short. */
  readonly prepareForStudents: Task;
  now(): Date;
  /** Returns a way to call it off. */
  after(milliseconds: number, act: () => void): () => void;
  show(addIn: AddIn, view: View): void;
  perform(effect: Effect, addIn: AddIn): void;
}

export type Dispatch = (event: Event) => void;

const HUNG_AFTER = 8000;
const RETRY_DELAYS = [100, 400, 800] as const;
const LONGEST_RETRY_DELAY = 1500;

/** After any of these, a task that is waiting to be tried again is tried at once. */
const PLAYER_EVENTS: readonly Event["type"][] = [
  "guess",
  "act",
  "press",
  "start",
  "click",
  "task",
  "resume",
  "play in",
];

/** Stands for a retry that has no timer, and so nothing to cancel. */
const WAIT_FOR_PLAYER = () => undefined;

export function startSession(world: World): Dispatch {
  let addIn = firstState(world.prefersPane);
  let isWorking = false;
  let isListening = false;
  /** Set while a failed task is waiting to be tried again. Until then, only the player can set off more work. */
  let cancelRetry: (() => void) | undefined;

  const update: TaskContext["update"] = (learn) => dispatch({ type: "learnt", learn });
  const workbook: Workbook = {
    listen: (onClick, onSheetShown) => watch(world.workbook.listen(onClick, onSheetShown)),
    send: (queue) => watch(world.workbook.send(queue)),
    loadWithWorkbook: () => world.workbook.loadWithWorkbook(),
  };
  const context: TaskContext = {
    sheets: new Sheets(workbook, LAYOUTS, (snapshot) => update((before) => withSnapshot(before, snapshot))),
    now: () => world.now(),
    state: () => addIn,
    update,
  };
  const load = loadTask(listen, world.prepareForStudents);

  async function listen(): Promise<void> {
    if (isListening) return;
    await workbook.listen(
      (click) => dispatch({ type: "click", click }),
      (id) => update((before) => change(before, "seen", { sheetInView: { id } })),
    );
    isListening = true;
  }

  function dispatch(event: Event): void {
    try {
      const now = world.now();
      const [answered, ...effects] = onEvent(addIn, event, now);
      const next = stopClockWhileAsking(answered, now);
      const view = viewOf(next);
      addIn = next;
      world.show(addIn, view);
      effects.forEach((effect) => world.perform(effect, next));
    } catch (error) {
      // The event is dropped, and the game stays as it was. A task would only end in the same way again.
      addIn = { ...addIn, notice: noticeOf(report(error)) };
      if (event.type === "done") cancelRetry = WAIT_FOR_PLAYER;
      world.show(addIn, viewOf(addIn));
    }
    if (!cancelRetry || PLAYER_EVENTS.includes(event.type)) work();
  }

  /** Starts the next task, unless one is in flight. One that hangs is never overtaken. */
  function work(): void {
    if (isWorking) return;
    cancelRetry?.();
    cancelRetry = undefined;
    const task = addIn.stage.name === "loading" ? load : nextTask(addIn);
    if (task) void attempt(task);
  }

  async function attempt(task: Task): Promise<void> {
    isWorking = true;
    const ending = await task.run(context).then(
      (outcome): Event => ({ type: "done", task, outcome }),
      (error: unknown): Event => ({ type: "failed", task, trouble: report(error) }),
    );
    isWorking = false;
    if (ending.type === "failed") {
      // Retrying a bug would fail the same way, so wait for the player's next action.
      const delay = RETRY_DELAYS[addIn.queue.failure?.count ?? 0] ?? LONGEST_RETRY_DELAY;
      cancelRetry = ending.trouble.kind === "bug" && task.isEssential ? WAIT_FOR_PLAYER : world.after(delay, work);
    }
    dispatch(ending);
    // The task may have been given up, or be waiting for another.
    if (ending.type === "failed" && !addIn.queue.failure) work();
  }

  /** Tells of a round trip that hangs, and logs one that Excel refuses, even if a task goes on to get round that. */
  async function watch<T>(roundTrip: Promise<T>): Promise<T> {
    const cancelWatchdog = world.after(HUNG_AFTER, () => dispatch({ type: "hung" }));
    try {
      return await roundTrip;
    } catch (error) {
      if (error instanceof Refusal) {
        world.console.warn("Excel refused a request of Hunch's:", error.code, error.debugInfo);
      }
      throw error;
    } finally {
      cancelWatchdog();
    }
  }

  function report(error: unknown): Trouble {
    const trouble = troubleOf(error);
    if (trouble.kind === "bug") world.console.error("A bug in Hunch:", trouble.details);
    return trouble;
  }

  world.show(addIn, viewOf(addIn));
  work();
  return dispatch;
}

function withSnapshot(addIn: AddIn, survey: Snapshot): AddIn {
  const cells = survey.inputs?.[PLAYER_NAME];
  const playerName = cells ? tidy(cells[0]?.value) : addIn.seen.playerName;
  return change(addIn, "seen", { survey, playerName });
}
