// Practise my misses: the word game's missed words, again and again, on its board and for no score.

import type { Game } from "../../core/game";
import { wordGame } from "../words";
import { missedWords, PRACTICE, scoring } from "./scoring";

export const practiceGame: Game = {
  id: PRACTICE,
  title: "Practice",
  tab: "Practise my misses",
  about: "Each word that you missed comes back until you know it from its hint.",
  layout: wordGame.layout,
  otherSheets: wordGame.otherSheets,
  scoring,
  canStart: (log) => missedWords(log).size > 0,
  loadGameplay: async () => (await import(/* webpackChunkName: "practice" */ "./gameplay")).gameplay,
};
