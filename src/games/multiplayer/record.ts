// The multiplayer game in the save and the log, a row for each player.

import * as v from "valibot";
import type { GameRecord, LogEntry, LogRow } from "../../core/game";
import { LIMITS } from "../../core/limits";
import { itemAt } from "../../core/lists";
import { GIVE_UP, QUIT } from "../../core/rules";
import { wholeSchema } from "../../core/schemas";
import { NUMBER_BOUNDS } from "../../core/settings";
import { isWithin, type Span } from "../../core/spans";
import { readPairs, readSpan, RESPONSES, writeExchanges, writePairs, writeSpan } from "../../log/format";
import { replayRow } from "../../log/rows";
import { rules, verdictOn, type MultiState, type Player } from "./rules";
import { isGuest, RESULTS } from "./scoring";
import type { MultiSetup } from "./setup";

const setupSchema = v.pipe(
  v.object({
    low: wholeSchema(NUMBER_BOUNDS),
    high: wholeSchema(NUMBER_BOUNDS),
    players: v.pipe(
      v.array(v.object({ name: v.string(), isGuest: v.boolean(), secret: wholeSchema(NUMBER_BOUNDS) })),
      v.nonEmpty(),
      v.maxLength(LIMITS.players),
    ),
  }),
  v.check((setup) => setup.players.every(({ secret }) => isWithin(setup, secret))),
);

function entryOf(player: Player, range: Span): LogEntry {
  return {
    player: player.name,
    settings: writePairs({ Range: writeSpan(range), Guest: player.isGuest && "Yes" }),
    secret: player.secret,
    guesses: writeExchanges(player.guesses.map((guess) => [guess, RESPONSES[verdictOn(guess, player)]])),
    tries: player.guesses.length,
    result: RESULTS[player.ending ?? "quit"],
    points: player.ending === "found" ? 1 : 0,
  };
}

/** One player's row, played as a game of its own. */
export function stateOf(row: LogRow): MultiState | undefined {
  const range = readSpan(readPairs(row.settings).Range);
  const players = [{ name: row.player, isGuest: isGuest(row), secret: Number(row.secret) }];
  const leaving = row.result === RESULTS["gave up"] ? GIVE_UP : QUIT;
  return replayRow(rules, v.safeParse(setupSchema, { ...range, players }), row, { leaving });
}

export const record: GameRecord<MultiSetup, MultiState> = {
  setupSchema,
  entries: ({ setup, players }) => players.map((player) => entryOf(player, setup)),
  replay(row) {
    const state = stateOf(row);
    return state && entryOf(itemAt(state.players, 0), state.setup);
  },
  grade: (rows) => ({ "Multiplayer games": new Set(rows.map(({ id }) => id)).size }),
};
