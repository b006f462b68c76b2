// What points add up to: a percentage and a rating.

export const GUESSES_PER_ROUND = 3;

/** Each rating, with the least percentage that earns it. */
export const RATINGS = [
  ["Champion", 90],
  ["Skilled", 75],
  ["Novice", 40],
  ["Flunky", 0],
] as const;

export interface Score {
  readonly points: number;
  readonly possible: number;
  readonly percent: number;
  readonly rating: (typeof RATINGS)[number][0];
}

export function scoreOf(points: number, rounds: number): Score {
  const possible = rounds * GUESSES_PER_ROUND;
  // Rounded down, the percentage reaches a whole threshold exactly when the fraction does.
  const percent = possible === 0 ? 0 : Math.floor((100 * points) / possible);
  const rating = RATINGS.find(([, least]) => percent >= least)?.[0] ?? "Flunky";
  return { points, possible, percent, rating };
}
