// What every board says before any game is played.

export const BUTTON_LABEL = "Start Game";

export const READY_MESSAGE = "Ready when you are. Click Start Game.";

export const PICK_ONE = "Pick one from the list.";
