// The colours and type of the sheets. They keep the workbook's own font.

import type { TextStyle } from "../boards/layout";
import type { Tone } from "../boards/tones";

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

export const TONE_COLOURS: Partial<Record<Tone, string>> = {
  right: "#0E700E",
  high: "#B4450A",
  low: "#0F5FAE",
  hot: "#C50F1F",
  warm: "#946000",
  cold: "#0F6A94",
};

export const MESSAGE_FONT = { size: 12, color: COLOURS.ink, bold: true };

export const TEXT_STYLES: Record<TextStyle, { size: number; color: string; bold?: boolean }> = {
  title: { size: 22, color: COLOURS.accent, bold: true },
  lead: { size: 11, color: COLOURS.quiet },
  heading: { size: 9, color: COLOURS.accent, bold: true },
  label: { size: 11, color: COLOURS.ink },
  small: { size: 9, color: COLOURS.quiet },
};
