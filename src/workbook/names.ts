// Tells Hunch's own sheets and names from the user's, by the workbook's outline alone.

import { areaOf, parseArea, type Area } from "../core/address";
import { anchorOf, type Input, type Layout } from "../core/layout";
import type { Change, Outline, Sheet } from "./port";

export { anchorOf };

/** Holds the version of a board's layout. It is the last thing that building adds, and the first that it takes away. */
export const versionNameOf = ({ key }: Layout): string => `Hunch_${key}Layout`;

/** A column of inputs is found beneath its heading, since a row inserted above its first cell is outside its name. */
export const headingNameOf = ({ name, at }: Input): string | undefined =>
  areaOf(at).height > 1 ? `Hunch_${name}Heading` : undefined;

/** A sheet has this title from its making until it has its anchor, so that a half-made one is known to be ours. */
export const makingTitle = (key: string): string => `Hunch is making ${key}`;

export const MAKING_MARKS = makingTitle("Marks");

/** Such names stay out of the Name Manager. */
export const isPrivateName = (name: string): boolean => /^hunch_/i.test(name);

/** The area of every name on a newly built sheet, its anchor aside. */
export function namedAreasOf({ inputs = [], button, fields = [], tables }: Layout): Map<string, Area> {
  const areas = new Map<string, Area>();
  for (const input of inputs) {
    const [area, heading] = [areaOf(input.at), headingNameOf(input)];
    areas.set(input.name, area);
    if (heading) areas.set(heading, { ...area, row: area.row - 1, height: 1 });
  }
  if (button) areas.set(button.name, areaOf(button.at));
  for (const { name, at } of fields) areas.set(name, { ...areaOf(at), height: 1, width: 1 });
  for (const { name, at, columns } of tables) areas.set(name, { ...areaOf(at), width: columns.length });
  return areas;
}

const namesByLayout = new WeakMap<Layout, readonly string[]>();

/** Worked out once, since every write looks through them. */
export function namesOf(layout: Layout): readonly string[] {
  const names = namesByLayout.get(layout) ?? [...namedAreasOf(layout).keys()];
  namesByLayout.set(layout, names);
  return names;
}

const formulaOf = ({ formulas }: Outline, name: string) => formulas[name.toLowerCase()];

export const isDefined = (outline: Outline, name: string): boolean => formulaOf(outline, name) !== undefined;

/** Desktop Excel gives a name's formula in the user's language, so #REF! may be #BEZUG! or #¡REF! (office-js issue 2834). */
export const isBroken = (outline: Outline, name: string): boolean =>
  /#[^\s!]+!/.test(formulaOf(outline, name)?.replace(/'[^']*'/g, "") ?? "");

export const sheetTitled = ({ sheets }: Outline, title: string | undefined): Sheet | undefined =>
  sheets.find((sheet) => sheet.title.toLowerCase() === title?.toLowerCase());

export function sheetUnder(outline: Outline, name: string): Sheet | undefined {
  const [, inQuotes, plain] = /^=?(?:'((?:[^']|'')+)'|([^'!(#]+))!/.exec(formulaOf(outline, name) ?? "") ?? [];
  return sheetTitled(outline, inQuotes?.replace(/''/g, "'") ?? plain);
}

export const ownSheet = (outline: Outline, layout: Layout): Sheet | undefined =>
  sheetUnder(outline, anchorOf(layout)) ?? sheetTitled(outline, makingTitle(layout.key));

/** The private names on a layout's sheet that an earlier version of the layout had, and this one has not. */
export function formerNamesOf(outline: Outline, layout: Layout): string[] {
  const sheet = ownSheet(outline, layout);
  const current = [anchorOf(layout), ...namesOf(layout)].map((name) => name.toLowerCase());
  return Object.keys(outline.formulas).filter(
    (name) => sheet && isPrivateName(name) && !current.includes(name) && sheetUnder(outline, name) === sheet,
  );
}

/** Whether a name points to cells on the sheet where it belongs. */
export function isSound(outline: Outline, layout: Layout, name: string): boolean {
  const sheet = sheetUnder(outline, name);
  return sheet !== undefined && sheet === ownSheet(outline, layout) && !isBroken(outline, name);
}

export const areaUnder = (outline: Outline, layout: Layout, name: string): Area | undefined =>
  isSound(outline, layout, name) ? parseArea(formulaOf(outline, name)?.replace(/^=/, "") ?? "") : undefined;

/** Version 1 had no name for it, and nor has a board whose building was cut short. */
export const versionOf = (outline: Outline, layout: Layout): number =>
  Number(formulaOf(outline, versionNameOf(layout))?.replace(/^=/, "")) || 1;

export const deleteNames = (outline: Outline, names: readonly string[]): Change[] =>
  [...new Set(names.map((name) => name.toLowerCase()))]
    .filter((name) => isDefined(outline, name))
    .map((name) => ({ kind: "delete name", name }));

export const ASIDE = / \(old( \d+)?\)$/;

/** Whether this is the title of a board that was set aside, beside the one that took its place. */
export const isSetAside = (title: string, outline: Outline): boolean => {
  const original = ASIDE.test(title) ? sheetTitled(outline, title.replace(ASIDE, "")) : undefined;
  return Object.keys(outline.formulas).some(
    (name) => original && isPrivateName(name) && sheetUnder(outline, name) === original,
  );
};
