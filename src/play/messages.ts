// What passes between a game and the page that shows it: a view one way, and the player's input the other.

import type { CaptionedTable, Prompt } from "../core/prompt";
import type { Action, PlayerInput } from "./input";

export type { Action, PlayerInput };

export interface Notice {
  readonly text: string;
  readonly isWarning: boolean;
  readonly button?: { readonly label: string; readonly action: Action };
  /** For the player to copy into a report. */
  readonly details?: string;
}

export const info = (text: string): Notice => ({ text, isWarning: false });
export const warning = (text: string): Notice => ({ text, isWarning: true });

export interface QuestionView {
  readonly text: string;
  /** The answer that loses nothing. */
  readonly no: string;
  readonly yes: string;
  readonly canPause: boolean;
}

/** How a pupil stands with their homework. */
export interface Standing {
  readonly text: string;
  /** Their latest attempt is open. */
  readonly isUnderWay: boolean;
  /** Once it has ended. */
  readonly marked?: Marked;
}

export interface Marked {
  readonly percent: number;
  /** The points, and whether they count. */
  readonly verdict: string;
  /** The pupil's whole result, to be handed in. */
  readonly code: string;
  readonly handIn?: { readonly address: string; readonly host: string; readonly hasCode: boolean };
  /** How else it can be handed in. */
  readonly otherWay?: string;
  readonly toLearn: readonly (readonly [word: string, hint: string])[];
}

/** What only the host knows, and adds to a game's ending. */
export interface Afterwards {
  readonly scores?: CaptionedTable;
  readonly standing?: Standing;
  /** The name of another game that is offered now. */
  readonly otherGame?: string;
}

export interface GameView extends Afterwards {
  readonly title: string;
  readonly prompt: Prompt;
  readonly isOver: boolean;
  readonly canGiveUp: boolean;
  /** The latest guess, if it was refused, and how many have been refused this turn. */
  readonly refusal?: { readonly text: string; readonly typed: string; readonly count: number };
  /** Only while whoever judges the game is peeking at it. */
  readonly answer?: string;
  /** The milliseconds that had been played, and since when the clock has been running, if it is. */
  readonly clock: { readonly elapsed: number; readonly since?: number };
}
