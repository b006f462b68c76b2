// The number game: find the secret before the guesses run out.

import type { Game } from "../../core/game";
import { basics } from "./basics";
import { layout } from "./layout";

export const numberGame: Game = {
  ...basics,
  about: "Find my secret number before your guesses run out.",
  layout,
  otherSheets: [],
  loadGameplay: async () => (await import(/* webpackChunkName: "number" */ "./gameplay")).gameplay,
};
