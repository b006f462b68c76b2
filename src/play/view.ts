// What the player sees of a game. It holds no secret while the game runs, unless its judge asks for the answer.

import type { Response } from "../core/style";
import { tidy } from "../core/text";
import { hasEnded, hasGuesses, type Match } from "./match";
import type { GameView, QuestionView } from "./messages";
import type { Play } from "./turns";

const QUITTING_HOMEWORK =
  "Quitting ends this attempt, which is marked as it stands and may be the one that counts. Pause keeps it open.";

/** A game says that it is not scored when it is quit before any guess. An attempt at homework is, so this is said instead. */
export function forfeitOf(match: Match): Response | undefined {
  const isForfeited = match.attempt !== undefined && hasEnded(match) && !hasGuesses(match);
  return isForfeited ? { text: "You quit before any guess. That was an attempt.", tone: "miss" } : undefined;
}

/** Undefined while there is no game to show, or a question in its place. */
export function gameView(play: Play): GameView | undefined {
  if (play.phase !== "playing" && play.phase !== "over") return undefined;
  const { game, gameplay, state, elapsed = 0 } = play.match;
  const { presenter, rules } = gameplay;
  const { badGuess, clockSince, isPeeking } = play.phase === "playing" ? play : {};
  const [prompt, forfeit] = [presenter.prompt(state), forfeitOf(play.match)];
  return {
    title: game.title,
    prompt: forfeit && prompt.kind === "ending" ? { ...prompt, response: forfeit } : prompt,
    isOver: play.phase === "over",
    canGiveUp: rules.giveUp !== undefined,
    refusal: badGuess && { ...badGuess, text: presenter.explainGuess(badGuess.problem, tidy(badGuess.typed), state) },
    answer: isPeeking ? presenter.answer?.(state) : undefined,
    clock: { elapsed, since: clockSince },
  };
}

/** What quitting now would mean. */
export const costOfQuitting = ({ attempt, gameplay, state }: Match): string =>
  attempt ? QUITTING_HOMEWORK : gameplay.presenter.costOfQuitting(state);

export function questionView(play: Play): QuestionView | undefined {
  if (play.phase !== "quitting") return undefined;
  const yes = play.match.gameplay.rules.giveUp ? "Quit for all" : "Quit the game";
  return { text: `Quit this game? ${costOfQuitting(play.match)}`, no: "Keep playing", yes, canPause: true };
}
