// How a cell looks, and the colour and symbol of each kind of response. The sheets keep the workbook's own font.

import type { Cell } from "./text";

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

export const COLOURS = {
  accent: "#4F3CC9",
  onAccent: "#FFFFFF",
  tint: "#EFEDFC",
  bar: "#B9B0F0",
  ink: "#242424",
  quiet: "#616161",
  input: "#FFFDF0",
  inputEdge: "#ABA6C4",
  greyed: "#F0F0F0",
  greyedInk: "#9E9E9E",
} as const;

export const TONES = {
  right: { symbol: "✓", colour: "#0E700E" },
  high: { symbol: "▲", colour: "#B4450A" },
  low: { symbol: "▼", colour: "#0F5FAE" },
  hot: { symbol: "●", colour: "#C50F1F" },
  warm: { symbol: "◐", colour: "#946000" },
  cold: { symbol: "○", colour: "#0F6A94" },
  miss: { symbol: "✗", colour: COLOURS.ink },
  plain: { symbol: "", colour: COLOURS.ink },
} as const;

export type Tone = keyof typeof TONES;

export interface Response {
  readonly text: string;
  readonly tone: Tone;
}

/** The symbol is part of the cell's format, so its value stays plain for whoever grades it. */
export function responseCell({ text, tone }: Response): StyledCell {
  const { symbol, colour } = TONES[tone];
  const style = { colour, isBold: colour !== COLOURS.ink };
  return { value: text, style, numberFormat: symbol ? `0;-0;0;"${symbol} "@` : "General" };
}
