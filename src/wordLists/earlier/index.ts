// Formats 1 and 2 stored a guess without its verdict, so their games are replayed by their own markers. Nothing in this
// folder may change. It is fetched only for such a game, and no later format needs a copy.

import type { Spelling } from "../bankLayout";
import type { Puzzle } from "../marking";
import { judgeAsFormat1 } from "./format1";
import { judgeAsFormat2 } from "./format2";

/** A game of format 1 had no Spelling. */
export const judgeAsBefore = (puzzle: Puzzle, typed: string, spelling: Spelling | undefined, cluesShown: number) =>
  spelling ? judgeAsFormat2(puzzle, typed, spelling, cluesShown) : judgeAsFormat1(puzzle, typed);
