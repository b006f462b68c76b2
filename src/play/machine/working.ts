// What follows when a job ends, well or badly.

import { PLAYER_NAME } from "../../boards/report";
import { textOf } from "../../games/settings";
import { setUp } from "../chores/boards";
import type { Event, Model, Step } from "../model";
import { faultNotice } from "../notices";
import { NOTHING_SAVED, readSaved } from "../saved";
import type { Fault, Snapshot } from "../workbook";
import { resumed } from "./playing";
import { adopting, atRest, queued, revised, toBeSeen } from "./shared";
import { onClick, onStart, stopped } from "./starting";

type EventOf<Type> = Event & { type: Type };

/** How often a start or a chore is tried when Excel gives no reason. Saving is tried for ever. */
const MOST_ATTEMPTS = 5;

export function onSeen(model: Model, { saved, isReadOnly, sheets, problem, inputs }: Snapshot): Model {
  const playerName = inputs ? textOf(inputs, PLAYER_NAME) : model.playerName;
  return { ...model, survey: { saved, isReadOnly, sheets, problem }, playerName };
}

export function onLoaded(before: Model, snapshot: Snapshot): Step {
  const stored = readSaved(snapshot.saved);
  const restored = typeof stored === "string" ? { ...before, unreadable: stored } : adopting(before, stored);
  const { problem } = snapshot;
  // Sheets that were never made are no fault: they are added when they are first needed.
  const isFaulty = problem?.kind === "damaged" || problem?.kind === "conflict";
  const rested = atRest({ ...restored, notice: isFaulty ? faultNotice(problem) : undefined });
  const { request, reopens } = before.phase.name === "loading" ? before.phase : {};
  if (request) return onStart(rested, request);
  return reopens ? resumed(rested) : [rested];
}

export function onSaved(model: Model, { from, painted, wasIntact }: EventOf<"saved">): Model {
  const errand = model.errand === from.errand ? undefined : model.errand;
  // A disturbed board is painted again, but only once: one that will not come right must not hold up the game.
  const isRepainting = !wasIntact && !from.isRepainting;
  const saved = { ...model, errand, isRepainting, written: from.saved.revision };
  return isRepainting ? revised({ ...saved, painted: undefined }) : { ...saved, painted };
}

export function onRecorded(model: Model, { tally, notice }: EventOf<"recorded">): Model {
  const { saved } = model;
  const match = saved.match && { ...saved.match, isSettled: true };
  return { ...model, saved: { ...saved, match }, tally, notice: notice ?? model.notice };
}

export function onChoreDone(before: Model, { chore, outcome }: EventOf<"chore done">, now: Date): Step {
  const chores = before.chores.filter((waiting) => waiting !== chore);
  const model = { ...before, chores, notice: outcome.notice ?? before.notice };
  if (outcome.click) return onClick({ ...model, lastPress: undefined }, outcome.click, now);
  if (outcome.hasEmptied) {
    const saved = { ...NOTHING_SAVED, revision: model.saved.revision };
    return [atRest({ ...model, saved, unreadable: undefined, tally: undefined })];
  }
  if (!outcome.hasRebuilt) return [model];
  const rebuilt = { ...model, painted: undefined };
  if (model.saved.match?.isSettled === false) return [revised(rebuilt)];
  return [model.phase.name === "no boards" ? atRest(rebuilt) : rebuilt];
}

export function onFailed(before: Model, { job, fault, chore }: EventOf<"failed">): Step {
  if (chore?.activity === "") {
    return [{ ...before, trouble: undefined, chores: before.chores.filter((waiting) => waiting !== chore) }];
  }

  // Adding sheets destroys nothing, so it needs no asking. A warning on show may be why it cannot be done.
  if (fault.kind === "outdated" && !chore && !before.notice?.isWarning) return [queued(before, setUp())];

  const failures = (before.trouble?.failures ?? 0) + 1;
  const mayPass = fault.kind === "editing" || (fault.kind === "unknown" && failures < MOST_ATTEMPTS);
  const isOptional = job === "chore" || job === "read settings" || job === "draw";
  if (isOptional && !mayPass) {
    const model = { ...before, chores: [], trouble: undefined };
    return isStarting(model) ? stopped(model, fault) : toBeSeen({ ...model, notice: faultNotice(fault) });
  }
  return troubled(before, fault, failures);
}

export const onHung = (model: Model): Step => troubled(model, { kind: "hung" }, model.trouble?.failures ?? 0);

const isStarting = ({ phase }: Model): boolean =>
  phase.name === "reading settings" || phase.name === "drawing" || (phase.name === "loading" && !!phase.request);

/** The first failure with no known cause passes in silence, since trying again usually cures it. */
export const isWorthTelling = (trouble: Model["trouble"]): trouble is NonNullable<Model["trouble"]> =>
  trouble !== undefined && (trouble.fault.kind !== "unknown" || trouble.failures > 1);

function troubled(before: Model, fault: Fault, failures: number): Step {
  const model = { ...before, trouble: { fault, failures } };
  const isNews = isWorthTelling(model.trouble) && !isWorthTelling(before.trouble);
  if (!isNews || model.dialog !== "closed") return [model];
  if (isStarting(model) || model.chores.length > 0) return toBeSeen(model);
  // Nobody asked for anything while Hunch merely loads with the workbook.
  return model.phase.name === "loading" ? [model] : [model, "show pane"];
}
