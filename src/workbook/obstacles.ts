// Two things can make Excel write the wrong cells: a filter (office-js issue 224), and a sheet in view whose own names
// shadow ours. These are the changes that clear them out of the way.

import { areaOf } from "../core/address";
import type { Layout } from "../core/layout";
import { anchorOf } from "./names";
import type { Change, Sheet } from "./port";
import type { Fault, Survey } from "./survey";

/** A protected sheet takes no writes, so its filter does no harm. */
const hasHarmfulFilter = <T extends Sheet>(sheet: T | undefined): sheet is T =>
  sheet !== undefined && sheet.filters.length > 0 && !sheet.isProtected;

/** Brings the original sheet into view. While its copy is in view our names mean the copy, so another sheet comes first. */
export function changesToLeaveCopy({ own }: Survey, original: Layout): Change[] {
  const other = Object.values(own).find((sheet) => sheet?.isVisible && sheet !== own[original.key]);
  if (!other) return [];
  return [
    { kind: "activate", at: { sheet: other.id, area: areaOf("A1") } },
    { kind: "activate", at: { name: anchorOf(original) } },
  ];
}

/** None while names are shadowed, since the survey may have taken the user's copy for one of our sheets. */
export function changesToClearFilters({ shadowed, own }: Survey): Change[] {
  if (shadowed.length > 0) return [];
  return Object.values(own)
    .filter(hasHarmfulFilter)
    .flatMap(({ id, filters }) => filters.map((filter): Change => ({ kind: "clear filter", sheet: id, ...filter })));
}

/** What could not be cleared out of the way. A filter matters only on the list that is about to be written. */
export function obstacleIn({ shadowed: [name], own }: Survey, list?: Layout): Fault | undefined {
  if (name !== undefined) return { kind: "shadowed", name };
  const sheet = list && own[list.key];
  return hasHarmfulFilter(sheet) ? { kind: "filtered", sheet: sheet.title } : undefined;
}
