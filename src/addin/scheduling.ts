// Which task comes next, and what becomes of one that fails.

import { isWaitingToBeLogged } from "../save";
import { setUp } from "./commands";
import { isDialogOpen, showUnlessInPane } from "./display";
import { noticeOf, type Trouble } from "./notices";
import { isWriteDue } from "./saving";
import { becomeReady, change, saveOf, type AddIn, type Next, type Starting } from "./state";
import { dequeue, enqueue, type Queue, type Task } from "./tasks";

/** How often a task that is not essential is tried when Excel gives no reason. */
const MOST_ATTEMPTS = 5;

export const loadGameWork = () => import(/* webpackChunkName: "gameWork" */ "./gameWork");

const SAVING = { activity: "Saving…", isEssential: true };

const writeGame: Task = { ...SAVING, run: async (context) => (await loadGameWork()).writeGame(context) };

const logGame: Task = { ...SAVING, run: async (context) => (await loadGameWork()).logGame(context) };

const start = (stage: Starting): Task => ({
  activity: "Starting…",
  async run(context) {
    const outcome = await (await loadGameWork()).startGame(context, stage);
    // While Excel is slow to answer, the player may have asked for another game.
    return (addIn) => (addIn.stage === stage ? outcome(addIn) : [addIn]);
  },
});

/** For the pane's statistics. It is tried once, when nothing else is waiting. */
const loadScores: Task = {
  activity: "",
  async run(context) {
    context.update((addIn) => change(addIn, "seen", { scores: {} }));
    return (await loadGameWork()).readScores(context);
  },
};

/** For a workbook that has been loaded. Saving comes first, so that no later work can overwrite a game that Excel lacks. */
export function nextTask(addIn: AddIn): Task | undefined {
  const { stage, display, play, queue, seen } = addIn;
  const [waiting] = queue.tasks;
  if (waiting?.isUrgent) return waiting;
  // A write in flight can break a dialog that is starting up, and a game with no moves has nothing to lose yet.
  const isDialogStarting = display.place.name === "dialog" && !display.place.isReady;
  const isUnplayed = stage.name === "ready" && play.phase === "playing" && play.match.moves.length === 0;
  if (isDialogStarting && isUnplayed) return undefined;
  if (isWriteDue(addIn)) return writeGame;
  if (isWaitingToBeLogged(saveOf(addIn))) return logGame;
  if (waiting) return waiting;
  if (stage.name === "starting") return start(stage);
  return seen.scores || stage.name === "no boards" ? undefined : loadScores;
}

export function onFailed(addIn: AddIn, task: Task, trouble: Trouble): Next {
  if (task.activity === "" && trouble.kind !== "bug") return [dequeue(addIn, task)];

  // Sheets that are missing or out of date are built first, unless a warning on show says why they cannot be.
  const canBeBuilt = trouble.kind === "outdated" || (trouble.kind === "no boards" && !task.isEssential);
  if (canBeBuilt && !task.isUrgent && !(task.isEssential && addIn.notice?.isWarning)) {
    return [enqueue(addIn, setUp(trouble.kind === "outdated" ? trouble.layouts : []))];
  }

  const count = (addIn.queue.failure?.count ?? 0) + 1;
  const mayPass = trouble.kind === "editing" || (isWithoutCause(trouble) && count < MOST_ATTEMPTS);
  if (task.isEssential || mayPass) return keepTrying(addIn, trouble, count);
  const tasks = addIn.queue.tasks.filter(({ isEssential }) => isEssential);
  const stopped = { ...addIn, queue: { tasks }, notice: noticeOf(trouble) };
  return showUnlessInPane(addIn.stage.name === "starting" ? becomeReady(stopped) : stopped);
}

export const onHung = (addIn: AddIn): Next => keepTrying(addIn, { kind: "hung" }, addIn.queue.failure?.count ?? 0);

const isWithoutCause = ({ kind }: Trouble): boolean => kind === "refused" || kind === "offline";

export function failureToTell(addIn: AddIn): Queue["failure"] {
  const { failure, tasks } = addIn.queue;
  if (!failure) return undefined;
  if (failure.trouble.kind === "hung") {
    // An open drop-down holds up every batch (office-js issue 4936). That is no news until someone is kept waiting.
    const isAwaited = addIn.stage.name === "starting" || addIn.stage.name === "loading";
    return isAwaited || [nextTask(addIn), ...tasks].some((task) => task?.activity) ? failure : undefined;
  }
  // The first failure with no known cause passes in silence, since trying again usually cures it.
  return isWithoutCause(failure.trouble) && failure.count <= 1 ? undefined : failure;
}

/** Notes the failure, and sees that the player is told of it once. */
function keepTrying(before: AddIn, trouble: Trouble, count: number): Next {
  const addIn = change(before, "queue", { failure: { trouble, count } });
  const { stage, queue } = addIn;
  if (!failureToTell(addIn) || failureToTell(before) || isDialogOpen(addIn)) return [addIn];
  const isStartAwaited =
    stage.name === "starting" || (stage.name === "loading" && typeof stage.afterwards === "object");
  if (isStartAwaited || queue.tasks.length > 0) return showUnlessInPane(addIn);
  // Nobody asked for anything while Hunch merely loads with the workbook.
  return stage.name === "loading" ? [addIn] : [addIn, "show pane"];
}
