// All that is needed only while this game is played or graded.

import type { Gameplay } from "../../core/game";
import { board } from "./board";
import { grading } from "./grading";
import { reviewOf } from "./lastGame";
import { presenter } from "./presenter";
import { record } from "./record";
import { rules, type NumberState } from "./rules";
import type { NumberNote, NumberSetup } from "./setup";

export const gameplay: Gameplay<NumberSetup, NumberState, NumberNote> = {
  rules,
  record: { ...record, ...grading },
  board,
  presenter: { ...presenter, review: reviewOf },
};
