// What the player sees of the add-in's state, in the dialog and the pane alike.

import { info, warning, type GameView, type Notice, type QuestionView } from "../play/messages";
import { costOfQuitting, gameView, questionView } from "../play/view";
import { isLogged } from "../save";
import { isDialogLarge } from "./display";
import type { View } from "./messages";
import { noticeOf, UNREADABLE } from "./notices";
import { otherGameOn } from "./offers";
import { failureToTell } from "./scheduling";
import { saveOf, type AddIn } from "./state";
import { isUnsaved } from "./saving";

export function viewOf(addIn: AddIn): View {
  const { stage, play } = addIn;
  return {
    turn: play.turn,
    isProjected: isDialogLarge(addIn),
    palette: (stage.name === "starting" ? stage.request : play.match)?.game.layout.palette,
    game: stage.name === "ready" ? gameOnShow(addIn) : undefined,
    question: stage.name === "ready" ? questionView(play) : questionBeforeStart(addIn),
    notices: notices(addIn),
    activity: activity(addIn),
  };
}

/** An ending gains the pupil's standing at once, and the scores when the log has the game. */
function gameOnShow(addIn: AddIn): GameView | undefined {
  const { play, handOut, saving, seen } = addIn;
  const view = gameView(play);
  if (!view || play.phase !== "over") return view;
  const { game, attempt } = play.match;
  const standing = attempt && handOut?.standingOf(saving.facts);
  if (!isLogged(saveOf(addIn))) return { ...view, standing };
  const scores = handOut ? undefined : seen.scores?.[game.id]?.statistics?.afterGame;
  return { ...view, standing, scores, otherGame: otherGameOn(addIn, game)?.tab };
}

function questionBeforeStart({ stage, play: { match }, saving }: AddIn): QuestionView | undefined {
  if (stage.name !== "asking") return undefined;
  if (stage.about === "the open game" && match) {
    const text = `Your ${match.game.id.toLowerCase()} game is still open. Resume it, or quit it and start anew?`;
    return { text: `${text} ${costOfQuitting(match)}`, no: "Resume", yes: "Quit and start anew", canPause: false };
  }
  const text = `${UNREADABLE[saving.unreadable ?? "damaged"]} Discard it and start anew?`;
  return { text, no: "Keep it", yes: "Discard it", canPause: false };
}

function notices(addIn: AddIn): Notice[] {
  const { notice, seen, saving, stage, play } = addIn;
  const failure = failureToTell(addIn);
  const shown: Notice[] = [];
  if (failure) {
    const told = noticeOf(failure.trouble);
    const holdsGame = play.match && isUnsaved(addIn) && !isLogged(saveOf(addIn));
    const outlook = failure.trouble.kind === "bug" ? "Hunch tries again at your next move" : "Hunch keeps trying";
    shown.push(holdsGame ? { ...told, text: `${told.text} Your game is not saved yet; ${outlook}.` } : told);
  }
  if (notice) shown.push(notice);
  if (seen.survey?.isReadOnly && failure?.trouble.kind !== "read-only") shown.push(noticeOf({ kind: "read-only" }));
  if (saving.unreadable && stage.name !== "asking") shown.push(warning(UNREADABLE[saving.unreadable]));
  if (stage.name === "ready" && play.phase === "playing" && play.match.moves.length === 0) {
    shown.push(...play.match.notes.map(info));
  }
  return shown.filter(({ text }, index) => shown.findIndex((other) => other.text === text) === index);
}

function activity(addIn: AddIn): string {
  if (addIn.stage.name === "loading") return "Opening…";
  if (addIn.stage.name === "starting") return "Starting…";
  return addIn.queue.tasks[0]?.activity || (isUnsaved(addIn) ? "Saving…" : "");
}
