// What the dialog and the pane show of a game. It is plain data, and holds no secret while the game runs.

import type { Rows } from "../boards/board";
import { lookOf, type Tone } from "../boards/tones";
import type { Span } from "../games/spans";
import type { LogRow } from "../records/log";

export interface Response {
  readonly text: string;
  readonly tone: Tone;
  readonly symbol: string;
}

/** An earlier guess, with the response that it got as its text. */
export interface Tried extends Response {
  readonly guess: number | string;
}

export interface NumberLine extends Span {
  /** Only with the coach. */
  readonly possible?: readonly Span[];
}

export interface Listing {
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
  readonly results?: Listing;
  readonly isWon: boolean;
}

export interface Review extends Listing {
  readonly lesson: string;
  readonly key?: string;
}

/** What a game must provide to be shown in the dialog and the pane. */
export interface Presenter<State> {
  readonly title: string;
  readonly tab: string;
  readonly about: string;
  readonly howToSet: string;
  prompt(state: State): Prompt;
  /** Shown in the pane once the game is over. */
  review?(state: State): Review;
  /** Shown once the game is in the log, from this game's rows there. */
  tally?(rows: readonly LogRow[]): Listing;
}

/** More would swamp the dialog. The board has them all. */
export const MOST_TRIED = 40;

/** `text` is shown in the look of `verdict`. */
export function respond(verdict: string, text = verdict): Response {
  const { tone, symbol } = lookOf(verdict);
  return { text, tone, symbol };
}
