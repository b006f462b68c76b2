// The work that games ask of Excel. The pane is shown without this code, which is fetched just afterwards.

export { readSave } from "../save/stored";
export { readScores } from "./logging";
export { startGame } from "./start";
export { logGame, writeGame } from "./writer";
