// Helpers for lists, some of which the older browsers inside Office lack.

export const last = <T>(items: readonly T[]): T | undefined => items[items.length - 1];

export const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** The item at a position that the caller knows to exist. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

export const replacedAt = <T>(items: readonly T[], index: number, item: T): T[] =>
  items.map((old, position) => (position === index ? item : old));

/** The items under each key. Keys and items keep the order in which they first came. */
export function mapBy<T>(items: readonly T[], keyFor: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyFor(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const groupBy = <T>(items: readonly T[], keyFor: (item: T) => string): T[][] => [
  ...mapBy(items, keyFor).values(),
];

/** Ranks as sports tables do, the lowest by `compare` first: ties share a rank, and the next rank is skipped. */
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

export const listOf = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** For plain data, whose keys come in the same order. */
export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The key under which a table has this value. */
export const keyOf = <Key extends string>(table: Readonly<Record<Key, string>>, value: unknown): Key | undefined =>
  (Object.keys(table) as Key[]).find((key) => table[key] === value);
