// Which words are waiting to be practised, from the log.

import type { LogRow, Scoring } from "../../core/game";
import { wordKey } from "../../wordLists/wordKey";
import { basics as wordGame } from "../words/basics";
import { GUESSES_PER_ROUND } from "../words/points";

export const PRACTICE = "Practice";

export const RESULTS = { learnt: "Learnt", left: "Not learnt yet" } as const;

/** The keys of the words that were last answered for less than full points, and have not been learnt since. */
export function missedWords(log: readonly LogRow[]): Set<string> {
  const missed = new Set<string>();
  for (const { game, secret, tries, points, result } of log) {
    const isAnswer = game === wordGame.id && tries > 0;
    if (isAnswer && points < GUESSES_PER_ROUND) missed.add(wordKey(String(secret)));
    else if (isAnswer || (game === PRACTICE && result === RESULTS.learnt)) missed.delete(wordKey(String(secret)));
  }
  return missed;
}

export const scoring: Scoring = { name: "practice", results: Object.values(RESULTS) };
