// What the dialog and the pane show of a game. It is plain data, and holds no secret while the game runs.

import type { Span } from "./spans";
import type { Response, Tone } from "./style";
import type { Rows } from "./text";

/** An earlier guess, with the response that it got. */
export interface Tried extends Response {
  readonly guess: number;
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

export interface Reply extends Response {
  readonly detail?: string;
  /** It is not about what is being asked now, so it is set apart above that. */
  readonly isAbove?: boolean;
  /** It gives away what is asked next, so it is shown by itself until the player goes on. */
  readonly isAlone?: boolean;
}

/** How many guesses have been used. */
export interface Pips {
  readonly used: number;
  readonly total: number;
}

export interface Clue {
  readonly label: string;
  readonly text: string;
}

/** A move that is not typed, and its button. */
export interface Act {
  readonly act: string;
  readonly label: string;
}

export interface NumberGuesses {
  readonly line: NumberLine;
  /** The latest, the oldest first. */
  readonly tried: readonly Tried[];
}

interface BasicPrompt {
  /** Such as "Guess 3 of 5". */
  readonly progress: string;
  readonly pips?: Pips;
  readonly response?: Reply;
}

export interface NumberPrompt extends BasicPrompt {
  readonly kind: "number";
  readonly lead: string;
  readonly guesses: NumberGuesses;
  readonly aside?: string;
}

export interface WordPrompt extends BasicPrompt {
  readonly kind: "word";
  readonly clues: readonly Clue[];
  /** Letters that the player's keyboard may lack. */
  readonly keys: readonly string[];
  readonly acts: readonly Act[];
  readonly aside: string;
}

export interface EndingPrompt extends BasicPrompt {
  readonly kind: "ending";
  readonly isWon: boolean;
  /** What the game comes to, in place of its progress. */
  readonly badge?: Readonly<Record<"above" | "title" | "beneath" | "caption", string>>;
  readonly guesses?: NumberGuesses;
  readonly recap?: readonly RecapItem[];
}

/** For a game that draws itself, and adds to this whatever it needs. */
export interface OwnPrompt {
  readonly kind: "own";
  /** The game's folder, which has a Panel.tsx. */
  readonly folder: string;
}

export type Prompt = NumberPrompt | WordPrompt | EndingPrompt | OwnPrompt;

export interface Review {
  readonly verdict: string;
  readonly recap: readonly RecapItem[];
  readonly lesson?: string;
}

/** More would swamp the dialog. The board has them all. */
export const MOST_TRIED = 40;
