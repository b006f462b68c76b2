// Teams in the save and the log, a row for each word that was played.

import * as v from "valibot";
import type { GameRecord } from "../../core/game";
import { itemAt } from "../../core/lists";
import { wholeSchema } from "../../core/schemas";
import { RESPONSES, RESULTS, writeExchanges, writePairs, writeText } from "../../log/format";
import { puzzleSchema } from "../../wordLists/marking";
import { MINUTE_BOUNDS, TEAM_BOUNDS } from "./bounds";
import { currentWord, finderOf, isDone, pointsFor, type TeamsState, type Word } from "./rules";
import type { TeamsSetup } from "./setup";

function resultOf(word: Word): string {
  if (pointsFor(word) > 0) return RESULTS.won;
  return isDone(word) ? RESULTS.lost : RESULTS.quit;
}

export const record: GameRecord<TeamsSetup, TeamsState> = {
  setupSchema: v.object({
    teams: v.pipe(
      v.array(v.string()),
      v.check(({ length }) => length >= TEAM_BOUNDS.low && length <= TEAM_BOUNDS.high),
    ),
    minutes: wholeSchema(MINUTE_BOUNDS),
    words: v.pipe(v.array(puzzleSchema), v.nonEmpty()),
  }),
  async loadEarlierMarker() {
    const { judgeAsBefore } = await import(/* webpackChunkName: "earlier" */ "../../wordLists/earlier");
    return {
      judge(state, typed) {
        const { puzzle, answers } = currentWord(state);
        return judgeAsBefore(puzzle, typed, "forgiving", answers.length + 1);
      },
    };
  },
  entries: ({ setup: { teams, minutes }, words }) =>
    words
      .filter(({ answers }) => answers.length > 0)
      .map((word) => ({
        player: itemAt(teams, finderOf(word) ?? word.opener),
        settings: writePairs({
          Teams: teams.length,
          Minutes: minutes,
          "Opened by": writeText(itemAt(teams, word.opener)),
        }),
        secret: word.puzzle.word,
        guesses: writeExchanges(
          word.answers.map(({ said, isRight }) => [said, isRight ? RESPONSES.right : RESPONSES.wrong]),
        ),
        tries: word.answers.length,
        result: resultOf(word),
        points: pointsFor(word),
      })),
};
