// All of Hunch's chance comes from here: Excel's own RANDBETWEEN.

import { isWithin, type Span } from "../games/spans";
import type { Later } from "./trips";

/** Draws a whole number from each span. No cell is involved, so a secret is never on a sheet and never recalculates. */
export function queueDraws(context: Excel.RequestContext, spans: readonly Span[]): Later<number[]> {
  const draws = spans.map((span) => ({
    span,
    result: context.workbook.functions.randBetween(span.low, span.high).load("value,error"),
  }));
  return () =>
    draws.map(({ span, result: { value, error } }) => {
      if (Number.isInteger(value) && isWithin(span, value)) return value;
      throw new RangeError(`RANDBETWEEN gave ${error || "a number out of range"}`);
    });
}
