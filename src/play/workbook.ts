// All that the play loop asks of a workbook. src/workbook answers it with Excel.

import type { Area } from "../boards/address";
import type { Paint, Rows } from "../boards/board";
import type { Layout } from "../boards/layout";
import type { Inputs } from "../games/settings";
import type { Span } from "../games/spans";
import type { Cell } from "../games/text";

/** Why the workbook cannot be used just now. */
export type Fault =
  | { readonly kind: "editing" | "structure" | "read-only" | "hung" | "no boards" | "outdated" }
  | { readonly kind: "protected" | "filtered"; readonly sheet: string }
  | { readonly kind: "shadowed"; readonly name: string }
  | { readonly kind: "damaged" | "conflict"; readonly parts: readonly string[] }
  | { readonly kind: "unknown"; readonly code: string };

export class WorkbookError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

export interface Sheet {
  readonly id: string;
  readonly name: string;
  readonly isVisible: boolean;
  readonly isProtected: boolean;
  readonly isFiltered: boolean;
  readonly button?: Area;
}

/** The state of the workbook, as far as it can be told without relying on any name. */
export interface Survey {
  /** The saved game, unchecked. */
  readonly saved: unknown;
  readonly isReadOnly: boolean;
  /** Hunch's own sheets, by their layout's key. */
  readonly sheets: Readonly<Partial<Record<string, Sheet>>>;
  readonly problem?: Fault;
}

export interface ReadRequest {
  /** A board whose inputs to read, besides the player's name. */
  readonly board?: Layout;
  /** A table to read in full. */
  readonly table?: string;
  /** A game to look for in the log. */
  readonly gameId?: string;
  /** Filters and the like may then be cleared out of the way. Any other read changes nothing. */
  readonly isBeforeWriting?: boolean;
}

export interface Contents {
  readonly inputs: Inputs;
  /** The requested table's rows, down to the last one in use. */
  readonly rows: Rows;
  /** The number that Excel shows beside the first of them. */
  readonly firstRow: number;
  readonly logLength: number;
  readonly hasGame: boolean;
}

/** The contents are missing when there is a problem. */
export type Snapshot = Survey & Partial<Contents>;

export interface BuildRequest {
  readonly layouts: readonly Layout[];
  /** What a new list starts with, by its table's name. */
  readonly firstRows?: Paint["tables"];
  /** Boards that seem whole are drawn again too. */
  readonly isRepair?: boolean;
  /** Optional sheets are made too. Otherwise they are only mended. */
  readonly makesOptional?: boolean;
}

export interface Built extends Survey {
  readonly made: readonly Layout[];
}

/** Every change can safely be made twice, since a failed batch may have been applied in part or in full. */
export type Change =
  | { readonly kind: "save"; readonly text: string }
  | { readonly kind: "cell"; readonly name: string; readonly value: Cell }
  | { readonly kind: "clear"; readonly table: string }
  | { readonly kind: "rows"; readonly table: string; readonly at: number; readonly rows: Rows }
  /** Changes nothing, but tells whether the table still ends as it was left: with `lastRow`, after `length` rows. */
  | { readonly kind: "check"; readonly table: string; readonly length: number; readonly lastRow?: readonly Cell[] }
  /** Changes nothing, but tells what a row's first cell holds at this point in the batch. */
  | { readonly kind: "peek"; readonly table: string; readonly at: number }
  | { readonly kind: "visibility"; readonly sheet: Layout; readonly isVisible: boolean }
  /** Brings a sheet into view. This is a courtesy, and its failure is none. */
  | { readonly kind: "activate"; readonly sheet: Layout };

export interface Written {
  /** Whether every check held. */
  readonly wasIntact: boolean;
  readonly peeked: readonly Cell[];
}

export interface Click {
  readonly sheetId: string;
  readonly area: Area;
  /** False for a mere change of selection. */
  readonly isByPointer: boolean;
}

/** Each method costs one round trip when all is well, except `build`. Failures are WorkbookErrors. */
export interface Workbook {
  listen(onClick: (click: Click) => void): Promise<void>;
  read(request?: ReadRequest): Promise<Snapshot>;
  write(changes: readonly Change[]): Promise<Written>;
  /** Makes the changes, and draws a whole number from each span. */
  draw(spans: readonly Span[], changes: readonly Change[]): Promise<number[]>;
  /** Makes or mends these sheets, keeping their inputs and lists. */
  build(request: BuildRequest): Promise<Built>;
}

export const hasContents = (snapshot: Snapshot): snapshot is Survey & Contents => snapshot.inputs !== undefined;

/** Reads a workbook that is about to be changed, and so must be whole. */
export async function readToChange(workbook: Workbook, table?: string): Promise<Survey & Contents> {
  const snapshot = await workbook.read({ table, isBeforeWriting: true });
  if (!hasContents(snapshot)) throw new WorkbookError(snapshot.problem ?? { kind: "no boards" });
  return snapshot;
}

/** The fault, if any of these sheets is protected. */
export function protectionFault({ sheets }: Survey, layouts: readonly Layout[]): Fault | undefined {
  const sheet = layouts.map(({ key }) => sheets[key]).find((found) => found?.isProtected);
  return sheet && { kind: "protected", sheet: sheet.name };
}
