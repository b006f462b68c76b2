// What state Hunch's sheets are in, as far as that can be told without relying on any name being there.

import type { Area } from "../core/address";
import type { Layout } from "../core/layout";
import {
  anchorOf,
  areaUnder,
  isBroken,
  isDefined,
  isPrivateName,
  isSound,
  MAKING_MARKS,
  namesOf,
  ownSheet,
  sheetTitled,
  sheetUnder,
  versionOf,
} from "./names";
import type { Batch, Later, Outline, Sheet } from "./port";
import { fromCells } from "../core/codedCells";
import { codedPlace } from "./coded";

export const SAVE_KEY = "hunch.game";

/** Holds the inputs while their boards are blank, in case the building is cut short. Afterwards it holds "{}". */
export const KEPT_KEY = "hunch.repair";

/** A sheet or a name; or some cells or a column, on the sheet of that name. */
export interface Thing {
  readonly is: "sheet" | "name" | "cells" | "column";
  readonly name: string;
}

/** Why the workbook cannot be used just now. */
export type Fault =
  | { readonly kind: "structure" | "read-only" | "no boards" }
  | { readonly kind: "outdated"; readonly layouts: readonly Layout[] }
  | { readonly kind: "protected" | "filtered"; readonly sheet: string }
  | { readonly kind: "shadowed"; readonly name: string }
  | { readonly kind: "damaged" | "conflict"; readonly things: readonly Thing[] };

export class FaultError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

export interface Survey extends Outline {
  /** The saved game, unchecked. */
  readonly save?: string;
  /** Hunch's own sheets, by their layout's key. */
  readonly own: Readonly<Partial<Record<string, Sheet & { readonly button?: Area }>>>;
  /** What must be built before it is used: sheets never made, and those of an older version. */
  readonly outdated: readonly Layout[];
  readonly isHalfBuilt: boolean;
  readonly seesFilters: boolean;
  readonly fault?: Fault;
}

export function queueSave(batch: Batch, isHandOut?: boolean): Later<string | undefined> {
  const cells = isHandOut && batch.cells(codedPlace("save"));
  if (cells) return () => fromCells(cells().values);
  const setting = batch.setting(SAVE_KEY);
  return () => {
    const stored = setting();
    return typeof stored === "string" ? stored : JSON.stringify(stored);
  };
}

/** Which sheets to survey. A hand-out has only some, and keeps its save in cells. */
interface Scope {
  readonly layouts: readonly Layout[];
  readonly isHandOut?: boolean;
}

export function queueSurvey(batch: Batch, { layouts, isHandOut }: Scope, seesFilters: boolean): Later<Survey> {
  const outline = batch.outline(
    layouts.flatMap((layout) => [...namesOf(layout), anchorOf(layout)]),
    seesFilters,
  );
  const save = queueSave(batch, isHandOut);
  const kept = batch.setting(KEPT_KEY);
  return () => {
    const survey = surveyOf(outline(), layouts);
    const isHalfBuilt = (kept() ?? "{}") !== "{}" || leftoverIn(survey) !== undefined;
    return { ...survey, save: save(), isHalfBuilt, seesFilters };
  };
}

/** The sheet that was left by marking that was cut short, if it can be deleted. */
export const leftoverIn = (outline: Outline): Sheet | undefined =>
  outline.isStructureProtected ? undefined : sheetTitled(outline, MAKING_MARKS);

function surveyOf(outline: Outline, layouts: readonly Layout[]): Omit<Survey, "seesFilters" | "isHalfBuilt"> {
  const wasMade = (layout: Layout) =>
    ownSheet(outline, layout) !== undefined || (!layout.isOptional && isDefined(outline, anchorOf(layout)));
  const isOlder = (layout: Layout) =>
    ownSheet(outline, layout) && versionOf(outline, layout) < (layout.version ?? layout.listVersion ?? 0);
  const outdated = layouts.filter((layout) => !wasMade(layout) || isOlder(layout));

  const inUse = layouts.filter((layout) => !layout.isOptional || wasMade(layout));
  const taken = conflicts(outline, inUse, layouts);
  const lost = layouts.flatMap((layout) => (outdated.includes(layout) ? [] : lostFrom(outline, layout)));
  let fault: Fault | undefined;
  if (!layouts.some(wasMade)) fault = { kind: "no boards" };
  else if (taken.length > 0) fault = { kind: "conflict", things: taken };
  else if (lost.length > 0) fault = { kind: "damaged", things: lost };

  const own = layouts.flatMap((layout) => {
    const sheet = ownSheet(outline, layout);
    const button = layout.button && areaUnder(outline, layout, layout.button.name);
    return sheet ? [[layout.key, { ...sheet, button }] as const] : [];
  });
  return { ...outline, own: Object.fromEntries(own), outdated, fault };
}

/** The user's own sheets and names that stand where the `wanted` layouts need to. */
export function conflicts(outline: Outline, wanted: readonly Layout[], all: readonly Layout[]): Thing[] {
  const ours = all.flatMap((layout) => ownSheet(outline, layout) ?? []);
  return wanted.flatMap((layout): Thing[] => {
    const wasMade = isDefined(outline, anchorOf(layout));
    const isTheirs = (name: string) => {
      const sheet = sheetUnder(outline, name);
      // A broken name that points nowhere is ours only if we ever made it.
      return sheet ? !ours.includes(sheet) : isDefined(outline, name) && !(wasMade && isBroken(outline, name));
    };
    const namesake = !sheetUnder(outline, anchorOf(layout)) && sheetTitled(outline, layout.title);
    return [
      ...(namesake ? [{ is: "sheet", name: namesake.title } as const] : []),
      ...namesOf(layout)
        .filter(isTheirs)
        .map((name) => ({ is: "name", name }) as const),
    ];
  });
}

function lostFrom(outline: Outline, layout: Layout): Thing[] {
  const sheet = ownSheet(outline, layout);
  if (!sheet) return [{ is: "sheet", name: layout.title }];
  const lost = [anchorOf(layout), ...namesOf(layout)].filter((name) => !isSound(outline, layout, name));
  const published = lost.filter((name) => !isPrivateName(name));
  if (published.length > 0) return published.map((name) => ({ is: "name", name }));
  return lost.length > 0 ? [{ is: "cells", name: sheet.title }] : [];
}

/** The fault, if any of these sheets is protected. */
export function protectionFault({ own }: Survey, layouts: readonly Layout[]): Fault | undefined {
  const sheet = layouts.map(({ key }) => own[key]).find((found) => found?.isProtected);
  return sheet && { kind: "protected", sheet: sheet.title };
}

/** The fault, if any of these sheets must be built before it is used. */
export function outdatedFault({ outdated }: Survey, needed: readonly Layout[]): Fault | undefined {
  const layouts = outdated.filter((layout) => needed.includes(layout));
  return layouts.length > 0 ? { kind: "outdated", layouts } : undefined;
}

export function throwIf(fault: Fault | undefined): void {
  if (fault) throw new FaultError(fault);
}
