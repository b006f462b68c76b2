// What practice is, in Excel and on the page alike.

import type { GameBasics } from "../../core/game";
import { missedWords, PRACTICE, scoring } from "./scoring";

export const basics: GameBasics = {
  id: PRACTICE,
  title: "Practice",
  tab: "Practise my misses",
  scoring,
  canStart: (log) => missedWords(log).size > 0,
};
