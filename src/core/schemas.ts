// Checks that the stored forms have in common.

import * as v from "valibot";
import type { Span } from "./spans";

export const moveSchema = v.union([
  v.number(),
  v.string(),
  v.object({ typed: v.string(), verdict: v.string() }),
  v.object({ leave: v.picklist(["quit", "give up"]) }),
  v.object({ act: v.string() }),
]);

/** A schema for the whole numbers of a span. */
export const wholeSchema = ({ low, high }: Span) => v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

/** A whole number from 0 up. */
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
