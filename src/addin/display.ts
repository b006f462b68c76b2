// Decides whether the dialog or the pane shows the game.

import { change, type AddIn, type Display, type Next } from "./state";

export const isDialogOpen = ({ display }: AddIn): boolean => display.place.name === "dialog";

export const isDialogLarge = ({ display: { place } }: AddIn): boolean => place.name === "dialog" && place.isLarge;

export const showIn = (addIn: AddIn, place: Display["place"]): AddIn => change(addIn, "display", { place });

/** Opens the dialog, or brings the pane forward for a player who would rather play there. */
export function bringIntoView(addIn: AddIn): Next {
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
export const makeSeen = (addIn: AddIn): Next => (addIn.display.source === "pane" ? [addIn] : bringIntoView(addIn));

export function onDialogReady(addIn: AddIn): AddIn {
  const { place } = addIn.display;
  return place.name === "dialog" ? showIn(addIn, { ...place, isReady: true }) : addIn;
}
