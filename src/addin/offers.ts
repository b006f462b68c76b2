// What the pane and a game's ending offer the player, beside playing again.

import type { Game } from "../core/game";
import { GAMES, ownerOfBoard } from "../games";
import { hasGuesses } from "../play/match";
import { isLogged } from "../save";
import { saveOf, type AddIn } from "./state";

/** Another game on this game's board, if there is one that could start now. */
export function otherGameOn({ seen, handOut, saving }: AddIn, game: Game): Game | undefined {
  if (handOut?.standingOf(saving.facts)?.isUnderWay) return undefined;
  return GAMES.find((other) => other !== game && ownerOfBoard(other) === game && seen.scores?.[other.id]?.canStart);
}

/** The pane asks for a name after a game, until it is given or declined. */
export function asksForName(addIn: AddIn): boolean {
  const { match, hasAskedName } = saveOf(addIn);
  if (!match || hasAskedName || addIn.seen.playerName !== "") return false;
  return isLogged(saveOf(addIn)) && hasGuesses(match) && !match.game.isProjected;
}
