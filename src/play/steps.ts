// The play loop as a state machine: a model and an event in, a new model and effects out.
//
//   loading → no boards → idle → starting → playing → over
//                                    ↑         ↕ asking  │
//                                    └─── Play again ────┘

import type { Game } from "../core/game";
import { textOf } from "../core/settings";
import { tidy } from "../core/text";
import { PLAYER_NAME, reportLayout } from "../log/report";
import { HOMEWORK } from "../workbook/coded";
import { sheetUnder } from "../workbook/names";
import type { Click } from "../workbook/port";
import type { Snapshot } from "../workbook/sheets";
import { adopting } from "./coauthors";
import { prepareForStudents, setUp } from "./commands";
import { readScores } from "./logging";
import type { PlayerInput } from "./messages";
import { atRest, queued, toBeSaved, toBeSeen } from "./model";
import type { Model, Outcome, Source, Step, Task } from "./model";
import { BAD_HOMEWORK, noticeOf, type Trouble } from "./notices";
import { movedTo, onDialogFailed, onDialogGone, onInput, onName, resumed } from "./playing";
import { NOTHING_SAVED, readSave, type Save, type Unreadable } from "../save";
import { onClick, requestStart, start } from "./start";
import { nextWrite } from "./writer";

export type PlayerEvent =
  | PlayerInput
  | { readonly type: "start"; readonly game: Game; readonly source: Source }
  | { readonly type: "click"; readonly click: Click }
  | { readonly type: "task"; readonly task: Task; readonly source: Source }
  | { readonly type: "name"; readonly name: string }
  | { readonly type: "play in"; readonly place: "pane" | "dialog" }
  | { readonly type: "resume" | "skip name" };

export type Event =
  | PlayerEvent
  | { readonly type: "dialog ready" | "dialog closed" }
  | { readonly type: "dialog failed"; readonly reason: string }
  | { readonly type: "learnt"; readonly change: (model: Model) => Model }
  | { readonly type: "done"; readonly task: Task; readonly outcome: Outcome }
  | { readonly type: "failed"; readonly task: Task; readonly trouble: Trouble }
  | { readonly type: "hung" };

/** How often a task that is not essential is tried when Excel gives no reason. */
const MOST_ATTEMPTS = 5;

export function step(model: Model, event: Event, now: Date): Step {
  switch (event.type) {
    case "guess":
    case "act":
    case "press":
      return onInput(model, event, now);
    case "start":
      return requestStart({ ...model, source: event.source }, { game: event.game });
    case "click":
      return onClick(model, event.click, now);
    case "task":
      return [queued({ ...model, source: event.source, notice: undefined }, event.task)];
    case "resume":
      return resumed(model, now);
    case "play in":
      return movedTo(model, event.place, now);
    case "name":
      return onName(model, tidy(event.name));
    case "skip name":
      return [toBeSaved({ ...model, mustReadSave: true }, { hasAskedName: true })];

    case "dialog ready":
      return [{ ...model, dialog: "open" }];
    case "dialog closed":
      return onDialogGone(model, now);
    case "dialog failed":
      return onDialogFailed(model, event.reason, now);

    case "learnt":
      return [event.change(model)];
    case "done":
      return event.outcome(without(model, event.task));
    case "failed":
      return onFailed({ ...model, mustReadSave: true }, event.task, event.trouble);
    case "hung":
      return troubled({ ...model, mustReadSave: true }, { kind: "hung" }, model.failure?.count ?? 0);
  }
}

/** Saving comes first, so that no later work can overwrite a game that Excel does not have yet. */
export function nextTask(model: Model): Task | undefined {
  const { phase, dialog, save, tasks } = model;
  const [waiting] = tasks;
  if (phase.name === "loading") return load;
  if (waiting?.isUrgent) return waiting;
  // A write in flight can break a dialog that is starting up, and a game with no moves has nothing to lose yet.
  if (dialog === "opening" && phase.name === "playing" && save.match?.moves.length === 0) return undefined;
  return nextWrite(model) ?? waiting ?? (phase.name === "starting" ? start(phase) : unhurried(model));
}

const unhurried = ({ phase, scores }: Model): Task | undefined =>
  scores || phase.name === "no boards" ? undefined : readScores;

export const withSnapshot = (model: Model, snapshot: Snapshot): Model => ({
  ...model,
  survey: snapshot,
  playerName: snapshot.inputs?.[PLAYER_NAME] ? textOf(snapshot.inputs, PLAYER_NAME) : model.playerName,
});

const load: Task = {
  activity: "Opening…",
  isEssential: true,
  async run({ sheets, listen, model, update, now }) {
    // If Excel keeps refusing the boards' buttons, the pane and the ribbon can still start a game.
    const { failure } = model();
    if (failure?.trouble.kind !== "refused" || failure.count <= 2) await listen();
    let snapshot = await sheets.read({ inputsOf: [reportLayout] });
    if (sheetUnder(snapshot, HOMEWORK)) {
      const homework = await (await import(/* webpackChunkName: "homework" */ "./homework")).openHomework(sheets);
      update((before) => ({ ...before, homework, notice: homework ? undefined : BAD_HOMEWORK }));
      snapshot = await sheets.read();
    }
    // Whoever set the boards up may have had Hunch by another route, or not at all, so each person asks for themselves.
    if (snapshot.fault?.kind !== "no boards") sheets.workbook.loadWithWorkbook();
    const save = await readSave(snapshot.save);
    const readable = typeof save === "string" ? NOTHING_SAVED : save;
    const whole = (await model().homework?.withResult(readable, snapshot.save)) ?? readable;
    return (before) => onLoaded(before, snapshot, whole, typeof save === "string" ? save : undefined, now());
  },
};

function onLoaded(
  before: Model,
  { save: text, fault, halfReplaced, isHalfBuilt }: Snapshot,
  save: Save,
  unreadable: Unreadable | undefined,
  now: Date,
): Step {
  const restored = adopting(
    { ...before, unreadable, stored: { text, revision: save.revision, match: save.match } },
    save,
  );
  // Sheets that were never made are no fault: they are added when they are first needed.
  const notice = fault?.kind === "damaged" || fault?.kind === "conflict" ? noticeOf(fault) : before.notice;
  const rested = atRest({ ...restored, notice, mustReadSave: false });
  const built = isHalfBuilt || halfReplaced.length > 0 ? queued(rested, setUp()) : rested;
  const model = built.save.isBeingPrepared ? queued(built, prepareForStudents) : built;
  const { request, resumes } = before.phase.name === "loading" ? before.phase : {};
  if (request) return requestStart(model, request);
  return resumes ? resumed(model, now) : [model];
}

const without = (model: Model, task: Task): Model => ({
  ...model,
  failure: undefined,
  tasks: model.tasks.filter((waiting) => waiting !== task),
});

function onFailed(model: Model, task: Task, trouble: Trouble): Step {
  if (task.activity === "" && trouble.kind !== "bug") return [without(model, task)];

  // A warning on show may be why the sheets cannot be brought up to date.
  const canBeBuilt = trouble.kind === "outdated" || (trouble.kind === "no boards" && !task.isEssential);
  if (canBeBuilt && !task.isUrgent && !(task.isEssential && model.notice?.isWarning)) {
    return [queued(model, setUp(trouble.kind === "outdated" ? trouble.layouts : []))];
  }

  const count = (model.failure?.count ?? 0) + 1;
  const mayPass = trouble.kind === "editing" || (isWithoutCause(trouble) && count < MOST_ATTEMPTS);
  if (task.isEssential || mayPass) return troubled(model, trouble, count);
  const tasks = model.tasks.filter(({ isEssential }) => isEssential);
  const stopped = { ...model, tasks, failure: undefined, notice: noticeOf(trouble) };
  return toBeSeen(model.phase.name === "starting" ? atRest(stopped) : stopped);
}

const isWithoutCause = ({ kind }: Trouble): boolean => kind === "refused" || kind === "offline";

export function failureToTell(model: Model): Model["failure"] {
  const { failure, tasks, phase } = model;
  // An open drop-down holds up every batch (office-js issue 4936). That is no news until someone is kept waiting.
  const isUnnoticed = () => phase.name !== "starting" && ![nextTask(model), ...tasks].some((task) => task?.activity);
  if (failure?.trouble.kind === "hung" && isUnnoticed()) return undefined;
  // The first failure with no known cause passes in silence, since trying again usually cures it.
  return failure && isWithoutCause(failure.trouble) && failure.count <= 1 ? undefined : failure;
}

function troubled(before: Model, trouble: Trouble, count: number): Step {
  const model = { ...before, failure: { trouble, count } };
  const { phase, dialog, tasks } = model;
  if (!failureToTell(model) || failureToTell(before) || dialog !== "closed") return [model];
  const isAwaited = phase.name === "starting" || (phase.name === "loading" && phase.request) || tasks.length > 0;
  if (isAwaited) return toBeSeen(model);
  // Nobody asked for anything while Hunch merely loads with the workbook.
  return phase.name === "loading" ? [model] : [model, "show pane"];
}
