// What a game must provide to be shown on its sheet.

import type { Cell } from "../games/text";
import type { LogRow } from "../records/log";
import type { Layout } from "./layout";

export type Rows = readonly (readonly Cell[])[];

/** What named cells and tables should hold. */
export interface Paint {
  readonly cells: Readonly<Record<string, Cell>>;
  readonly tables: Readonly<Record<string, Rows>>;
}

/** Rows to tick in a list that others also write to. */
export interface Marks {
  readonly table: string;
  readonly column: string;
  /** The ticks of earlier games are cleared first. */
  readonly afresh: boolean;
  /** Where each row was when the game began, and its first cell, by which it can be found again. */
  readonly rows: readonly { readonly at: number; readonly key: string }[];
}

export interface Board<State> {
  readonly layout: Layout & Required<Pick<Layout, "button">>;
  /** Other sheets that only this game writes to. */
  readonly otherSheets: readonly Layout[];
  readonly messageName: string;
  message(state: State): string;
  paint(state: State): Paint;
  /** What a start wipes. */
  readonly blank: Paint;
  marks?(state: State): Marks;
  /** The lasting scores, from this game's rows in the log. */
  tally?(rows: readonly LogRow[]): Paint;
}

export const READY_MESSAGE = "Ready when you are. Click Start Game.";

export const mergePaints = (paints: readonly Paint[]): Paint => ({
  cells: Object.fromEntries(paints.flatMap(({ cells }) => Object.entries(cells))),
  tables: Object.fromEntries(paints.flatMap(({ tables }) => Object.entries(tables))),
});
