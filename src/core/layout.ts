// A sheet described as data. Sizes are in pixels; addresses say where things are first put, and names find them later.

import type { Span } from "./spans";
import type { Palette, Style, StyledCell } from "./style";
import { fold, tidy, type Cell, type Rows } from "./text";

export interface Named {
  readonly name: string;
  readonly at: string;
}

/** One cell, or a column of them. */
export interface Input extends Named {
  /** The version of the layout that brought it. */
  readonly since?: number;
  /** The name that people know it by. A workbook may have had that already, so it is added only where it is free. */
  readonly alias?: string;
  /** It is formatted as text, so that a name typed as 007 stays as it was typed. */
  readonly isText?: boolean;
  /** It names one of the word bank's lists. */
  readonly choosesList?: boolean;
}

/** A cell that Hunch writes. */
export interface Field extends Named {
  /** Given for a message, whose first row grows with its text. */
  readonly font?: Style;
}

export interface Column {
  readonly header: string;
  /** The version of its list that brought it. */
  readonly since?: number;
  readonly style?: Style;
  readonly numberFormat?: string;
  /** It is formatted as text, and its table is read as the sheet shows it. */
  readonly isText?: boolean;
}

/**
 * Its name covers the header row, which begins at `at`, and its rows follow beneath. If its headers are all blank it has
 * no header row, and its name covers its first row.
 */
export interface Table extends Named {
  readonly columns: readonly Column[];
  /** One header at least must be as Hunch wrote it, so that a row which was sorted to the top is not taken for them. */
  readonly needsAHeader?: boolean;
  /** For all of its cells. */
  readonly style?: Style;
}

export interface Layout {
  /** Part of hidden names in saved workbooks, so it never changes. */
  readonly key: string;
  readonly title: string;
  /**
   * A sheet with an older version is built again, keeping its inputs. It must rise when a name is added. A list has
   * none: it is one table of lasting data, and is never built again.
   */
  readonly version?: number;
  /** A list with an older one gains the columns that it lacks. */
  readonly listVersion?: number;
  readonly palette?: Palette;
  readonly widths: readonly number[];
  /** The heights of the first rows; the rest have the usual one. */
  readonly heights?: readonly number[];
  readonly isHidden?: boolean;
  /** A sheet or name of the user's that is in its way stops nothing else. Such a list is made only when it is needed. */
  readonly isOptional?: boolean;
  readonly inputs?: readonly Input[];
  readonly button?: Named;
  readonly fields?: readonly Field[];
  readonly tables: readonly Table[];
  /** Sheets are seldom built, so this is fetched only when it is needed. */
  loadDesign?(): Promise<Design>;
}

/** What is written and formatted once, when a sheet is built. */
export interface Design {
  readonly blocks?: readonly Block[];
  /** What each input starts with and takes, by its name. */
  readonly inputs?: Readonly<Record<string, InputRule>>;
  /** What older versions of the layout said, and this one does not. Anything else on a sheet is its user's. */
  readonly formerTexts?: readonly string[];
  /** What a new list starts with. */
  readonly firstRows?: Rows;
}

export interface Block {
  readonly at: string;
  /** For the first cell. */
  readonly text?: string;
  readonly formula?: string;
  readonly numberFormat?: string;
  readonly style: Style;
  readonly isMerged?: boolean;
  /** A formula that is true while it should stand out. */
  readonly highlightWhen?: string;
}

export interface InputRule {
  readonly label: string;
  readonly initial: Cell | readonly Cell[];
  /** How many columns its box takes, if more than one. */
  readonly width?: number;
  /** What stood above a column of inputs in version 1, which had no name for that heading. */
  readonly formerLabel?: string;
  readonly accepts?: Span | readonly string[];
  /** What it does. Excel shows this while the cell is selected. */
  readonly help?: string;
  /** It stands to the right of the board's column, between its label and its help. */
  readonly isOption?: boolean;
  /** A formula that is true while the input has no effect. */
  readonly greyWhen?: string;
}

export type PaintedRows = readonly (readonly (Cell | StyledCell)[])[];

/** What named cells and tables should hold. */
export interface Paint {
  readonly cells: Readonly<Record<string, Cell | StyledCell>>;
  readonly tables: Readonly<Record<string, PaintedRows>>;
}

export const mergePaints = (paints: readonly Paint[]): Paint => ({
  cells: Object.fromEntries(paints.flatMap(({ cells }) => Object.entries(cells))),
  tables: Object.fromEntries(paints.flatMap(({ tables }) => Object.entries(tables))),
});

/**
 * A board's rows above its tables: the banner, how to play, labels, inputs, a line beneath the button, and three for the
 * message. Only the first of those grows, and it holds no option, so a long message stretches none.
 */
export const BOARD_HEIGHTS = [44, 26, 24, 28, 24, 2, 24, 24];

export const ROW_HEIGHT = 28;

/** How many rows of a board's output a laptop is sure to show. */
export const ROWS_IN_VIEW = 5;

/** How many rows have that height from the start. Later ones get it when they are written. */
export const BOARD_ROWS = 120;

/** The hidden name that marks a sheet as Hunch's own, and finds it under any title. */
export const anchorOf = ({ key }: Layout): string => `Hunch_${key}Sheet`;

export const isList = (layout: Layout): boolean => layout.version === undefined;

export const headersOf = ({ columns }: Table): string[] => columns.map(({ header }) => header);

/** How far beneath a table's name its rows begin. */
export const headerRows = (table: Table): number => (headersOf(table).some(Boolean) ? 1 : 0);

/** Where each of these headers lies among those found, or -1. People insert, move and retitle columns. */
export function headerPlaces(found: readonly Cell[], headers: readonly string[]): number[] {
  const titles = found.map((cell) => fold(tidy(cell)));
  return headers.map((header) => titles.indexOf(fold(header)));
}

/** Where each expected column lies among those found, or undefined if one has gone. */
export function columnPlaces(found: readonly Cell[], headers: readonly string[]): number[] | undefined {
  const places = headerPlaces(found, headers);
  if (!places.includes(-1)) return places;
  const isRetitled = found.length === headers.length && found.some((cell) => cell !== "");
  return isRetitled ? headers.map((_, place) => place) : undefined;
}

/** The same, for one of Hunch's tables. */
export function placesOfColumns(found: readonly Cell[], table: Table): number[] | undefined {
  const headers = headersOf(table);
  const hasNoHeader = headerPlaces(found, headers).every((place) => place < 0);
  return table.needsAHeader && hasNoHeader ? undefined : columnPlaces(found, headers);
}
