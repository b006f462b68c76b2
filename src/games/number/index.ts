// The number game: find the secret before the guesses run out.

import type { Game } from "../../core/game";
import { layout } from "./layout";
import { scoring } from "./scoring";

export const numberGame: Game = {
  id: "Number",
  title: "Number Game",
  tab: "Number",
  about: "Find my secret number before your guesses run out.",
  layout,
  otherSheets: [],
  scoring,
  assignment: { part: "game", pointsAfter: () => 1, inputsFor: () => ({ ShowSecret: "No", Cheating: "Off" }) },
  loadGameplay: async () => (await import(/* webpackChunkName: "number" */ "./gameplay")).gameplay,
};
