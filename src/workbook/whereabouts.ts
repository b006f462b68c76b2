// Remembers where Hunch's sheets and columns were last seen, so that a write needs no read before it.

import type { Layout, Named, Table } from "../core/layout";
import { anchorOf, namesOf } from "./names";
import type { Survey } from "./survey";

export interface Whereabouts {
  readonly allLayouts: readonly Layout[];
  /** Those that this workbook has. Only a hand-out has fewer than all. */
  layouts: readonly Layout[];
  isHandOut?: boolean;
  /** The latest survey that can be trusted. */
  latest?: Survey;
  /** The places of each table's columns, by the table's name. */
  readonly columns: Map<string, readonly number[]>;
  /** Where rows were written just after their columns had moved. The next clearing takes in those places too. */
  readonly strayColumns: Map<string, readonly number[]>;
  /** How many rows of output each table of a board has, by the table's name. Only those are ever cleared. */
  readonly outputLengths: Map<string, number>;
}

/** Keeps a survey and gives it back. One with shadowed names is not kept, since it may describe a copy of a sheet. */
export function remember<T extends Survey>(known: Whereabouts, survey: T): T {
  if (survey.shadowed.length === 0) known.latest = survey;
  return survey;
}

/** The layout of the sheet that a name belongs on. */
export function layoutOf(known: Whereabouts, name: string): Layout {
  const layout = known.allLayouts.find((found) => anchorOf(found) === name || namesOf(found).includes(name));
  if (!layout) throw new RangeError(`No layout has ${name}.`);
  return layout;
}

/** Whether a name belongs on a sheet that this workbook has. */
export const hasSheetFor = (known: Whereabouts, name: string): boolean => known.layouts.includes(layoutOf(known, name));

export function findNamed<T extends Named>(things: readonly T[], name: string): T {
  const found = things.find((thing) => thing.name === name);
  if (!found) throw new RangeError(`${name} cannot be written in that way.`);
  return found;
}

export const tableNamed = (known: Whereabouts, name: string): Table => findNamed(layoutOf(known, name).tables, name);

/** Where a table's columns were last seen. Until then, they are taken to be in order. */
export const placesIn = (known: Whereabouts, { name, columns }: Table): readonly number[] =>
  known.columns.get(name) ?? [...columns.keys()];
