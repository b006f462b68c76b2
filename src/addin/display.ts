// Decides whether the dialog or the pane shows the game.

import type { Game } from "../core/game";
import { MAIN_GAMES } from "../games";
import { isRunning } from "../play/match";
import { change, type AddIn, type Display, type Next } from "./state";

export const isDialogOpen = ({ display }: AddIn): boolean => display.place.name === "dialog";

export const isDialogLarge = ({ display: { place } }: AddIn): boolean => place.name === "dialog" && place.isLarge;

/** A game is open, and is not paused. */
export const isBeingPlayed = ({ display, play }: AddIn): boolean =>
  isRunning(play.match) && display.place.name !== "nowhere";

/** A whole room may be looking at the screen. */
export const isOnProjector = ({ display, play }: AddIn): boolean =>
  play.phase !== "idle" && play.match.game.isProjected === true && display.place.name !== "nowhere";

/** The game whose board is the sheet in view, if it is a board. */
export const gameInView = ({ seen: { survey, sheetInView } }: AddIn): Game | undefined =>
  sheetInView && MAIN_GAMES.find(({ layout }) => survey?.own[layout.key]?.id === sheetInView.id);

export const showIn = (addIn: AddIn, place: Display["place"]): AddIn => change(addIn, "display", { place });

/** Opens the dialog, or brings the pane forward for a player who would rather play there. */
export function showDialogOrPane(addIn: AddIn): Next {
  const { display, stage, play } = addIn;
  if (display.prefersPane) return [showIn(addIn, { name: "pane" }), "show pane"];
  const isPlaying = stage.name === "ready" && play.phase === "playing";
  const isLarge = isPlaying ? play.match.game.isProjected === true : isDialogLarge(addIn);
  const opening = showIn(addIn, { name: "dialog", isLarge, isReady: false });
  if (!isDialogOpen(addIn)) return [opening, "open dialog"];
  if (isLarge === isDialogLarge(addIn)) return [addIn];
  // A dialog cannot be resized.
  return [opening, "close dialog", "open dialog"];
}

/** For what cannot go on the board: unless the pane is known to be in view, the dialog must say it. */
export const showUnlessInPane = (addIn: AddIn): Next =>
  addIn.display.source === "pane" ? [addIn] : showDialogOrPane(addIn);

export function onDialogReady(addIn: AddIn): AddIn {
  const { place } = addIn.display;
  return place.name === "dialog" ? showIn(addIn, { ...place, isReady: true }) : addIn;
}
