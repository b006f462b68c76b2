// One game being played, or just played.

import type { Game } from "../catalog";
import type { Move } from "../games/rules";
import type { Posting } from "../records/log";

export interface Match {
  readonly game: Game;
  readonly id: string;
  readonly setup: unknown;
  readonly moves: readonly Move[];
  /** Follows from the setup and the moves, so it is never saved. */
  readonly state: unknown;
  /** How the settings were read. */
  readonly notes: readonly string[];
  /** An Excel date; missing while the game runs. */
  readonly endedAt?: number;
  /** False until the game has ended, its board is painted and the log has it. Until then no other game starts. */
  readonly isSettled: boolean;
}

export const isRunning = (match: Match | undefined): match is Match & { endedAt: undefined } =>
  match !== undefined && match.endedAt === undefined;

export const hasGuesses = ({ game, state }: Match): boolean => game.rules.hasGuesses(state);

/** What the log should hold of a match. One that ended before any guess leaves no record. */
export function postingOf(match: Match | undefined): Posting | undefined {
  if (match?.endedAt === undefined || !hasGuesses(match)) return undefined;
  const { record } = match.game;
  return { id: match.id, date: match.endedAt, game: record.label, entries: record.entries(match.state) };
}

/** The time keeps one player's ids apart; the drawn number keeps two players' apart. */
export const newId = (now: Date, drawn = 0): string => `g${now.getTime().toString(36)}${drawn.toString(36)}`;
