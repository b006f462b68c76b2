// A match is one game being played: its setup and its moves, and the state that follows from them.

import type { Game, Gameplay } from "../core/game";
import { last } from "../core/lists";
import { accept, type Result } from "../core/result";
import { playMove, type BadGuess, type Move, type Plan } from "../core/rules";
import type { Span } from "../core/spans";
import { excelDate, newId, writePairs } from "../log/format";
import type { RowsToLog } from "../log/rows";

export interface Match {
  readonly game: Game;
  readonly gameplay: Gameplay;
  readonly id: string;
  readonly setup: unknown;
  readonly moves: readonly Move[];
  /** Follows from the setup and the moves, so it is never saved. */
  readonly state: unknown;
  /** What the player should know about how the settings were read. */
  readonly notes: readonly string[];
  /** Only if it is homework. Practice in a homework is not. */
  readonly attempt?: AttemptPlace;
  /** For a game against the clock: the milliseconds played, up to the last move or pause. */
  readonly elapsed?: number;
  /** An Excel date; missing while the game runs. */
  readonly endedAt?: number;
}

/** Where a game stands in an attempt at a homework. */
export interface AttemptPlace {
  /** The homework's id, as the log has it. */
  readonly homework: string;
  readonly id: string;
  /** The name that it is played under. */
  readonly name: string;
  /** How many of the attempt's parts came before this game. */
  readonly firstPart: number;
  /** When it was last played, as an Excel date. */
  readonly playedAt: number;
}

export type EndedMatch = Match & { readonly endedAt: number };

export const hasEnded = (match: Match | undefined): match is EndedMatch => match?.endedAt !== undefined;

export const isRunning = (match: Match | undefined): match is Match & { readonly endedAt: undefined } =>
  match !== undefined && match.endedAt === undefined;

export const hasGuesses = ({ gameplay, state }: Match): boolean => gameplay.rules.hasGuesses(state);

/** A game that ends before any guess leaves no record. Homework does, or its first hint could be had for nothing. */
export const leavesRecord = (match: Match): boolean => match.attempt !== undefined || hasGuesses(match);

/** Part of a game's id is drawn, so that two players who start at one moment get two ids. */
const ID_DRAW = { low: 0, high: 36 ** 4 - 1 };

/** The spans from each of which the host must draw a whole number, before the game can begin. */
export const drawsFor = (plan: Plan<unknown, unknown>): Span[] => [...plan.draws, ID_DRAW];

interface Beginning extends Pick<Match, "game" | "gameplay"> {
  readonly plan: Plan<unknown, unknown>;
  /** One number for each of `drawsFor(plan)`. */
  readonly drawn: readonly number[];
}

export function beginMatch({ game, gameplay, plan, drawn }: Beginning, now: Date): Match {
  const setup = plan.setUp(drawn.slice(0, -1));
  const notes = plan.notes.map((note) => gameplay.presenter.explain(note));
  return { game, gameplay, id: newId(now, last(drawn)), setup, moves: [], state: gameplay.rules.begin(setup), notes };
}

/** Plays a move through the game's rules. */
export function applyMove(match: Match, move: Move, now: Date): Result<Match, BadGuess> {
  const { rules } = match.gameplay;
  const played = playMove(rules, match.state, move);
  if (!played.ok) return played;
  const [state, storedMove] = played.value;
  return accept({
    ...match,
    state,
    moves: [...match.moves, storedMove],
    attempt: match.attempt && { ...match.attempt, playedAt: excelDate(now) },
    endedAt: rules.isOver(state) ? excelDate(now) : undefined,
  });
}

/** Adds to the time played, and makes any move that the clock calls for. A game with no clock is left as it is. */
export function addTimePlayed(match: Match, milliseconds: number, now: Date): Match {
  const { rules } = match.gameplay;
  if (!rules.moveAtTime) return match;
  const timed = { ...match, elapsed: (match.elapsed ?? 0) + milliseconds };
  const move = rules.moveAtTime(match.state, timed.elapsed);
  const moved = move === undefined ? undefined : applyMove(timed, move, now);
  return moved?.ok ? moved.value : timed;
}

/** What a log should hold of a match, once it has ended. */
export function rowsToLog(match: Match | undefined): RowsToLog | undefined {
  if (!hasEnded(match) || !leavesRecord(match)) return undefined;
  const { id, endedAt, game, gameplay, state, attempt } = match;
  const entries = gameplay.record.entries(state).map((entry) => {
    if (!attempt) return entry;
    return {
      ...entry,
      player: attempt.name,
      settings: `${entry.settings}; ${writePairs({ Homework: attempt.homework })}`,
    };
  });
  return { id, date: endedAt, game: game.id, entries };
}
