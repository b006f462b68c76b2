// The add-in as a state machine: its state and an event in, the next state and effects out.
//
//   loading → no boards → ready ⇄ starting
//                           ↕        ↑
//                         asking ────┘

import type { Game } from "../core/game";
import { tidy } from "../core/text";
import type { PlayerInput } from "../play/messages";
import type { Click } from "../workbook/port";
import { onClick } from "./clicks";
import { onDialogReady } from "./display";
import type { Trouble } from "./notices";
import { moveGame, onDialogFailed, onDialogGone, onInput, resumeGame } from "./playing";
import { onFailed, onHung } from "./scheduling";
import { requestStart } from "./requestStart";
import { change, requestSave, requestSaveCheck, type AddIn, type Next, type Source } from "./state";
import { dequeue, enqueue, type Outcome, type Task } from "./tasks";

type PlayerEvent =
  | PlayerInput
  | { readonly type: "start"; readonly game: Game; readonly isLearning?: boolean; readonly source: Source }
  | { readonly type: "click"; readonly click: Click }
  | { readonly type: "task"; readonly task: Task; readonly source: Source }
  | { readonly type: "name"; readonly name: string }
  | { readonly type: "play in"; readonly place: "pane" | "dialog" }
  | { readonly type: "resume" | "skip name" };

type DialogEvent =
  { readonly type: "dialog ready" | "dialog closed" } | { readonly type: "dialog failed"; readonly reason: string };

type TaskEvent =
  | { readonly type: "learnt"; readonly learn: (addIn: AddIn) => AddIn }
  | { readonly type: "done"; readonly task: Task; readonly outcome: Outcome }
  | { readonly type: "failed"; readonly task: Task; readonly trouble: Trouble }
  | { readonly type: "hung" };

export type Event = PlayerEvent | DialogEvent | TaskEvent;

export function onEvent(addIn: AddIn, event: Event, now: Date): Next {
  switch (event.type) {
    case "guess":
    case "act":
    case "peek":
    case "press":
      return onInput(addIn, event, now);
    case "start":
      return requestStart(change(addIn, "display", { source: event.source }), {
        game: event.game,
        isLearning: event.isLearning,
      });
    case "click":
      return onClick(addIn, event.click, now);
    case "task":
      return [enqueue({ ...change(addIn, "display", { source: event.source }), notice: undefined }, event.task)];
    case "resume":
      return resumeGame(addIn, now);
    case "play in":
      return moveGame(addIn, event.place, now);
    case "name":
      return addIn.handOut?.onName(addIn, tidy(event.name)) ?? [addIn];
    case "skip name":
      return [requestSave(requestSaveCheck(addIn), { hasAskedName: true })];

    case "dialog ready":
      return [onDialogReady(addIn)];
    case "dialog closed":
      return onDialogGone(addIn, now);
    case "dialog failed":
      return onDialogFailed(addIn, event.reason, now);

    case "learnt":
      return [event.learn(addIn)];
    case "done":
      return event.outcome(dequeue(addIn, event.task));
    // A batch that fails or hangs may still have been applied.
    case "failed":
      return onFailed(requestSaveCheck(addIn), event.task, event.trouble);
    case "hung":
      return onHung(requestSaveCheck(addIn));
  }
}
