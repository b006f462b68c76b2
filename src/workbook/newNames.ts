// Gives a new range its name, and a new sheet its title. Playing needs neither, so this is not loaded at the start.

import { WHOLE_SHEET } from "../core/address";
import type { Layout } from "../core/layout";
import { joined } from "../core/text";
import { anchorOf, isPrivateName, sheetTitled } from "./names";
import type { Change, Outline, Place } from "./port";

export const addName = (name: string, to: Place | number): Change => ({
  kind: "add name",
  name,
  to,
  isHidden: isPrivateName(name),
});

/** A name by which a sheet is found. It covers whole columns, which outlast any inserting and deleting of rows. */
export const addSheetName = (name: string, sheet: string): Change =>
  addName(name, { sheet, area: { ...WHOLE_SHEET, width: 26 } });

export const addAnchor = (layout: Layout, sheet: string): Change => addSheetName(anchorOf(layout), sheet);

export const LONGEST_TITLE = 31;

/** "Report", or else "Report (2)"; with a remark, "Report (old)", or else "Report (old 2)". */
export function freeTitle(outline: Outline, wanted: string, remark = ""): string {
  for (let number = 1; ; number++) {
    const note = joined(" ", remark, number > 1 && String(number));
    const ending = note && ` (${note})`;
    const title = wanted.slice(0, LONGEST_TITLE - ending.length).trimEnd() + ending;
    if (!sheetTitled(outline, title)) return title;
  }
}
