// A chore is work on the workbook that is no part of a game. Chores wait their turn, and can be run twice.

import type { Notice } from "../messages";
import type { Saved } from "../saved";
import type { Click, Workbook } from "../workbook";

export interface ChoreOutcome {
  readonly notice?: Notice;
  /** The boards were drawn anew, so nothing is known of what they show. */
  readonly hasRebuilt?: boolean;
  /** The saved game is to be forgotten. */
  readonly hasEmptied?: boolean;
  /** A click to look at again. */
  readonly click?: Click;
}

export interface Chore {
  /** Shown while it runs. A chore with none is done, or dropped, in silence. */
  readonly activity: string;
  /** It goes ahead of saving, since it may be what saving is waiting for. */
  readonly isUrgent?: boolean;
  run(workbook: Workbook, saved: Saved): Promise<ChoreOutcome>;
}
