// What the pane and a game's ending offer the player, beside playing again.

import type { Game, LogRow } from "../core/game";
import { GAMES, ownerOfBoard } from "../games";
import { hasGuesses } from "../play/match";
import { isLogged } from "../save";
import { change, saveOf, type AddIn } from "./state";

/** Another game on this game's board, if there is one that could start now. */
export function otherGameOn({ seen, handOut, saving }: AddIn, game: Game): Game | undefined {
  if (handOut?.standingOf(saving.facts)?.isUnderWay) return undefined;
  return GAMES.find((other) => other !== game && ownerOfBoard(other) === game && seen.scores?.[other.id]?.canStart);
}

/** The game in which a pupil can learn a homework's words now, if their teacher allows that. */
export function learningGameOf({ handOut, saving }: AddIn): Game | undefined {
  if (!handOut?.homework.learn || handOut.standingOf(saving.facts)?.isUnderWay) return undefined;
  const { game } = handOut.homework;
  return GAMES.find((other) => other !== game && ownerOfBoard(other) === game);
}

/** Whether the log gives a game anything to play, apart from the rows in which it has already found nothing. */
export const canOffer = ({ seen }: AddIn, game: Game, log: readonly LogRow[]): boolean =>
  game.canStart?.(log.filter(({ id }) => !seen.usedUp?.[game.id]?.has(id))) ?? true;

/** The log promised something to play, but the start found nothing, as when the missed words have left the bank. */
export function withdrawOffer(addIn: AddIn, { id }: Game, log: readonly LogRow[]): AddIn {
  const { usedUp, scores } = addIn.seen;
  return change(addIn, "seen", {
    usedUp: { ...usedUp, [id]: new Set(log.map((row) => row.id)) },
    scores: scores && { ...scores, [id]: { lastGame: [], canStart: false, isWithdrawn: true } },
  });
}

/** The pane asks for a name after a game, until it is given or declined. */
export function asksForName(addIn: AddIn): boolean {
  const { match, hasAskedName } = saveOf(addIn);
  if (!match || hasAskedName || addIn.seen.playerName !== "") return false;
  return isLogged(saveOf(addIn)) && hasGuesses(match) && !match.game.isProjected;
}
