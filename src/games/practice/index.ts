// Practise my misses: the word game's missed words, again and again, on its board and for no score.

import type { Game } from "../../core/game";
import { wordGame } from "../words";
import { basics } from "./basics";

export const practiceGame: Game = {
  ...basics,
  about: "Each word that you missed comes back until you know it from its hint.",
  layout: wordGame.layout,
  otherSheets: wordGame.otherSheets,
  loadGameplay: async () => (await import(/* webpackChunkName: "practice" */ "./gameplay")).gameplay,
};
