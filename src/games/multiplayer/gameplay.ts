// All that is needed only while this game is played or graded.

import type { Gameplay } from "../../core/game";
import { board } from "./board";
import { presenter } from "./presenter";
import { record } from "./record";
import { rules, type MultiState } from "./rules";
import type { MultiNote, MultiSetup } from "./setup";

export const gameplay: Gameplay<MultiSetup, MultiState, MultiNote> = { rules, record, board, presenter };
