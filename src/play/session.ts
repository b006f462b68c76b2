// Runs the state machine against the world: one task at a time, tried again until it is done.

import { LAYOUTS } from "../games";
import { Refusal, type Workbook } from "../workbook/port";
import { Sheets } from "../workbook/sheets";
import type { View } from "./messages";
import { FIRST_MODEL, type Effect, type Model, type Task, type TaskContext } from "./model";
import { noticeOf, troubleOf, type Trouble } from "./notices";
import { nextTask, step, withSnapshot, type Event } from "./steps";
import { viewOf } from "./view";

interface World {
  readonly workbook: Workbook;
  readonly console: Readonly<Record<"warn" | "error", (...details: unknown[]) => void>>;
  readonly prefersPane?: boolean;
  now(): Date;
  /** Returns a way to call it off. */
  after(milliseconds: number, act: () => void): () => void;
  show(model: Model, view: View): void;
  perform(effect: Effect, model: Model): void;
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

export function startSession(world: World): Dispatch {
  let model: Model = { ...FIRST_MODEL, prefersPane: world.prefersPane };
  let isWorking = false;
  let isListening = false;
  let cancelRetry: (() => void) | undefined;

  const update: TaskContext["update"] = (change) => dispatch({ type: "learnt", change });
  const workbook: Workbook = {
    listen: (onClick) => watched(world.workbook.listen(onClick)),
    send: (queue) => watched(world.workbook.send(queue)),
    loadWithWorkbook: () => world.workbook.loadWithWorkbook(),
    // Excel on the web asks the teacher first, so this may take any time.
    openNew: (file) => world.workbook.openNew(file),
  };
  const context: TaskContext = {
    sheets: new Sheets(workbook, LAYOUTS, (snapshot) => update((before) => withSnapshot(before, snapshot))),
    now: () => world.now(),
    model: () => model,
    update,
    async listen() {
      if (!isListening) await workbook.listen((click) => dispatch({ type: "click", click }));
      isListening = true;
    },
  };

  function dispatch(event: Event): void {
    try {
      const [next, ...effects] = step(model, event, world.now());
      const view = viewOf(next);
      model = next;
      world.show(model, view);
      effects.forEach((effect) => world.perform(effect, next));
    } catch (error) {
      // The event is dropped, and the game stays as it was. A task would only end in the same way again.
      model = { ...model, notice: noticeOf(logged(error)) };
      if (event.type === "done") cancelRetry = () => undefined;
      world.show(model, viewOf(model));
    }
    if (!cancelRetry || PLAYER_EVENTS.includes(event.type)) work();
  }

  /** Starts the next task, unless one is in flight. One that hangs is never overtaken. */
  function work(): void {
    if (isWorking) return;
    cancelRetry?.();
    cancelRetry = undefined;
    const task = nextTask(model);
    if (task) void attempt(task);
  }

  async function attempt(task: Task): Promise<void> {
    isWorking = true;
    const ending = await task.run(context).then(
      (outcome): Event => ({ type: "done", task, outcome }),
      (error: unknown): Event => ({ type: "failed", task, trouble: logged(error) }),
    );
    isWorking = false;
    if (ending.type === "failed") {
      // Time cures no bug, so after one the next attempt waits for the player.
      const delay = RETRY_DELAYS[model.failure?.count ?? 0] ?? LONGEST_RETRY_DELAY;
      cancelRetry = ending.trouble.kind === "bug" && task.isEssential ? () => undefined : world.after(delay, work);
    }
    dispatch(ending);
    // The task may have been given up, or be waiting for another.
    if (ending.type === "failed" && !model.failure) work();
  }

  /** Tells of a round trip that hangs, and logs one that Excel refuses, even if a task goes on to get round that. */
  async function watched<T>(roundTrip: Promise<T>): Promise<T> {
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

  function logged(error: unknown): Trouble {
    const trouble = troubleOf(error);
    if (trouble.kind === "bug") world.console.error("A bug in Hunch:", trouble.details);
    return trouble;
  }

  world.show(model, viewOf(model));
  work();
  return dispatch;
}
