// The page's chance.

import type { Span } from "../core/spans";

const OUTCOMES = 2 ** 32;

/** A whole number from a span of at most 2^32 numbers, each as likely as the others. */
export function drawFrom({ low, high }: Span): number {
  const size = high - low + 1;
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The outcomes past the last whole multiple of the size would favour the low numbers.
  return bits < OUTCOMES - (OUTCOMES % size) ? low + (bits % size) : drawFrom({ low, high });
}
