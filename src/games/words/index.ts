// The word game: one word a round, and a guess after each of its three clues.

import type { Game } from "../../core/game";
import { ALL_LISTS, bankLayout, SPELLINGS } from "../../wordLists/bankLayout";
import { layout } from "./layout";
import { GUESSES_PER_ROUND } from "./points";
import { scoring } from "./scoring";

export const wordGame: Game = {
  id: "Word",
  title: "Word Game",
  tab: "Words",
  about: "Find each word from a hint, a synonym and an antonym. The sooner, the more points.",
  layout,
  otherSheets: [bankLayout],
  scoring,
  assignment: {
    part: "word",
    pointsAfter: (wrongAnswers) => Math.max(0, GUESSES_PER_ROUND - wrongAnswers),
    choices: { Spelling: SPELLINGS },
    inputsFor: (amount) => ({ Rounds: amount, List: ALL_LISTS }),
  },
  loadGameplay: async () => (await import(/* webpackChunkName: "words" */ "./gameplay")).gameplay,
};
