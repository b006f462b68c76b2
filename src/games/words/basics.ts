// What the word game is, in Excel and on the page alike.

import type { GameBasics } from "../../core/game";
import { ALL_LISTS, SPELLINGS } from "../../wordLists/bankLayout";
import { GUESSES_PER_ROUND } from "./points";
import { scoring } from "./scoring";

export const palette = { main: "#0F7B6C", dark: "#0A5348", tint: "#E1F3F0", light: "#6FD9C8" };

export const basics: GameBasics = {
  id: "Word",
  title: "Word Game",
  tab: "Words",
  scoring,
  assignment: {
    part: "word",
    pointsAfter: (wrongAnswers) => Math.max(0, GUESSES_PER_ROUND - wrongAnswers),
    choices: { Spelling: SPELLINGS },
    inputsFor: (amount) => ({ Rounds: amount, List: ALL_LISTS }),
  },
};
