// The word game: one word a round, and a guess after each of its three clues.

import type { Game } from "../../core/game";
import { bankLayout } from "../../wordLists/bankLayout";
import { basics } from "./basics";
import { layout } from "./layout";
import { statistics } from "./statistics";

export const wordGame: Game = {
  ...basics,
  about: "Find each word from a hint, a synonym and an antonym. The sooner, the more points.",
  layout,
  otherSheets: [bankLayout],
  scoring: { ...basics.scoring, statistics },
  loadGameplay: async () => (await import(/* webpackChunkName: "words" */ "./gameplay")).gameplay,
};
