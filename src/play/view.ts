// What the player sees of the model, in the dialog and the pane alike.

import { isUnsaved } from "./jobs";
import { isWorthTelling } from "./machine/working";
import { isRunning } from "./match";
import type { GameView, Notice, QuestionView, View } from "./messages";
import type { Model, Question } from "./model";
import { faultNotice, info, UNREADABLE, warning } from "./notices";

export function viewOf(model: Model): View {
  const { phase, turn } = model;
  return {
    turn,
    game: gameView(model),
    question: phase.name === "asking" ? questionView(phase.question, model) : undefined,
    notices: notices(model),
    activity: activity(model),
  };
}

function gameView({ phase, saved: { match }, refusal, tally }: Model): GameView | undefined {
  if (!match || (phase.name !== "playing" && phase.name !== "over")) return undefined;
  const { presenter, rules } = match.game;
  return {
    title: presenter.title,
    prompt: presenter.prompt(match.state),
    isOver: phase.name === "over",
    canGiveUp: rules.giveUp !== undefined,
    refusal,
    tally,
  };
}

function questionView(question: Question, { saved: { match }, unreadable = "damaged" }: Model): QuestionView {
  const ask = (text: string, no: string, yes: string): QuestionView => ({ text, no, yes });
  switch (question.about) {
    case "quitting":
      return ask(
        "Quit the game for everyone? Those who have finished keep their results.",
        "Keep playing",
        "Quit for all",
      );
    case "the open game":
      return ask(
        `Your ${match?.game.record.label.toLowerCase()} game is still open. Resume it, or quit it and start anew? Quitting counts as a loss.`,
        "Resume",
        "Quit and start anew",
      );
    case "the unreadable game":
      return ask(`${UNREADABLE[unreadable]} Discard it and start anew?`, "Keep it", "Discard it");
  }
}

function notices(model: Model): Notice[] {
  const { trouble, notice, survey, unreadable, phase, saved } = model;
  const shown: Notice[] = [];
  if (isWorthTelling(trouble)) {
    const told = faultNotice(trouble.fault);
    const holdsGame = isUnsaved(model) && saved.match?.isSettled === false;
    shown.push(holdsGame ? { ...told, text: `${told.text} Your game is not saved yet; Hunch keeps trying.` } : told);
  }
  if (notice) shown.push(notice);
  if (survey?.isReadOnly && trouble?.fault.kind !== "read-only") shown.push(faultNotice({ kind: "read-only" }));
  if (unreadable && phase.name !== "asking") shown.push(warning(UNREADABLE[unreadable]));
  if (phase.name === "playing" && isRunning(saved.match) && saved.match.moves.length === 0) {
    shown.push(...saved.match.notes.map(info));
  }
  return shown.filter(({ text }, index) => shown.findIndex((other) => other.text === text) === index);
}

function activity(model: Model): string {
  const { phase, chores } = model;
  if (phase.name === "loading") return "Opening…";
  if (phase.name === "reading settings" || phase.name === "drawing") return "Starting…";
  return chores[0]?.activity || (isUnsaved(model) ? "Saving…" : "");
}
