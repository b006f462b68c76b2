// What the designs of the sheets are put together from.

import { areaOf, cellAddress } from "./address";
import { MESSAGE_FONT, type Block, type InputRule, type Layout } from "./layout";
import type { Choices } from "./settings";
import { COLOURS, type Style } from "./style";
import { BUTTON_LABEL, READY_MESSAGE } from "./wording";

const edge = { colour: COLOURS.inputEdge };

export const STYLES = {
  title: { size: 22, colour: COLOURS.accent, isBold: true },
  lead: { colour: COLOURS.quiet },
  heading: { size: 9, colour: COLOURS.accent, isBold: true, isLow: true, fit: "shrink" },
  label: { colour: COLOURS.ink, fit: "shrink" },
  small: { size: 9, colour: COLOURS.quiet, fit: "shrink" },
  figure: { size: 12, colour: COLOURS.accent, isBold: true, align: "Center", fit: "shrink" },
  header: { size: 10, colour: COLOURS.accent, isBold: true, fill: COLOURS.tint, fit: "shrink" },
  input: { fill: COLOURS.input, fit: "shrink", borders: { top: edge, bottom: edge, left: edge, right: edge } },
  button: { size: 16, colour: COLOURS.onAccent, isBold: true, fill: COLOURS.accent, align: "Center", fit: "shrink" },
} satisfies Record<string, Style>;

export const titleBlocks = (title: string, lead: string): Block[] => [
  { at: "B2", text: title, style: STYLES.title },
  { at: "B3", text: lead, style: STYLES.lead },
];

export const dropDown = (label: string, choices: Choices, help: string): InputRule => {
  const accepts = Object.values(choices);
  return { label, initial: accepts[0] ?? "", accepts, help };
};

function labelBlock(at: string, text: string | undefined): Block {
  const { row, column, height } = areaOf(at);
  return height > 1
    ? { at: cellAddress(row - 1, column), text, style: STYLES.heading }
    : { at: cellAddress(row, column - 1), text, style: STYLES.label };
}

export const inputBlocks = ({ inputs = [] }: Layout, rules: Record<string, InputRule>): Block[] =>
  inputs.flatMap(({ name, at, isText }) => [
    labelBlock(at, rules[name]?.label),
    { at, style: { ...STYLES.input, align: isText ? "Left" : "Center" } },
  ]);

export const figureBlocks = (at: string, label: string): Block[] => [
  labelBlock(at, label),
  { at, style: STYLES.figure },
];

export const boardBlocks = (button: string, hint: string, message: string): Block[] => [
  { at: "B5", text: "SETTINGS", style: STYLES.heading },
  { at: button, text: BUTTON_LABEL, style: STYLES.button, isMerged: true },
  { at: hint, text: "Nothing happens? Open Hunch from the Home tab.", style: STYLES.small, isMerged: true },
  { at: message, text: READY_MESSAGE, style: MESSAGE_FONT, isMerged: true },
];
