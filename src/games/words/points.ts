// What the word game's points add up to.

import { percentOf, ratingOf, type Rating } from "../../core/ratings";

export const GUESSES_PER_ROUND = 3;

export interface Score {
  readonly points: number;
  readonly possible: number;
  readonly percent: number;
  readonly rating: Rating;
}

export function scoreOf(points: number, rounds: number): Score {
  const possible = rounds * GUESSES_PER_ROUND;
  const percent = percentOf(points, possible);
  return { points, possible, percent, rating: ratingOf(percent) };
}
