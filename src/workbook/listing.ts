// Tells Hunch's own sheets and names from the user's, and whether they are all there. No Excel calls.

import { parseArea, type Area } from "../boards/address";
import { anchorOf, isPrivateName, namesOf, type Layout } from "../boards/layout";
import { SHEETS } from "../catalog";
import type { Fault, Sheet } from "../play/workbook";

export interface Listing {
  readonly sheets: readonly Omit<Sheet, "button">[];
  /** Each name's formula, by the name in lower case. */
  readonly formulas: ReadonlyMap<string, string>;
}

/** A sheet has this title from its making until it has its anchor, so that a half-made one is known to be ours. */
export const makingTitle = (layout: Layout): string => `Hunch is making ${layout.key}`;

const formulaOf = ({ formulas }: Listing, name: string) => formulas.get(name.toLowerCase());

export const isDefined = (listing: Listing, name: string): boolean => formulaOf(listing, name) !== undefined;

const sheetTitled = ({ sheets }: Listing, title: string | undefined) =>
  sheets.find(({ name }) => name.toLowerCase() === title?.toLowerCase());

function sheetUnder(listing: Listing, name: string) {
  const [, inQuotes, plain] = /^=?(?:'((?:[^']|'')+)'|([^'!(]+))!/.exec(formulaOf(listing, name) ?? "") ?? [];
  return sheetTitled(listing, inQuotes?.replace(/''/g, "'") ?? plain);
}

const isBroken = (listing: Listing, name: string): boolean => formulaOf(listing, name)?.includes("#REF!") ?? false;

export const ownSheet = (listing: Listing, layout: Layout) =>
  sheetUnder(listing, anchorOf(layout)) ?? sheetTitled(listing, makingTitle(layout));

/** Whether a name points to cells on the sheet where it belongs. */
export function isSound(listing: Listing, layout: Layout, name: string): boolean {
  const sheet = sheetUnder(listing, name);
  return sheet !== undefined && sheet === ownSheet(listing, layout) && !isBroken(listing, name);
}

function areaUnder(listing: Listing, layout: Layout, name = ""): Area | undefined {
  return isSound(listing, layout, name) ? parseArea(formulaOf(listing, name)?.replace(/^=/, "") ?? "") : undefined;
}

/** How far to the right a board reaches, with any columns that were inserted in it. */
export function columnsTaken(listing: Listing, layout: Layout): number {
  const areas = namesOf(layout).flatMap((name) => areaUnder(listing, layout, name) ?? []);
  return Math.max(layout.widths.length, ...areas.map(({ column, width }) => column + width));
}

export function ownSheets(listing: Listing): Record<string, Sheet> {
  const entries = SHEETS.flatMap((layout) => {
    const sheet = ownSheet(listing, layout);
    return sheet ? [[layout.key, { ...sheet, button: areaUnder(listing, layout, layout.button?.name) }] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** The user's own sheets and names that stand where these layouts need to. */
export function conflicts(listing: Listing, layouts: readonly Layout[]): string[] {
  const ours = SHEETS.flatMap((layout) => ownSheet(listing, layout) ?? []);
  return layouts.flatMap((layout) => {
    const wasMade = isDefined(listing, anchorOf(layout));
    const isTheirs = (name: string) => {
      const sheet = sheetUnder(listing, name);
      // A broken name that points nowhere is ours only if we ever made it.
      return sheet ? !ours.includes(sheet) : isDefined(listing, name) && !(wasMade && isBroken(listing, name));
    };
    const titleIsTaken = !sheetUnder(listing, anchorOf(layout)) && sheetTitled(listing, layout.name);
    return [
      ...(titleIsTaken ? [`sheet “${titleIsTaken.name}”`] : []),
      ...namesOf(layout)
        .filter(isTheirs)
        .map((name) => `name “${name}”`),
    ];
  });
}

/** An optional sheet matters only while it exists. */
const layoutsInUse = (listing: Listing): Layout[] =>
  SHEETS.filter((layout) => !layout.isOptional || ownSheet(listing, layout));

export function problemIn(listing: Listing): Fault | undefined {
  const layouts = layoutsInUse(listing);
  const made = layouts.filter((layout) => isDefined(listing, anchorOf(layout)) || ownSheet(listing, layout));
  if (made.length === 0) return { kind: "no boards" };
  const taken = conflicts(listing, layouts);
  if (taken.length > 0) return { kind: "conflict", parts: taken };
  const lost = made.flatMap((layout) => lostParts(listing, layout));
  if (lost.length > 0) return { kind: "damaged", parts: lost };
  return made.length < layouts.length ? { kind: "outdated" } : undefined;
}

function lostParts(listing: Listing, layout: Layout): string[] {
  const sheet = ownSheet(listing, layout);
  if (!sheet) return [`the ${layout.name} sheet`];
  const lost = [anchorOf(layout), ...namesOf(layout)].filter((name) => !isSound(listing, layout, name));
  const known = lost.filter((name) => !isPrivateName(name)).map((name) => `the name ${name}`);
  return known.length === 0 && lost.length > 0 ? [`part of the ${sheet.name} sheet`] : known;
}
