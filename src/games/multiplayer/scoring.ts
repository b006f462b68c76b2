// The standings, worked out from the multiplayer game's rows in the log.

import type { LogRow, Scoring } from "../../core/game";
import type { PaintedRows } from "../../core/layout";
import { groupBy, itemAt, ranked, sum } from "../../core/lists";
import { COLOURS, withSymbol } from "../../core/style";
import { fold } from "../../core/text";
import { readPairs } from "../../log/format";
import type { Ending } from "./rules";

export const RESULTS: Record<Ending, string> = {
  found: "Found",
  "gave up": "Gave up",
  quit: "Quit",
  "out of guesses": "Out of guesses",
};

export const NO_RANK = "–";
export const STAR = "★";

/** The Standings sheet has the rest. */
const MOST_STANDINGS = 100;

export const isGuest = (row: LogRow): boolean => readPairs(row.settings).Guest === "Yes";

interface PlayerStanding {
  /** Missing, as are the average and the best, until the player has finished a game. */
  readonly rank?: number;
  readonly name: string;
  readonly average?: number;
  /** Finished games. */
  readonly games: number;
  readonly best?: number;
  readonly unfinished: number;
}

export function standings(rows: readonly LogRow[]): PlayerStanding[] {
  const named = rows.filter((row) => !isGuest(row) && row.player !== "");
  const players = groupBy(named, (row) => fold(row.player)).map((games) => {
    const tries = games.filter((row) => row.result === RESULTS.found).map((row) => row.tries);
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

function standingRow({ rank, name, average, games, best, unfinished }: PlayerStanding): PaintedRows[number] {
  const cells = [rank ?? NO_RANK, name, average ?? "", games, best ?? "", unfinished];
  if (rank !== 1) return cells;
  const style = { fill: COLOURS.gold, isBold: true, size: 14 };
  return cells.map((value) => ({ value, style, numberFormat: value === name ? withSymbol(STAR) : undefined }));
}

export const scoring: Scoring = {
  name: "standings",
  results: Object.values(RESULTS),
  namesPlayers: true,
  paint: (rows) => ({ cells: {}, tables: { Standings: standings(rows).map(standingRow) } }),
  statistics(rows) {
    const played = new Set(rows.map(({ id }) => id)).size;
    const players = standings(rows);
    const leaders = players.slice(0, MOST_STANDINGS);
    const fewest = rows.reduce(
      (least, row) => (row.result === RESULTS.found ? Math.min(least, row.tries) : least),
      Infinity,
    );
    return {
      played,
      headline: { label: "Multiplayer games", value: played },
      figures: [
        { label: "Played", value: played },
        { label: "Named players", value: players.length },
        { label: "Fewest guesses", value: fewest < Infinity ? fewest : NO_RANK },
      ],
      lists: [
        {
          caption: "Standings",
          headers: ["Player", "Average", "Games"],
          rows: leaders.flatMap(({ name, average, games }) =>
            average ? [[name, Number(average.toFixed(2)), games]] : [],
          ),
        },
      ],
      afterGame: {
        caption: "Standings",
        headers: ["Rank", "Player", "Average", "Games"],
        rows: leaders.map(({ rank = NO_RANK, name, average, games }) => [rank, name, average?.toFixed(2) ?? "", games]),
      },
    };
  },
};
