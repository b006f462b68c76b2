// What the dialog and the pane show of a game. It is plain data, and holds no secret while the game runs.

import type { Span } from "./spans";
import type { Response, Tone } from "./style";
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

/** One line of a look back: a guess, a word or a player. */
export interface RecapItem {
  readonly label: string;
  readonly text?: string;
  /** Such as the points, or the number of guesses. */
  readonly figure?: string;
  readonly tone: Tone;
}

export interface Side {
  readonly name: string;
  readonly points: number;
  readonly colour: string;
}

export interface Prompt {
  readonly lead: string;
  /** Such as "Guess 3 of 5". */
  readonly progress: string;
  readonly pips?: { readonly used: number; readonly total: number };
  readonly clues?: readonly { readonly label: string; readonly text: string }[];
  readonly response?: Response & {
    readonly detail?: string;
    /** It is not about what is being asked now, so it is set apart above that. */
    readonly isAbove?: boolean;
    /** Its detail, and then the next clue, are held back for a moment. */
    readonly isReveal?: boolean;
  };
  /** The latest guesses, the oldest first. */
  readonly tried: readonly Tried[];
  /** Present when the guess is a number. */
  readonly line?: NumberLine;
  readonly aside?: string;
  /** Moves that are not typed, each a button. */
  readonly acts?: readonly {
    readonly act: string;
    readonly label: string;
    readonly key?: "ArrowUp" | "ArrowDown" | "ArrowLeft";
  }[];
  /** Letters that the player's keyboard may lack. */
  readonly keys?: readonly string[];
  /** What quitting now would mean. */
  readonly quitting?: string;
  /** What a finished game comes to. */
  readonly badge?: { readonly above: string; readonly title: string; readonly beneath: string };
  readonly recap?: readonly RecapItem[];
  readonly sides?: readonly (Side & { readonly isCurrent: boolean })[];
  /** The best first. */
  readonly podium?: readonly (Side & { readonly rank: number })[];
  readonly isWon: boolean;
}

export interface Review {
  readonly verdict: string;
  readonly recap: readonly RecapItem[];
  readonly lesson?: string;
}

/** More would swamp the dialog. The board has them all. */
export const MOST_TRIED = 40;
