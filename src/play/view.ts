// What the player sees of the model, in the dialog and the pane alike.

import { tidy } from "../core/text";
import { sequelTo } from "../games";
import type { GameView, Notice, QuestionView, View } from "./messages";
import { isUnsaved, type Model, type Question } from "./model";
import { info, noticeOf, UNREADABLE, warning } from "./notices";
import { isRunning } from "../save";
import { failureToTell } from "./steps";
import { FORFEITED, isForfeited } from "./writer";

const QUITTING_HOMEWORK =
  "Quitting ends this attempt, which is marked as it stands and may be the one that counts. Pause keeps it open.";

export function viewOf(model: Model): View {
  const { phase, turn } = model;
  return {
    turn,
    isProjected: model.isDialogLarge,
    palette: (phase.name === "starting" ? phase.request : model.save.match)?.game.layout.palette,
    game: gameView(model),
    question: phase.name === "asking" ? questionView(phase.question, model) : undefined,
    notices: notices(model),
    activity: activity(model),
  };
}

function gameView({ phase, save, badGuess, scores, homework, clockSince }: Model): GameView | undefined {
  const { match } = save;
  if (!match || (phase.name !== "playing" && phase.name !== "over")) return undefined;
  const { id, title } = match.game;
  const { presenter, rules } = match.gameplay;
  const limit = phase.name === "playing" ? rules.timeLimit?.(match.setup) : undefined;
  return {
    title,
    sequel: match.isSettled && scores?.[id]?.hasSequel ? sequelTo(match.game)?.tab : undefined,
    clock: limit === undefined ? undefined : { left: limit - (match.elapsed ?? 0), since: clockSince },
    prompt: { ...presenter.prompt(match.state), ...(isForfeited(match) && { response: FORFEITED }) },
    standing: phase.name === "over" && match.homework ? homework?.standingIn(save) : undefined,
    isOver: phase.name === "over",
    canGiveUp: rules.giveUp !== undefined,
    refusal: badGuess && {
      ...badGuess,
      text: presenter.explainGuess(badGuess.problem, tidy(badGuess.typed), match.state),
    },
    scores: match.isSettled && !homework ? scores?.[id]?.statistics?.afterGame : undefined,
  };
}

function questionView(question: Question, { save: { match }, unreadable = "damaged" }: Model): QuestionView {
  const ask = (text: string, no: string, yes: string): QuestionView => ({
    text,
    no,
    yes,
    canPause: question.about === "quitting",
  });
  const cost = match?.homework ? QUITTING_HOMEWORK : match?.gameplay.presenter.prompt(match.state).quitting;
  switch (question.about) {
    case "quitting":
      return ask(
        `Quit this game? ${cost}`,
        "Keep playing",
        match?.gameplay.rules.giveUp ? "Quit for all" : "Quit the game",
      );
    case "the open game":
      return ask(
        `Your ${match?.game.id.toLowerCase()} game is still open. Resume it, or quit it and start anew? ${cost}`,
        "Resume",
        "Quit and start anew",
      );
    case "the unreadable game":
      return ask(`${UNREADABLE[unreadable]} Discard it and start anew?`, "Keep it", "Discard it");
  }
}

function notices(model: Model): Notice[] {
  const { notice, survey, unreadable, phase, save } = model;
  const failure = failureToTell(model);
  const shown: Notice[] = [];
  if (failure) {
    const told = noticeOf(failure.trouble);
    const holdsGame = isUnsaved(model) && save.match?.isSettled === false;
    const outlook = failure.trouble.kind === "bug" ? "Hunch tries again at your next move" : "Hunch keeps trying";
    shown.push(holdsGame ? { ...told, text: `${told.text} Your game is not saved yet; ${outlook}.` } : told);
  }
  if (notice) shown.push(notice);
  if (survey?.isReadOnly && failure?.trouble.kind !== "read-only") shown.push(noticeOf({ kind: "read-only" }));
  if (unreadable && phase.name !== "asking") shown.push(warning(UNREADABLE[unreadable]));
  if (phase.name === "playing" && isRunning(save.match) && save.match.moves.length === 0) {
    shown.push(...save.match.notes.map(info));
  }
  return shown.filter(({ text }, index) => shown.findIndex((other) => other.text === text) === index);
}

function activity(model: Model): string {
  const { phase, tasks } = model;
  if (phase.name === "loading") return "Opening…";
  if (phase.name === "starting") return "Starting…";
  return tasks[0]?.activity || (isUnsaved(model) ? "Saving…" : "");
}
