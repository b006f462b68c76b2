// Where a sheet that is made again belongs among the tabs.

import type { Layout } from "../core/layout";
import { last } from "../core/lists";
import { anchorOf, isDefined } from "./names";
import type { Change } from "./port";
import type { Survey } from "./survey";

/**
 * Gives a function that moves each sheet into place as soon as a layout's changes add it: before the sheet that it
 * replaces, or else beside its neighbour among `all`. It must be given the layouts in the order in which they are built.
 */
export function tabKeeper(survey: Survey, all: readonly Layout[]) {
  const tabs = survey.sheets.map(({ id }) => id);
  const sheets = all.map(({ key }) => survey.own[key]?.id);
  const positionsOf = (some: typeof sheets) => some.flatMap((sheet) => (sheet ? tabs.indexOf(sheet) : []));

  function positionFor(layout: Layout): number {
    const own = survey.own[layout.key];
    if (own) return tabs.indexOf(own.id);
    if (!isDefined(survey, anchorOf(layout))) return tabs.length;
    const before = last(positionsOf(sheets.slice(0, all.indexOf(layout))));
    return before === undefined ? Math.min(tabs.length, ...positionsOf(sheets)) : before + 1;
  }

  return (layout: Layout, changes: readonly Change[]): Change[] =>
    changes.flatMap((change): Change[] => {
      if (change.kind !== "add sheet") return [change];
      const { sheet } = change;
      const position = positionFor(layout);
      const isAtEnd = position === tabs.length;
      tabs.splice(position, 0, sheet);
      sheets[all.indexOf(layout)] ??= sheet;
      return isAtEnd ? [change] : [change, { kind: "position", sheet, position }];
    });
}
