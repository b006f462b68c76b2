// The multiplayer game in the log, a row for each player, and the standings worked out from those rows.

import { groupBy, itemAt, sum } from "../games/lists";
import { responseTo } from "../games/multiplayer/outcome";
import { ENDINGS, multiRules, type MultiState, type Player } from "../games/multiplayer/rules";
import { ranked } from "../games/ranking";
import { GIVE_UP, QUIT } from "../games/rules";
import type { Span } from "../games/spans";
import { fold } from "../games/text";
import type { LogEntry, LogRow } from "./log";
import { readPairs, readSpan, writeExchanges, writePairs, writeSpan } from "./notation";
import { replayRow, type GameRecord } from "./record";

function entryOf(player: Player, range: Span): LogEntry {
  return {
    player: player.name,
    settings: writePairs({ Range: writeSpan(range), Guest: player.isGuest && "Yes" }),
    secret: player.secret,
    guesses: writeExchanges(player.guesses.map((guess) => [guess, responseTo(guess, player)])),
    tries: player.guesses.length,
    result: player.ending ?? "Quit",
    points: player.ending === "Found" ? 1 : 0,
  };
}

const isGuest = (row: LogRow): boolean => readPairs(row.settings).Guest === "Yes";

export const multiRecord: GameRecord<MultiState> = {
  label: "Multiplayer",
  scores: "standings",
  results: ENDINGS,
  entries: ({ setup, players }) => players.map((player) => entryOf(player, setup)),
  replay(row) {
    const range = readSpan(readPairs(row.settings).Range);
    const players = [{ name: row.player, isGuest: isGuest(row), secret: Number(row.secret) }];
    const state = replayRow(multiRules, { ...range, players }, row, row.result === "Gave up" ? GIVE_UP : QUIT);
    return state && entryOf(itemAt(state.players, 0), range);
  },
};

export interface Standing {
  /** Missing, as are the average and the best, until the player has finished a game. */
  readonly rank?: number;
  readonly name: string;
  readonly average?: number;
  /** Finished games. */
  readonly games: number;
  readonly best?: number;
  readonly unfinished: number;
}

export function standings(rows: readonly LogRow[]): Standing[] {
  const named = rows.filter((row) => !isGuest(row) && row.player !== "");
  const players = groupBy(named, (row) => fold(row.player)).map((games) => {
    const tries = games.filter((row) => row.result === "Found").map((row) => row.tries);
    const { player: name } = itemAt(games, 0);
    return { name, tries, total: sum(tries), games: tries.length, unfinished: games.length - tries.length };
  });
  const finishers = players.filter(({ games }) => games > 0);
  return [
    // Multiplying across compares two averages exactly.
    ...ranked(finishers, (one, other) => one.total * other.games - other.total * one.games).map((player) => ({
      ...player,
      average: player.total / player.games,
      best: player.tries.reduce((best, tries) => Math.min(best, tries)),
    })),
    ...players.filter(({ games }) => games === 0),
  ];
}
