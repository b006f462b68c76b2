// List helpers that the older browsers inside Office lack.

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

/** Groups items by key. Groups and their members keep the order in which they first came. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
