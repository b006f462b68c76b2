// Small steps that several transitions share.

import type { Chore } from "../chores/chore";
import { hasGuesses, isRunning } from "../match";
import type { Model, Phase, Step } from "../model";
import type { Saved } from "../saved";

/** Enters a phase. Inputs that answered the one before no longer count. */
export const inPhase = (model: Model, phase: Phase): Model => ({
  ...model,
  phase,
  turn: model.turn + 1,
  refusal: undefined,
});

/** Goes back to whatever the workbook and the saved game amount to. */
export function atRest(model: Model): Model {
  if (isRunning(model.saved.match)) return inPhase(model, { name: "playing" });
  return inPhase(model, { name: model.survey?.problem?.kind === "no boards" ? "no boards" : "idle" });
}

/** Changes what is saved. With no changes, it still asks for the board to be brought up to date. */
export const revised = (model: Model, changes: Partial<Saved> = {}): Model => ({
  ...model,
  saved: { ...model.saved, ...changes, revision: model.saved.revision + 1 },
});

/** Takes on what the workbook has saved. If that ends in an unsettled game, its board may be only half painted. */
export function adopting(before: Model, saved: Saved): Model {
  const model = { ...before, saved, written: saved.revision, painted: undefined };
  return saved.match?.isSettled === false && !isRunning(saved.match) ? revised(model) : model;
}

export const withDialog = (model: Model): Step =>
  model.dialog === "closed" ? [{ ...model, dialog: "opening" }, "open dialog"] : [model];

/** For what cannot go on the board: unless the pane is known to be in view, the dialog must say it. */
export const toBeSeen = (model: Model): Step => (model.source === "pane" ? [model] : withDialog(model));

export function queued(model: Model, ...chores: Chore[]): Model {
  // A second repair would only do what the first is doing.
  const fresh = chores.filter(({ isUrgent }) => !isUrgent || !model.chores.some((chore) => chore.isUrgent));
  const all = [...model.chores, ...fresh];
  return { ...model, chores: [...all.filter(({ isUrgent }) => isUrgent), ...all.filter(({ isUrgent }) => !isUrgent)] };
}

/** The pane asks for a name after a game, until it is answered or the next game starts. */
export const asksForName = ({ saved: { match, hasAskedName }, playerName }: Model): boolean =>
  playerName === "" && !hasAskedName && match?.isSettled === true && hasGuesses(match);
