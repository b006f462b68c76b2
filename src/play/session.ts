// Runs the state machine against the world: one job at a time, tried again until it is done.

import { PLAYER_EVENTS, FIRST_MODEL, type Effect, type Event, type Model } from "./model";
import { nextJob, type Job } from "./jobs";
import { step } from "./machine";
import { WorkbookError, type Fault, type Snapshot, type Workbook } from "./workbook";

export interface Clock {
  now(): Date;
  /** Returns a way to call it off. */
  after(milliseconds: number, act: () => void): () => void;
}

export interface World {
  readonly workbook: Workbook;
  readonly clock: Clock;
  show(model: Model): void;
  perform(effect: Effect): void;
}

export type Dispatch = (event: Event) => void;

const HUNG_AFTER = 8000;
const RETRY_DELAYS = [100, 400, 800] as const;
const LONGEST_RETRY_DELAY = 1500;

export function startSession(world: World): Dispatch {
  const { clock } = world;
  const workbook = watched(world.workbook, (snapshot) => dispatch({ type: "seen", snapshot }));
  let model = FIRST_MODEL;
  let isWorking = false;
  let cancelRetry: (() => void) | undefined;

  function dispatch(event: Event): void {
    const [next, ...effects] = step(model, event, clock.now());
    model = next;
    world.show(model);
    effects.forEach((effect) => world.perform(effect));
    if (!cancelRetry || PLAYER_EVENTS.has(event.type)) work();
  }

  /** Starts the next job, unless one is in flight. One that hangs is never overtaken. */
  function work(): void {
    if (isWorking) return;
    cancelRetry?.();
    cancelRetry = undefined;
    const job = nextJob(model);
    if (job) void attempt(job);
  }

  async function attempt(job: Job): Promise<void> {
    isWorking = true;
    const cancelWatchdog = clock.after(HUNG_AFTER, () => dispatch({ type: "hung" }));
    const ending = await job
      .run(workbook, (click) => dispatch({ type: "click", click }))
      .catch((error: unknown): Event => ({ type: "failed", job: job.name, chore: job.chore, fault: faultOf(error) }));
    cancelWatchdog();
    isWorking = false;
    if (ending.type === "failed") {
      cancelRetry = clock.after(RETRY_DELAYS[model.trouble?.failures ?? 0] ?? LONGEST_RETRY_DELAY, work);
    }
    dispatch(ending);
  }

  world.show(model);
  work();
  return dispatch;
}

const faultOf = (error: unknown): Fault =>
  error instanceof WorkbookError ? error.fault : { kind: "unknown", code: String(error) };

/** Passes on whatever any job learns of the workbook, so that none of them has to. */
function watched(workbook: Workbook, onSeen: (snapshot: Snapshot) => void): Workbook {
  const noted = <T extends Snapshot>(snapshot: T): T => {
    onSeen(snapshot);
    return snapshot;
  };
  return {
    ...workbook,
    read: (request) => workbook.read(request).then(noted),
    build: (request) => workbook.build(request).then(noted),
  };
}
