// A sheet described as data. Sizes are in pixels; addresses say where things are first put, and names find them later.

import type { Span } from "../games/spans";
import type { Cell } from "../games/text";

export type TextStyle = "title" | "lead" | "heading" | "label" | "small";

export interface Text {
  /** One cell, or several, which are then merged. */
  readonly at: string;
  readonly text: string;
  readonly style: TextStyle;
}

export interface Input {
  readonly name: string;
  /** One cell with its label to the left, or a column of cells with its label above. */
  readonly at: string;
  readonly label: string;
  readonly initial: Cell;
  readonly accepts: Span | readonly string[] | "text";
  /** Excel shows this while the cell is selected. */
  readonly help?: string;
  /** A formula that is true while the input has no effect. */
  readonly greyWhen?: string;
}

/** A cell that Hunch writes: a wide message, or a figure with its label to the left. */
export interface Field {
  readonly name: string;
  readonly at: string;
  readonly label?: string;
  readonly initial?: Cell;
}

export interface Column {
  readonly header: string;
  readonly align?: "Center" | "Right";
  readonly numberFormat?: string;
  /** A long number or a date cannot wrap, so where it is short of room it shrinks rather than turn into ####. */
  readonly shrinks?: boolean;
  /** Responses get their colour and symbol. */
  readonly isResponse?: boolean;
  readonly hasBars?: boolean;
  /** A name for this column's header alone, so that it can be written without knowing where it has moved to. */
  readonly name?: string;
}

/** The name covers the header row, and the rows follow beneath. */
export interface Table {
  readonly name: string;
  /** The header's first cell. */
  readonly at: string;
  readonly columns: readonly Column[];
  /** Set when something else lies beneath the table. */
  readonly fixedRows?: number;
}

export interface Layout {
  /** Part of a hidden name in saved workbooks, so it never changes. */
  readonly key: string;
  readonly name: string;
  readonly widths: readonly number[];
  /** The heights of the first rows; the rest have the usual one. */
  readonly heights?: readonly number[];
  /** A list is one table of lasting data, which a repair keeps. Anything else is a board, which is drawn again. */
  readonly isList?: boolean;
  readonly isHidden?: boolean;
  /** Made only when it is first needed. */
  readonly isOptional?: boolean;
  readonly texts?: readonly Text[];
  readonly inputs?: readonly Input[];
  readonly button?: { readonly name: string; readonly at: string };
  readonly fields?: readonly Field[];
  readonly tables: readonly Table[];
}

export const BUTTON_LABEL = "Start Game";

export const ROW_HEIGHT = 26;

/** How many rows have that height from the start. Later ones get it when they are written. */
export const BOARD_ROWS = 120;

/** A margin, the title, the rules, a gap, and then the row of the message. */
export const BOARD_HEIGHTS = [10, 42, 24, 8, 52] as const;

/** The hidden name that marks a sheet as Hunch's own, and finds it under any title. */
export const anchorOf = (layout: Layout): string => `Hunch_${layout.key}Sheet`;

/** Every name on a sheet but its anchor. */
export function namesOf({ inputs = [], button, fields = [], tables }: Layout): string[] {
  const parts = [...inputs, ...(button ? [button] : []), ...fields, ...tables, ...tables.flatMap((t) => t.columns)];
  return parts.flatMap(({ name }) => name ?? []);
}

/** Names of Hunch's own making stay out of the Name Manager. */
export const isPrivateName = (name: string): boolean => name.startsWith("Hunch_");

export const titleTexts = (title: string, lead: string): Text[] => [
  { at: "B2", text: title, style: "title" },
  { at: "B3", text: lead, style: "lead" },
];

export const buttonHint = (at: string): Text => ({
  at,
  text: "Nothing happens? Open Hunch from the Home tab.",
  style: "small",
});
