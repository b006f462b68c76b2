// The player's input. A move is judged by src/play, here and now; this asks for Excel to hear of it afterwards.

import { ownerOfBoard } from "../games";
import { isRunning } from "../play/match";
import { info, type PlayerInput } from "../play/messages";
import { pause, quit, resume, takeInput, type Play } from "../play/turns";
import { repair, showBoard } from "./commands";
import { showDialogOrPane, showIn } from "./display";
import { otherGameOn } from "./offers";
import { checkForCoauthors, isUnsaved, keepMatch } from "./saving";
import { requestStart } from "./requestStart";
import {
  becomeReady,
  change,
  requestPaint,
  requestSave,
  requestSaveCheck,
  type AddIn,
  type Next,
  type Stage,
} from "./state";
import { enqueue } from "./tasks";

export function onInput(addIn: AddIn, input: PlayerInput, now: Date): Next {
  const { stage, play } = addIn;
  const action = input.type === "press" ? input.action : undefined;
  // These three mean the same at any turn.
  if (action === "close") return [...onDialogGone(addIn, now), "close dialog"];
  if (action === "reload") return [addIn, "close dialog", "reload"];
  if (action === "repair") return [enqueue({ ...addIn, notice: undefined }, repair())];
  if (input.turn !== play.turn) return [addIn];

  if (stage.name === "asking" && action === "yes") return startAnyway(addIn, stage, now);
  if (action === "no" && (stage.name === "asking" || play.phase === "quitting")) {
    return isRunning(play.match) ? resumeGame(addIn, now) : [becomeReady(addIn)];
  }
  if (stage.name !== "ready") return [addIn];
  if (play.phase !== "over") return [afterTurn(addIn, takeInput(play, input, now), now)];

  if (action === "again") return requestStart(addIn, { game: ownerOfBoard(play.match.game) });
  const other = action === "other game" ? otherGameOn(addIn, play.match.game) : undefined;
  return other ? requestStart(addIn, { game: other }) : [addIn];
}

/** If a move was made, asks for the game to be saved and its board painted. */
function afterTurn(before: AddIn, play: Play, now: Date): AddIn {
  if (play.match === before.play.match) return { ...before, play };
  return keepMatch({ ...checkForCoauthors(before, now), notice: undefined }, play, now);
}

/** The player has agreed to give up the game that stood in the way of a start. */
function startAnyway(addIn: AddIn, { about, request: { game } }: Stage & { name: "asking" }, now: Date): Next {
  if (about === "the unreadable game") {
    const discarded = requestSave(requestSaveCheck(change(addIn, "saving", { unreadable: undefined })));
    return requestStart(becomeReady(discarded), { game });
  }
  const ended = afterTurn({ ...addIn, stage: { name: "ready" } }, quit(addIn.play, now), now);
  // The new game may wipe the board that shows how the last one ended, so that is passed along.
  const { match } = ended.play;
  const ending = match?.gameplay.board.message(match.state, match.attempt !== undefined).text.replace(/\n/g, " ");
  return requestStart(ended, { game }, ending ? [`Last game: ${ending}`] : []);
}

/** Brings the open game's dialog and board back into view. */
export function resumeGame(before: AddIn, now: Date): Next {
  const { stage, play } = before;
  if (stage.name === "loading") return [{ ...before, stage: { ...stage, afterwards: stage.afterwards ?? "resume" } }];
  if (!isRunning(play.match)) return [before];
  const active = change(checkForCoauthors(before, now), "saving", { activeAt: now.getTime() });
  const addIn = requestPaint(
    { ...active, stage: { name: "ready" }, play: resume(play, now) },
    { directions: undefined },
  );
  return showDialogOrPane(enqueue(addIn, showBoard(play.match.game)));
}

/** The choice holds for later games too. */
export function moveGame(addIn: AddIn, place: "pane" | "dialog", now: Date): Next {
  if (place === "dialog") return resumeGame(change(addIn, "display", { prefersPane: false }), now);
  const [next, ...effects] = resumeGame(change(addIn, "display", { prefersPane: true, place: { name: "pane" } }), now);
  return [next, "close dialog", ...effects];
}

/** Closing the dialog leaves any question unanswered, and pauses the game. */
export function onDialogGone(before: AddIn, now: Date): Next {
  const closed = showIn(before, { name: "nowhere" });
  const addIn = closed.stage.name === "asking" ? becomeReady(closed) : closed;
  const next = addIn.stage.name === "ready" && isRunning(addIn.play.match) ? pauseGame(addIn, now) : addIn;
  // The warning that the dialog was showing must stay in view.
  return addIn.queue.failure && isUnsaved(addIn) ? [next, "show pane"] : [next];
}

function pauseGame(before: AddIn, now: Date): AddIn {
  const play = pause(before.play, now);
  const inactive = change({ ...checkForCoauthors(before, now), play }, "saving", { activeAt: undefined });
  // Only a game with a clock is changed by a pause.
  return requestPaint(play.match === before.play.match ? inactive : requestSave(inactive), { directions: "paused" });
}

/** No game's clock runs while the player is asked whether to give it up for another. Resuming starts it again. */
export function stopClockWhileAsking(addIn: AddIn, now: Date): AddIn {
  const isTicking = addIn.play.phase === "playing" && addIn.play.clockSince !== undefined;
  if (addIn.stage.name !== "asking" || !isTicking) return addIn;
  const play = pause(addIn.play, now);
  return play.match === addIn.play.match ? { ...addIn, play } : requestSave(requestSaveCheck({ ...addIn, play }));
}

/** Excel may decline to show the pane, so the board points the way too. */
export function onDialogFailed(before: AddIn, reason: string, now: Date): Next {
  const inPane = change(before, "display", { place: { name: "pane" }, source: "pane" });
  const addIn = { ...inPane, notice: before.notice ?? info(reason) };
  if (!isRunning(addIn.play.match)) return [addIn, "show pane"];
  return [requestPaint(checkForCoauthors(addIn, now), { directions: "in the pane" }), "show pane"];
}
