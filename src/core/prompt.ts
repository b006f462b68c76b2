// What the dialog and the pane show of a game. It is plain data, and holds no secret while the game runs.

import type { Span } from "./spans";
import type { Response } from "./style";
import type { Rows } from "./text";

/** An earlier guess, with the response that it got. */
export interface Tried extends Response {
  readonly guess: number | string;
}

export interface NumberLine extends Span {
  /** Only with the coach. */
  readonly possible?: readonly Span[];
}

export interface CaptionedTable {
  readonly caption: string;
  readonly headers: readonly string[];
  readonly rows: Rows;
}

export interface Prompt {
  readonly lead: string;
  /** Such as "Guess 3 of 5". */
  readonly progress: string;
  readonly clues?: readonly { readonly label: string; readonly text: string }[];
  readonly response?: Response;
  /** The latest guesses, the oldest first. */
  readonly tried: readonly Tried[];
  /** Present when the guess is a number. */
  readonly line?: NumberLine;
  readonly aside?: string;
  readonly results?: CaptionedTable;
  readonly isWon: boolean;
}

export interface Review extends CaptionedTable {
  readonly lesson: string;
  readonly key?: string;
}

/** More would swamp the dialog. The board has them all. */
export const MOST_TRIED = 40;
