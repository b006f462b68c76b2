// Guesses, buttons and answers. A guess is judged here and now; Excel hears of it afterwards.

import { GIVE_UP, play, QUIT, TIME_UP, type Move } from "../core/rules";
import { sequelTo } from "../games";
import { excelDate } from "../log/format";
import { mindingCoauthors } from "./coauthors";
import { repair, showBoard } from "./commands";
import type { Action, PlayerInput } from "./messages";
import { atRest, inPhase, isUnsaved, queued, toBePainted, toBeSaved, inView, withMatch } from "./model";
import type { Model, Question, Step } from "./model";
import { info } from "./notices";
import { isRunning, leavesRecord, type Match } from "../save";
import { requestStart, wipe } from "./start";

export function onInput(model: Model, input: PlayerInput, now: Date): Step {
  if (input.type === "press") {
    if (input.action === "close") return [...onDialogGone(model, now), "close dialog"];
    if (input.action === "reload") return [model, "close dialog", "reload"];
    if (input.action === "repair") return [queued({ ...model, notice: undefined }, repair())];
  }
  if (input.turn !== model.turn) return [model];
  if (input.type === "press") return onPress(model, input.action, now);
  return [
    model.phase.name === "playing" ? moved(model, input.type === "act" ? { act: input.act } : input.text, now) : model,
  ];
}

/** Plays a move through the rules, and asks for the game to be saved and its board painted. */
function moved(before: Model, move: Move, now: Date): Model {
  const { carried } = before.save;
  const match = clocked(before, now);
  if (!match) return before;
  const { rules } = match.gameplay;
  const played = play(rules, match.state, move);
  if (!played.ok) {
    const typed = typeof move === "string" ? move : "";
    return { ...before, badGuess: { problem: played.problem, typed, count: (before.badGuess?.count ?? 0) + 1 } };
  }

  const [state, stored] = played.value;
  const next = {
    ...match,
    state,
    moves: [...match.moves, stored],
    ...(match.homework && { playedAt: excelDate(now) }),
  };
  const model = toBePainted({
    ...mindingCoauthors(before, now),
    clockSince: now.getTime(),
    directions: undefined,
    notice: undefined,
  });
  if (!rules.isOver(state)) {
    return inPhase(withMatch({ ...model, activeAt: now.getTime() }, next), { name: "playing" });
  }
  const ending = { carried: rules.carry ? { ...carried, [match.game.id]: rules.carry(state) } : carried };
  const ended = withMatch({ ...model, activeAt: undefined }, { ...next, endedAt: excelDate(now) }, ending);
  return inPhase(ended, { name: "over" });
}

/** The match with its clock read, and told if its time is up. A game with no clock is the same object. */
function clocked({ save: { match }, clockSince }: Model, now: Date): Match | undefined {
  const limit = match?.gameplay.rules.timeLimit?.(match.setup);
  if (!match || limit === undefined) return match;
  const elapsed = (match.elapsed ?? 0) + Math.max(0, now.getTime() - (clockSince ?? Infinity));
  const told = elapsed >= limit ? play(match.gameplay.rules, match.state, TIME_UP) : undefined;
  return told?.ok
    ? { ...match, elapsed, state: told.value[0], moves: [...match.moves, TIME_UP] }
    : { ...match, elapsed };
}

function onPress(model: Model, action: Action, now: Date): Step {
  const { phase } = model;
  const { match } = model.save;
  if (phase.name === "asking" && action === "yes") return onYes(model, phase.question, now);
  if (phase.name === "asking" && action === "no") return isRunning(match) ? resumed(model, now) : [atRest(model)];
  if (phase.name === "over" && action === "again" && match) {
    return requestStart(model, { game: match.game.sequel?.to ?? match.game });
  }
  const sequel = match && model.scores?.[match.game.id]?.hasSequel && sequelTo(match.game);
  if (phase.name === "over" && action === "sequel" && sequel) return requestStart(model, { game: sequel });
  if (phase.name === "playing" && action === "give up") return [moved(model, GIVE_UP, now)];
  if (phase.name === "playing" && action === "quit") {
    const hasMuchToLose = match && (leavesRecord(match) || match.gameplay.rules.giveUp !== undefined);
    return [
      hasMuchToLose ? inPhase(model, { name: "asking", question: { about: "quitting" } }) : moved(model, QUIT, now),
    ];
  }
  return [model];
}

function onYes(model: Model, question: Question, now: Date): Step {
  switch (question.about) {
    case "quitting":
      return [moved(model, QUIT, now)];
    case "the open game": {
      const ended = moved(model, QUIT, now);
      return requestStart(ended, { game: question.request.game }, lastGameNotes(ended));
    }
    case "the unreadable game": {
      const discarding = toBeSaved({ ...model, unreadable: undefined, mustReadSave: true }, {});
      return requestStart(atRest(discarding), { game: question.request.game });
    }
  }
}

/** A new game may wipe the board that shows how the last one ended, so that is passed along. */
function lastGameNotes({ save: { match } }: Model): string[] {
  const ending = match?.gameplay.board.message(match.state).text.replace(/\n/g, " ");
  return ending ? [`Last game: ${ending}`] : [];
}

/** Brings the open game's dialog and board back into view. */
export function resumed(model: Model, now: Date): Step {
  const { match } = model.save;
  if (model.phase.name === "loading") return [{ ...model, phase: { ...model.phase, resumes: true } }];
  if (!isRunning(match)) return [model];
  const playing = {
    ...atRest(mindingCoauthors(model, now)),
    directions: undefined,
    activeAt: now.getTime(),
    clockSince: model.clockSince ?? now.getTime(),
  };
  return inView(queued(toBePainted(playing), showBoard(match.game)));
}

/** In a hand-out. The game on show was the last pupil's, so it is put away. */
export function onName(before: Model, pupil: string): Step {
  const { homework, save } = before;
  if (!homework || pupil === (save.pupil ?? "")) return [before];
  const model = toBeSaved(
    { ...before, mustReadSave: true, notice: undefined, scores: undefined },
    homework.renamed(save, pupil),
  );
  if (!save.match || homework.isSameName(pupil, save.pupil ?? "")) return [model];
  return [atRest(queued({ ...model, dialog: "closed", isInPane: false }, wipe(save.match))), "close dialog"];
}

/** The choice holds for later games too. */
export function movedTo(model: Model, place: "pane" | "dialog", now: Date): Step {
  if (place === "dialog") return resumed({ ...model, prefersPane: false }, now);
  const [next, ...effects] = resumed({ ...model, prefersPane: true, isInPane: true, dialog: "closed" }, now);
  return [next, "close dialog", ...effects];
}

/** Closing the dialog leaves any question unanswered, and pauses the game. */
export function onDialogGone(before: Model, now: Date): Step {
  const closed: Model = { ...before, dialog: "closed", isInPane: false };
  const model = closed.phase.name === "asking" ? atRest(closed) : closed;
  const paused: Model = {
    ...mindingCoauthors(model, now),
    directions: "paused",
    activeAt: undefined,
    clockSince: undefined,
  };
  const match = clocked(model, now);
  const next =
    model.phase.name === "playing"
      ? toBePainted(match === model.save.match ? paused : toBeSaved(paused, { match }))
      : model;
  // The warning that the dialog was showing must stay in view.
  return model.failure && isUnsaved(model) ? [next, "show pane"] : [next];
}

/** Excel may decline to show the pane, so the board points the way too. */
export function onDialogFailed(before: Model, reason: string, now: Date): Step {
  const model: Model = {
    ...before,
    dialog: "closed",
    isInPane: true,
    source: "pane",
    notice: before.notice ?? info(reason),
  };
  const pointing = toBePainted({ ...mindingCoauthors(model, now), directions: "in the pane" });
  return [isRunning(model.save.match) ? pointing : model, "show pane"];
}
