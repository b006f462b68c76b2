// All that is needed only while this game is played or graded.

import type { Gameplay } from "../../core/game";
import { grading as wordGrading } from "../words/grading";
import type { WordSetup } from "../words/setup";
import { board } from "./board";
import { presenter } from "./presenter";
import { record } from "./record";
import { rules, type PracticeNote, type PracticeState } from "./rules";

export const gameplay: Gameplay<WordSetup, PracticeState, PracticeNote> = {
  rules,
  record: { ...record, loadEarlierMarker: wordGrading.loadEarlierMarker },
  board,
  presenter,
  isNothingToPlay: ({ code }) => code === "nothing missed",
};
