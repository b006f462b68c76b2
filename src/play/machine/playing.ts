// Guesses, buttons and answers. A guess is judged here and now; Excel hears of it afterwards.

import { GIVE_UP, play, QUIT, type Move } from "../../games/rules";
import { excelDate } from "../../records/log";
import { repair } from "../chores/boards";
import { isUnsaved } from "../jobs";
import { isRunning, type Match } from "../match";
import type { Action, PlayerInput } from "../messages";
import type { Model, Question, Step } from "../model";
import { info } from "../notices";
import { atRest, inPhase, queued, revised, withDialog } from "./shared";
import { onStart } from "./starting";

const PAUSED = "Paused. Click Start Game to carry on, or guess in the Hunch pane.";
const IN_THE_PANE = "Guess in the Hunch pane. To show it, choose Open Hunch on the Home tab.";

/** In days, as Excel counts time. */
const HALF_A_SECOND = 0.5 / 86_400;

export function onInput(model: Model, input: PlayerInput, now: Date): Step {
  if (input.type === "press") {
    if (input.action === "close") return [...onDialogGone(model), "close dialog"];
    if (input.action === "reload") return [model, "close dialog", "reload"];
    if (input.action === "repair") return [queued({ ...model, notice: undefined }, repair())];
  }
  if (input.turn !== model.turn) return [model];
  if (input.type === "press") return onPress(model, input.action, now);
  return [model.phase.name === "playing" ? moved(model, input.text, now) : model];
}

function onPress(model: Model, action: Action, now: Date): Step {
  const { phase } = model;
  const { match } = model.saved;
  if (phase.name === "asking" && action === "yes") return onYes(model, phase.question, now);
  if (phase.name === "asking" && action === "no") {
    return isRunning(match) ? resumed(model) : [atRest(model)];
  }
  if (phase.name === "over" && action === "again" && match) return onPlayAgain(model, match, now);
  if (phase.name === "playing" && action === "give up") return [moved(model, GIVE_UP, now)];
  if (phase.name === "playing" && action === "quit") {
    const endsItForOthers = match?.game.rules.giveUp !== undefined;
    return [
      endsItForOthers ? inPhase(model, { name: "asking", question: { about: "quitting" } }) : moved(model, QUIT, now),
    ];
  }
  return [model];
}

/** Enter pressed twice on the last guess lands here before the ending could be read, so then it is said again. */
function onPlayAgain(model: Model, { game, endedAt = 0 }: Match, now: Date): Step {
  const [starting, ...effects] = onStart(model, { game });
  const [ending] = excelDate(now) - endedAt < HALF_A_SECOND ? lastGameNotes(model) : [];
  return [ending ? { ...starting, notice: info(ending) } : starting, ...effects];
}

function onYes(model: Model, question: Question, now: Date): Step {
  switch (question.about) {
    case "quitting":
      return [moved(model, QUIT, now)];
    case "the open game": {
      const ended = moved(model, QUIT, now);
      return onStart(ended, { game: question.request.game }, lastGameNotes(ended));
    }
    case "the unreadable game":
      return onStart(atRest(revised({ ...model, unreadable: undefined })), { game: question.request.game });
  }
}

/** A new game may wipe the board that shows how the last one ended, so that is passed along. */
function lastGameNotes({ saved: { match } }: Model): string[] {
  const ending = match?.game.presenter.prompt(match.state).response?.text;
  return ending ? [`Last game: ${ending}`] : [];
}

function moved(model: Model, move: Move, now: Date): Model {
  const { match, carried } = model.saved;
  if (!match) return model;
  const { rules, record } = match.game;
  const played = play(rules, match.state, move);
  if (!played.ok) {
    const typed = typeof move === "string" ? move : "";
    return { ...model, refusal: { text: played.message, typed, count: (model.refusal?.count ?? 0) + 1 } };
  }

  const [state, stored] = played.value;
  const next = { ...match, state, moves: [...match.moves, stored] };
  const going = { ...model, directions: undefined, notice: undefined };
  if (!rules.isOver(state)) return inPhase(revised(going, { match: next }), { name: "playing" });
  return inPhase(
    revised(going, {
      match: { ...next, endedAt: excelDate(now) },
      carried: rules.carry ? { ...carried, [record.label]: rules.carry(state) } : carried,
    }),
    { name: "over" },
  );
}

/** Brings the open game's dialog and board back into view. */
export function resumed(model: Model): Step {
  const { match } = model.saved;
  if (model.phase.name === "loading") return [{ ...model, phase: { ...model.phase, reopens: true } }];
  if (!isRunning(match)) return [model];
  return withDialog(revised({ ...atRest(model), directions: undefined, errand: { game: match.game } }));
}

/** Closing the dialog leaves any question unanswered, and pauses the game. */
export function onDialogGone(before: Model): Step {
  const closed: Model = { ...before, dialog: "closed" };
  const model = closed.phase.name === "asking" ? atRest(closed) : closed;
  const paused = model.phase.name === "playing" ? revised({ ...model, directions: PAUSED }) : model;
  // The warning that the dialog was showing must stay in view.
  return model.trouble && isUnsaved(model) ? [paused, "show pane"] : [paused];
}

/** Excel may decline to show the pane, so the board points the way too. */
export function onDialogFailed(before: Model, reason: string): Step {
  const model: Model = { ...before, dialog: "closed", source: "pane", notice: before.notice ?? info(reason) };
  return [isRunning(model.saved.match) ? revised({ ...model, directions: IN_THE_PANE }) : model, "show pane"];
}
