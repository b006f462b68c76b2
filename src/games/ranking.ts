// Ranks as sports tables do: ties share a rank, and the next rank is skipped.

/** Sorts by `compare`, lowest first, keeping the given order within a tie. */
export function ranked<T extends object>(
  items: readonly T[],
  compare: (one: T, other: T) => number,
): (T & { rank: number })[] {
  let rank = 0;
  return [...items].sort(compare).map((item, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, item) !== 0) rank = index + 1;
    return { ...item, rank };
  });
}
