// The pane's look back over the latest word game.

import type { LogRow } from "../../core/game";
import { sum } from "../../core/lists";
import type { Review } from "../../core/prompt";
import { tidy } from "../../core/text";
import { scoreOf } from "./points";
import { recapOf } from "./presenter";
import { hintIn } from "./scoring";

export function reviewOf(rows: readonly LogRow[]): Review {
  const { points, possible, rating } = scoreOf(sum(rows.map((row) => row.points)), rows[0]?.parts ?? 0);
  return {
    verdict: `${rating}, with ${points} of ${possible} points.`,
    recap: rows.filter(({ secret }) => secret !== "").map((row) => recapOf(tidy(row.secret), row.points, hintIn(row))),
  };
}
