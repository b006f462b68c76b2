// All that Hunch asks of a workbook. src/excel answers it with Office.js, and the tests answer it in memory too.

import type { Area } from "../core/address";
import type { InputRule } from "../core/layout";
import type { Span } from "../core/spans";
import type { Style } from "../core/style";
import type { Cell, Rows } from "../core/text";

export interface Workbook {
  /** `onSheetShown` is told of the sheet that is in view now, and of each that comes into view later. */
  listen(onClick: (click: Click) => void, onSheetShown: (sheetId: string) => void): Promise<void>;
  /** One round trip. Excel has no transactions: if it refuses, what came earlier in the batch stays done. */
  send<T>(queue: (batch: Batch) => Later<T>): Promise<T>;
  /** Asks that Hunch be loaded whenever this workbook is opened. Excel may decline. */
  loadWithWorkbook(): void;
}

/** Asked outside any task, since Excel on the web asks the teacher first, which may take any time. */
export interface WorkbookOpener {
  /** Opens an .xlsx file as a new workbook. Hunch stays in this one. */
  openNew(file: Uint8Array): Promise<void>;
}

/** Gives the result of a queued read, once its batch has come back. */
export type Later<T> = () => T;

/** Changes and reads, which are carried out in the order in which they are queued. */
export interface Batch {
  change(change: Change): void;
  /** For each of the `lookedUp` names, it also tells whether the sheet in view has a name of its own like it. */
  outline(lookedUp: readonly string[], seesFilters: boolean): Later<Outline>;
  /** Whether a name now means one of the active sheet's own. */
  isShadowed(name: string): Later<boolean>;
  setting(key: string): Later<unknown>;
  area(at: Place): Later<Area>;
  cells(at: Place): Later<Cells>;
  /** The smallest area that holds every value in a place. */
  usedArea(at: Place): Later<Area | undefined>;
  usedCells(at: Place | "selection", how?: "with formulas" | "as shown"): Later<Cells | undefined>;
  countIf(at: Place, text: string): Later<number>;
  randBetween(span: Span): Later<number>;
}

/** Cells on a sheet, which is given by its id or its title; or those of a name, or counted from its first cell. */
export type Place =
  | { readonly sheet: string; readonly area: Area }
  | { readonly name: string; readonly rows?: Run | "all"; readonly columns?: Run };

type Run = readonly [first: number, count: number];

export interface Cells extends Area {
  readonly values: Rows;
  /** A cell with no formula has its value here too. */
  readonly formulas?: Rows;
}

export interface Sheet {
  readonly id: string;
  readonly title: string;
  readonly isVisible: boolean;
  readonly isProtected: boolean;
  /** Those that hide any rows. */
  readonly filters: readonly Filter[];
}

/** The sheet's own, or that of a table which the user has made on it, by the table's id. */
interface Filter {
  readonly table?: string;
}

/** The workbook's sheets and names, without their cells. */
export interface Outline {
  readonly sheets: readonly Sheet[];
  /** Each name's formula, by the name in lower case. */
  readonly formulas: Readonly<Partial<Record<string, string>>>;
  /** The looked-up names that now mean one of the active sheet's own, as they may on a copy (office-js issue 2875). */
  readonly shadowed: readonly string[];
  readonly isReadOnly: boolean;
  readonly isStructureProtected: boolean;
}

type Grid<T> = readonly (readonly T[])[];

export type Change =
  | { readonly kind: "setting"; readonly key: string; readonly text: string }
  /** Changes nothing, but stops the batch unless the name is on that sheet. */
  | { readonly kind: "expect"; readonly name: string; readonly sheet: string }
  // Cells. Text stays text, whatever it looks like, and a null leaves its cell alone.
  | { readonly kind: "values"; readonly at: Place; readonly rows: Grid<Cell | null> }
  | { readonly kind: "formulas"; readonly at: Place; readonly rows: Grid<string | null> }
  | { readonly kind: "number formats"; readonly at: Place; readonly rows: Grid<string | null> }
  | { readonly kind: "styles"; readonly at: Place; readonly rows: Grid<Style | null> }
  | { readonly kind: "clear"; readonly at: Place; readonly what: "contents" | "contents and formats" | "rules" }
  | { readonly kind: "merge" | "insert rows"; readonly at: Place }
  /** In pixels. Without any, Excel fits the rows. */
  | { readonly kind: "height"; readonly at: Place; readonly pixels?: number; readonly isForUsedRows?: boolean }
  | { readonly kind: "column"; readonly at: Place; readonly pixels: number; readonly style?: Style }
  // Names.
  | { readonly kind: "add name"; readonly name: string; readonly to: Place | number; readonly isHidden: boolean }
  | { readonly kind: "delete name"; readonly name: string }
  // Sheets.
  | { readonly kind: "add sheet"; readonly sheet: string }
  | { readonly kind: "delete sheet"; readonly sheet: string }
  | ({ readonly kind: "clear filter"; readonly sheet: string } & Filter)
  | { readonly kind: "title"; readonly sheet: string; readonly title: string }
  | { readonly kind: "position"; readonly sheet: string; readonly position: number }
  | { readonly kind: "visibility"; readonly sheet: string; readonly isVisible: boolean }
  /** Brings into view the sheet of a place. */
  | { readonly kind: "activate"; readonly at: Place }
  | Decoration;

/** What makes a sheet pleasant, but is not needed to play on it. */
export type Decoration =
  | { readonly kind: "board view"; readonly sheet: string; readonly tabColour?: string }
  | { readonly kind: "list view"; readonly sheet: string }
  /** A plain sheet whose first rows, and first column, stay in view. */
  | { readonly kind: "table view"; readonly sheet: string; readonly rows: number; readonly tabColour: string }
  | { readonly kind: "validation"; readonly at: Place; readonly rule: InputRule; readonly warning: string }
  | { readonly kind: "highlight"; readonly at: Place; readonly formula: string; readonly style: Style }
  /** Fills numbers by their size, and leaves blanks and text alone. */
  | { readonly kind: "colour scale"; readonly at: Place; readonly stops: readonly [Stop, Stop, Stop] };

export interface Stop {
  readonly percent: number;
  readonly fill: string;
}

export interface Click {
  readonly sheetId: string;
  readonly area: Area;
  /** False for a mere change of selection. */
  readonly isByPointer: boolean;
}

/** Excel said no. Any other error is a bug of Hunch's. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly debugInfo?: unknown,
  ) {
    super(code);
  }
}

export const isEditing = (error: unknown): boolean =>
  error instanceof Refusal && error.code === "InvalidOperationInCellEditMode";

/** Passes over a refusal, unless it is for edit mode, in which nothing else would work either. */
export function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal) || isEditing(error)) throw error;
  return undefined;
}
