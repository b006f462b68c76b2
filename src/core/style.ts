// How a cell looks, and the colour and symbol of each kind of response.

import type { Cell } from "./text";

/** Excel's own default differs by version and platform, and the columns are measured for this one. */
export const FONT = "Arial";

export interface Border {
  readonly colour: string;
  readonly isThick?: boolean;
}

export interface Style {
  readonly size?: number;
  readonly isBold?: boolean;
  readonly colour?: string;
  readonly fill?: string;
  readonly align?: "Left" | "Center" | "Right";
  /** The text sits at the foot of its cell, close to what it labels. */
  readonly isLow?: boolean;
  readonly isIndented?: boolean;
  /** What text does when it is short of room. Without this it runs on. A number cannot wrap, and turns into ####. */
  readonly fit?: "wrap" | "shrink";
  readonly borders?: Readonly<Partial<Record<"top" | "bottom" | "left" | "right", Border>>>;
}

export interface StyledCell {
  readonly value: Cell;
  readonly style?: Style;
  readonly numberFormat?: string;
}

/** A game's colours. `light` stands in for `main` on a dark page. */
export type Palette = Readonly<Record<"main" | "dark" | "tint" | "light", string>>;

export type Theme = "light" | "dark" | "contrast";

export const HOUSE_PALETTE: Palette = { main: "#4F3CC9", dark: "#33258F", tint: "#EFEDFC", light: "#B3A7FF" };

export const TEACHING_PALETTE: Palette = { main: "#33415C", dark: "#222C3F", tint: "#E9EEF6", light: "#B4C4E4" };

export const COLOURS = {
  paper: "#FFFFFF",
  ink: "#242424",
  quiet: "#5C5C66",
  line: "#E0DFE8",
  input: "#FFFDF0",
  inputEdge: "#ABA6C4",
  greyed: "#F4F4F6",
  greyedInk: "#8A8A94",
  gold: "#FFF3C4",
} as const;

export const TONES = {
  right: { symbol: "✓", colour: "#0B6A0B", fill: "#DDF3DD" },
  high: { symbol: "▲", colour: "#A63F08", fill: "#FDEBDB" },
  low: { symbol: "▼", colour: "#0F5AA6", fill: "#E0EEFB" },
  hot: { symbol: "●", colour: "#B80E1D", fill: "#FDE3E1" },
  warm: { symbol: "◐", colour: "#805400", fill: "#FFF1CC" },
  cold: { symbol: "○", colour: "#0D6289", fill: "#E0F2F8" },
  miss: { symbol: "✗", colour: "#A4262C", fill: "#FBE9E9" },
  plain: { symbol: "", colour: COLOURS.ink, fill: COLOURS.greyed },
} as const;

export type Tone = keyof typeof TONES;

export interface Response {
  readonly text: string;
  readonly tone: Tone;
}

export const MESSAGE_FONT: Style = { size: 10, isBold: true, fit: "wrap", isIndented: true };

export const RULED: Style = { borders: { bottom: { colour: COLOURS.line } } };

/** Thousands are grouped, and anything smaller shows as it was typed. */
export const GROUPED = "[>=1000]#,##0;[<=-1000]-#,##0;General";

/** A symbol that is part of a cell's format, so that its value stays plain for whoever grades it. */
export const withSymbol = (symbol: string): string => (symbol ? `0;-0;0;"${symbol} "@` : "General");

export function responseCell({ text, tone }: Response, style?: Style): StyledCell {
  const { symbol, colour, fill } = TONES[tone];
  return { value: text, style: { colour, fill, isBold: true, ...style }, numberFormat: withSymbol(symbol) };
}

/** A board's message is in its game's colours until there is good or bad news. */
export function messageCell({ text, tone }: Response, { main, tint }: Palette): StyledCell {
  const { colour, fill } = tone === "plain" ? { colour: COLOURS.ink, fill: tint } : TONES[tone];
  const left = { colour: main, isThick: true };
  return { value: text, style: { ...MESSAGE_FONT, colour, fill, borders: { left } } };
}

/** Hunch measures in pixels, and Excel in points. */
export const POINTS_PER_PIXEL = 0.75;
