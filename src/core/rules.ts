// What a game's rules must provide. A game is its setup and its moves; its state follows from them.

import type { LogRow } from "./logRow";
import { LIMITS } from "./limits";
import { accept, refuse, type Result } from "./result";
import type { Inputs } from "./settings";
import type { Span } from "./spans";
import { characterCount, tidy, type Rows } from "./text";

/** A guess at a word is stored with the verdict that it got, so that marking can improve with no result changing. */
export interface JudgedGuess {
  readonly typed: string;
  readonly verdict: string;
}

export type Guess = number | string | JudgedGuess;

/** Gives the verdict that an earlier format gave to a guess. */
export type EarlierMarker<State> = { judge(state: State, typed: string): string };

/** A number is stored bare, so that the longest game still fits in the workbook's settings. */
export type Move = Guess | { readonly leave: "quit" | "give up" } | { readonly act: string };

export const QUIT: Move = { leave: "quit" };
export const GIVE_UP: Move = { leave: "give up" };

export const isQuit = (move: Move): boolean => typeof move === "object" && "leave" in move && move.leave === "quit";

/** Why a guess is refused. It costs the player nothing. */
export type BadGuess =
  "blank" | "not a number" | "out of range" | "already tried" | "too long" | "near miss" | "game over";

/** All that a start may look at. */
export interface Sources {
  readonly inputs: Inputs;
  /** The rows of the list that the game deals from, if it has one. */
  readonly rows: Rows;
  /** The number that Excel shows beside the first of them. */
  readonly firstRow: number;
  /** For a game that can cheat: how often it has been honest since it last did. */
  readonly honestGames: number;
  /** Given to a game whose `canStart` looks at it. */
  readonly log?: readonly LogRow[];
  /** Asks practice for every word, and not just those that were missed. */
  readonly isLearning?: boolean;
}

/** Checked settings that are waiting for their chance. A `Note` is a game's own code for something to be said. */
export interface Plan<Setup, Note> {
  /** One whole number is drawn from each of these. */
  readonly draws: readonly Span[];
  /** What the board says while they are drawn. */
  readonly opening: Note;
  /** What the player should know about how the settings were read. */
  readonly notes: readonly Note[];
  /** Set if these settings would show the answer. */
  readonly giveaway?: Note;
  setUp(drawn: readonly number[]): Setup;
}

export interface Rules<Setup, State, Note = unknown> {
  plan(sources: Sources): Result<Plan<Setup, Note>, Note>;
  /** For a game against the clock: any move that is due after so many milliseconds of play. */
  moveAtTime?(state: State, elapsed: number): Move | undefined;
  begin(setup: Setup): State;
  /** Turns typed text, already tidied, into a guess that may be played. A stored guess brings its verdict. */
  readGuess(state: State, typed: string, verdict?: string): Result<Guess, BadGuess>;
  guess(state: State, guess: Guess): State;
  /** A move of the game's own that is not typed. Undefined if there is no such move just now. */
  act?(state: State, act: string): State | undefined;
  quit(state: State): State;
  /** Only for games of several players: takes out the one whose turn it is. */
  giveUp?(state: State): State;
  isOver(state: State): boolean;
  hasGuesses(state: State): boolean;
  /** For a game that can cheat: the count to give its next start. */
  honestGamesAfter?(state: State): number;
}

/** The one way in which a game moves on. Gives the new state, and the move in the form to store. */
export function playMove<State>(
  rules: Rules<unknown, State>,
  state: State,
  move: Move,
): Result<[State, Move], BadGuess> {
  if (rules.isOver(state)) return refuse("game over");
  if (typeof move === "object" && "act" in move) {
    const next = rules.act?.(state, move.act);
    return next ? accept([next, move]) : refuse("blank");
  }
  if (typeof move === "object" && "leave" in move) {
    const next = move.leave === "give up" && rules.giveUp ? rules.giveUp(state) : rules.quit(state);
    return accept([next, move]);
  }
  const { typed: untidy, verdict } = typeof move === "object" ? move : { typed: move, verdict: undefined };
  const typed = tidy(untidy);
  if (characterCount(typed) > LIMITS.text) return refuse("too long");
  const guess = rules.readGuess(state, typed, verdict);
  return guess.ok ? accept([rules.guess(state, guess.value), guess.value]) : guess;
}

/**
 * Plays stored moves again from the start, if they can all be played. Resuming and grading both come through here.
 * It gives the moves back as they are stored today, which for an earlier format adds their verdicts.
 */
export function replay<Setup, State>(
  rules: Rules<Setup, State>,
  setup: Setup,
  stored: readonly Move[],
  marker?: EarlierMarker<State>,
): { state: State; moves: Move[] } | undefined {
  let state = rules.begin(setup);
  const moves = [];
  for (const move of stored) {
    const judged =
      marker && typeof move === "string" ? { typed: move, verdict: marker.judge(state, tidy(move)) } : move;
    const played = playMove(rules, state, judged);
    if (!played.ok) return undefined;
    [state] = played.value;
    moves.push(played.value[1]);
  }
  return { state, moves };
}
