// What a share of the points comes to: a percentage and a rating.

/** Each rating, with the least percentage that earns it. */
export const RATINGS = [
  ["Champion", 90],
  ["Skilled", 75],
  ["Novice", 40],
  ["Flunky", 0],
] as const;

export type Rating = (typeof RATINGS)[number][0];

/** Rounded down, the percentage reaches a whole threshold exactly when the fraction does. */
export const percentOf = (points: number, possible: number): number =>
  possible === 0 ? 0 : Math.floor((100 * points) / possible);

export const ratingOf = (percent: number): Rating => RATINGS.find(([, least]) => percent >= least)?.[0] ?? "Flunky";
