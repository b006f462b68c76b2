// The word game's share of the Report. A homework's page has no use for it.

import type { LogRow, Statistics } from "../../core/game";
import { wordScores } from "./scoring";

const MOST_LISTED = 10;

export function statistics(rows: readonly LogRow[]): Statistics {
  const { games, total, roundsWon, missed } = wordScores(rows);
  const share = { value: total.percent, isPercent: true };
  const latest = games.slice(-MOST_LISTED).reverse();
  return {
    played: games.length,
    headline: { label: "Word score", ...share },
    figures: [
      { label: "Played", value: games.length },
      { label: "Of the points", ...share },
      { label: "Rounds won", value: roundsWon },
      { label: "Rating", value: total.rating },
      { label: "Points", value: total.points },
      { label: "Points possible", value: total.possible },
    ],
    lists: [
      { caption: "Most often missed", headers: ["Word", "Times", "Hint"], rows: missed.slice(0, MOST_LISTED) },
      {
        caption: "Latest games",
        headers: ["Game", "Percentage"],
        rows: latest.map(({ points, possible, percent, rating }) => [`${rating}, ${points} of ${possible}`, percent]),
        bars: "percent",
      },
    ],
  };
}
