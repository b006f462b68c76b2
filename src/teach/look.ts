// The look that a class's sheet and the Marks sheet share.

import { listOf } from "../core/lists";
import { COLOURS, RULED, TEACHING_PALETTE, type Style, type StyledCell } from "../core/style";
import type { Cell } from "../core/text";

const { main, tint } = TEACHING_PALETTE;

/** From a poor mark to a good one. */
export const FILLS = ["#F6C9CC", "#FCEBBE", "#DCEECD", "#A8DBB1"] as const;

export const LEFT: Style = { align: "Left", isIndented: true };
export const BANNER: Style = { ...LEFT, fill: main, colour: COLOURS.paper, size: 20, isBold: true };
export const QUIET: Style = { size: 10, colour: COLOURS.quiet };
export const CENTRED: Style = { ...RULED, size: 10, align: "Center", fit: "shrink" };
export const TEXT: Style = { ...RULED, ...LEFT, size: 10, fit: "wrap" };
export const BAND: Style = { ...CENTRED, isBold: true, fill: tint };
export const HEADER: Style = {
  size: 10,
  isBold: true,
  colour: main,
  align: "Center",
  fit: "wrap",
  borders: { bottom: { colour: main } },
};

export const PERCENT = "0%";
export const DAY = "d mmm";

export const cell = (value: Cell, style?: Style, numberFormat?: string): StyledCell => ({ value, style, numberFormat });

export const banner = (title: string, width: number): StyledCell[] =>
  listOf(width, (column) => cell(column === 0 ? title : "", BANNER));

/** The line beneath a banner, in two parts, since the edge of the frozen column runs between them. */
export const about = (first: string, second: string): StyledCell[] =>
  [first, second].map((text) => cell(text, { ...QUIET, ...LEFT }));

/** In pixels, for names of up to so many characters. */
export const nameWidthFor = (length: number): number => Math.min(320, Math.max(190, 8 * length + 20));
