// The word game's rows in a log: playing one again, and adding them up for a gradebook.

import * as v from "valibot";
import type { Grading } from "../../core/game";
import { keyOf } from "../../core/lists";
import type { Move } from "../../core/rules";
import { fold, tidy } from "../../core/text";
import { readExchanges, readPairs, RESPONSES, type Exchange } from "../../log/format";
import { replayRow } from "../../log/rows";
import { SPELLINGS } from "../../wordLists/bankLayout";
import { entryOf, LOGGED, record } from "./record";
import { currentRound, PASS, rules, type WordState } from "./rules";
import { UNPLAYED, wordScores } from "./scoring";

export const grading: Grading<WordState> = {
  async loadEarlierMarker() {
    const { judgeAsBefore } = await import(/* webpackChunkName: "earlier" */ "../../wordLists/earlier");
    return {
      judge(state, typed) {
        const { puzzle, guesses } = currentRound(state);
        return judgeAsBefore(puzzle, typed, state.setup.spelling, guesses.length + 1);
      },
    };
  },
  replay(row, marker) {
    const spelling = keyOf(SPELLINGS, readPairs(row.settings).Spelling);
    const logged = { rounds: row.parts, spelling };
    if (row.result === UNPLAYED) return entryOf(undefined, logged);
    // To an earlier format's marker, a guess close to the word may have been wrong for being another word in the bank of that day.
    const lookalikes = readExchanges(row.guesses)
      .filter(([, response]) => response === RESPONSES.wrong)
      .map(([guess]) => (spelling ? tidy(guess) : fold(tidy(guess))));
    const puzzle = { word: row.secret, hint: "", synonym: "", antonym: "", lookalikes, row: 0 };
    const setup = v.safeParse(record.setupSchema, { words: [puzzle], unused: 1, spelling });
    function moveOf([guess, response]: Exchange): Move {
      if (guess === "") return { act: PASS };
      return marker ? guess : { typed: String(guess), verdict: keyOf(LOGGED, response) ?? "wrong" };
    }
    const state = replayRow(rules, setup, row, { moveOf, marker });
    return state && entryOf(currentRound(state), logged);
  },
  grade(rows) {
    const { games, total } = wordScores(rows);
    return {
      "Word games": games.length,
      "Word score": total.points,
      "Word possible": total.possible,
      ...(games.length > 0 && { "Word percent": total.percent, Rating: total.rating }),
    };
  },
};
