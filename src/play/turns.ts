// Taking turns, as a state machine: a state and the player's input in, the next state out.
//
//   idle → playing → over
//             ↕       ↑
//          quitting ──┘

import { GIVE_UP, QUIT, type BadGuess, type Move } from "../core/rules";
import { addTimePlayed, applyMove, hasEnded, leavesRecord, type EndedMatch, type Match } from "./match";
import type { PlayerInput } from "./messages";

interface Turn {
  /** Rises whenever an earlier input would no longer mean the same. */
  readonly turn: number;
}

interface Running extends Turn {
  /** "quitting" waits for the answer to "Quit this game?". */
  readonly phase: "playing" | "quitting";
  readonly match: Match;
  /** Since when the game's clock has been running. Missing while it is paused. */
  readonly clockSince?: number;
  /** Whoever judges the game is holding the key that shows its answer. */
  readonly isPeeking?: boolean;
  /** The latest guess, if it was refused, and how many have been refused this turn. */
  readonly badGuess?: { readonly problem: BadGuess; readonly typed: string; readonly count: number };
}

export type Play =
  | Running
  | (Turn & { readonly phase: "over"; readonly match: EndedMatch })
  /** No game is on show. The last one is remembered. */
  | (Turn & { readonly phase: "idle"; readonly match?: EndedMatch });

export const NO_PLAY: Play = { phase: "idle", turn: 0 };

const isUnderWay = (play: Play): play is Running => play.phase === "playing" || play.phase === "quitting";

/** Shows a match: its prompt, or else its ending. */
export function showMatch({ turn }: Play, match: Match, clockSince?: number): Play {
  if (hasEnded(match)) return { phase: "over", turn: turn + 1, match };
  return { phase: "playing", turn: turn + 1, match, clockSince };
}

/** Takes up a saved match. One that has ended is not shown again. */
export function restoreMatch(play: Play, match: Match | undefined): Play {
  return match && !hasEnded(match) ? showMatch(play, match) : { phase: "idle", turn: play.turn + 1, match };
}

/** Drops any question, refusal or ending that is on show, so that inputs which answered it no longer count. */
export function nextTurn(play: Play): Play {
  return isUnderWay(play) ? showMatch(play, play.match, play.clockSince) : restoreMatch(play, play.match);
}

export function takeInput(play: Play, input: PlayerInput, now: Date): Play {
  if (input.turn !== play.turn || !isUnderWay(play)) return play;
  const action = input.type === "press" ? input.action : undefined;
  if (play.phase === "quitting") {
    if (action === "yes") return quit(play, now);
    return action === "no" ? resume(play, now) : play;
  }
  if (input.type === "guess") return makeMove(play, input.text, now);
  if (input.type === "act") return makeMove(play, { act: input.act }, now);
  if (input.type === "peek") return { ...play, isPeeking: input.isHeld };
  if (action === "give up") return makeMove(play, GIVE_UP, now);
  return action === "quit" ? askToQuit(play, now) : play;
}

function makeMove(play: Running, move: Move, now: Date): Play {
  const moved = applyMove(readClock(play, now), move, now);
  if (moved.ok) return showMatch(play, moved.value, now.getTime());
  const typed = typeof move === "string" ? move : "";
  return { ...play, badGuess: { problem: moved.problem, typed, count: (play.badGuess?.count ?? 0) + 1 } };
}

function readClock({ match, clockSince }: Running, now: Date): Match {
  const milliseconds = clockSince === undefined ? 0 : Math.max(0, now.getTime() - clockSince);
  return addTimePlayed(match, milliseconds, now);
}

/** It asks only if there is something to lose. */
function askToQuit(play: Running, now: Date): Play {
  const hasSeveralPlayers = play.match.gameplay.rules.giveUp !== undefined;
  if (!leavesRecord(play.match) && !hasSeveralPlayers) return quit(play, now);
  // The clock stands still until the question is answered.
  return { phase: "quitting", turn: play.turn + 1, match: readClock(play, now) };
}

export const quit = (play: Play, now: Date): Play => (isUnderWay(play) ? makeMove(play, QUIT, now) : play);

/** Stops the clock, and leaves any question unanswered. */
export function pause(play: Play, now: Date): Play {
  if (!isUnderWay(play)) return play;
  const match = readClock(play, now);
  return play.phase === "quitting"
    ? showMatch(play, match)
    : { ...play, match, clockSince: undefined, isPeeking: false };
}

export function resume(play: Play, now: Date): Play {
  return isUnderWay(play) ? showMatch(play, play.match, play.clockSince ?? now.getTime()) : play;
}
