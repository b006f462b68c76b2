// The play loop as a pure state machine: a model and an event in, a new model and effects out.
//
//   loading → no boards → idle → reading settings → drawing → playing → over
//                                        ↑                     ↕ asking    │
//                                        └──────────── Play again ─────────┘

import type { Event, Model, Step } from "../model";
import { onDialogFailed, onDialogGone, onInput, resumed } from "./playing";
import { queued, revised } from "./shared";
import { onClick, onDrawn, onSettingsRead, onStart } from "./starting";
import { onChoreDone, onFailed, onHung, onLoaded, onRecorded, onSaved, onSeen } from "./working";

export function step(model: Model, event: Event, now: Date): Step {
  const untroubled = { ...model, trouble: undefined };
  switch (event.type) {
    case "guess":
    case "press":
      return onInput(model, event, now);
    case "start":
      return onStart({ ...model, source: event.source }, { game: event.game });
    case "click":
      return onClick(model, event.click, now);
    case "chores":
      return [queued({ ...model, source: event.source, notice: undefined }, ...event.chores)];
    case "reopen":
      return resumed(model);
    case "skip name":
      return [revised(model, { hasAskedName: true })];

    case "dialog ready":
      return [{ ...model, dialog: "open" }];
    case "dialog closed":
      return onDialogGone(model);
    case "dialog failed":
      return onDialogFailed(model, event.reason);

    case "seen":
      return [onSeen(model, event.snapshot)];
    case "loaded":
      return onLoaded(untroubled, event.snapshot);
    // While Excel was slow to answer these two, the player may have asked for another game.
    case "settings read":
      return model.phase === event.phase ? onSettingsRead(untroubled, event.snapshot, event.phase) : [untroubled];
    case "drawn":
      return model.phase === event.phase
        ? onDrawn(untroubled, event.phase, event.drawn, now)
        : [{ ...untroubled, painted: undefined }];
    case "saved":
      return [onSaved(untroubled, event)];
    case "recorded":
      return [onRecorded(untroubled, event)];
    case "chore done":
      return onChoreDone(untroubled, event, now);
    case "failed":
      return onFailed(model, event);
    case "hung":
      return onHung(model);
  }
}
