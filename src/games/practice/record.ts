// Practice in the save and the log, a row for each word.

import type { GameRecord } from "../../core/game";
import { RESPONSES, writeExchanges } from "../../log/format";
import { exchangesOf, record as wordRecord } from "../words/record";
import type { WordSetup } from "../words/setup";
import type { PracticeState } from "./rules";
import { RESULTS } from "./scoring";

/** Enough to read, and few enough for a cell. */
const MOST_LOGGED = 60;

export const record: GameRecord<WordSetup, PracticeState> = {
  setupSchema: wordRecord.setupSchema,
  entries: ({ setup, rounds, queue }) =>
    setup.words.map((puzzle, place) => {
      const exchanges = rounds.filter((round) => round.puzzle === puzzle).flatMap(exchangesOf);
      const result = queue.includes(place) ? RESULTS.left : RESULTS.learnt;
      return {
        settings: `Words: ${setup.words.length}`,
        secret: puzzle.word,
        guesses: writeExchanges(exchanges.slice(-MOST_LOGGED)),
        tries: exchanges.filter(([, response]) => response !== RESPONSES.tryAgain).length,
        result,
        points: 0,
      };
    }),
};
