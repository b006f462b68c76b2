// What a game must provide to be logged and graded.

import * as v from "valibot";
import { QUIT, replay, type Move, type Rules } from "../games/rules";
import type { LogEntry, LogRow } from "./log";
import { readExchanges } from "./notation";

export interface GameRecord<State> {
  /** Its name in the log's Game column. */
  readonly label: string;
  /** What a reset of this game starts afresh. */
  readonly scores: string;
  /** What its rows may say in the Result column. */
  readonly results: readonly string[];
  entries(state: State): LogEntry[];
  /** What a row should say, given its own settings, secret and guesses; undefined if they cannot be played. */
  replay(row: LogRow): LogEntry | undefined;
}

/** Plays a row's guesses under a setup read from that row. If they do not end the game, the player left it. */
export function replayRow<Setup, State>(
  rules: Rules<Setup, State>,
  unchecked: unknown,
  row: LogRow,
  leaving: Move = QUIT,
): State | undefined {
  const setup = v.safeParse(rules.setupSchema, unchecked);
  if (!setup.success) return undefined;
  const guesses = readExchanges(row.guesses).map(([guess]) => guess);
  const played = replay(rules, setup.output, guesses);
  const ended = played.ok && !rules.isOver(played.value) ? replay(rules, setup.output, [...guesses, leaving]) : played;
  return ended.ok ? ended.value : undefined;
}
