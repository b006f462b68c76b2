// What the number game is, in Excel and on the page alike.

import type { GameBasics } from "../../core/game";
import { scoring } from "./scoring";

export const basics: GameBasics = {
  id: "Number",
  title: "Number Game",
  tab: "Number",
  scoring,
  assignment: { part: "game", pointsAfter: () => 1, inputsFor: () => ({ ShowSecret: "No", Cheating: "Off" }) },
};
