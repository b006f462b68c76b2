// Sets of whole numbers kept as runs, so that two billion numbers cost no more than twenty.

import { sum } from "./lists";

/** The whole numbers from `low` to `high`, both included. */
export interface Span {
  readonly low: number;
  readonly high: number;
}

export const sizeOf = (span: Span): number => span.high - span.low + 1;

export const totalSize = (spans: readonly Span[]): number => sum(spans.map(sizeOf));

export const isWithin = (span: Span, value: number): boolean => span.low <= value && value <= span.high;

/** The numbers in both sets. Sets in rising order give a set in rising order. */
export function intersect(these: readonly Span[], those: readonly Span[]): Span[] {
  return these
    .flatMap((one) =>
      those.map((other) => ({ low: Math.max(one.low, other.low), high: Math.min(one.high, other.high) })),
    )
    .filter((span) => span.low <= span.high);
}

export const without = (spans: readonly Span[], value: number): Span[] =>
  intersect(spans, [
    { low: -Infinity, high: value - 1 },
    { low: value + 1, high: Infinity },
  ]);

/** The set's number at a position, counting round again past its end. An empty set has none. */
export function numberAt(spans: readonly Span[], position: number): number | undefined {
  let toSkip = position % totalSize(spans);
  for (const span of spans) {
    if (toSkip < sizeOf(span)) return span.low + toSkip;
    toSkip -= sizeOf(span);
  }
  return undefined;
}
