// What the designs of the sheets are put together from.

import { addressOf, areaOf } from "./address";
import type { BoardLayout } from "./game";
import type { Block, InputRule, Layout } from "./layout";
import type { Choices } from "./settings";
import { COLOURS, GROUPED, HOUSE_PALETTE, messageCell, withSymbol, type Style } from "./style";
import { BUTTON_LABEL, READY_MESSAGE } from "./wording";

const edge = { colour: COLOURS.inputEdge };

const INPUT: Style = {
  fill: COLOURS.input,
  fit: "shrink",
  borders: { top: edge, bottom: edge, left: edge, right: edge },
};
const LABEL: Style = { size: 9, colour: COLOURS.quiet, isBold: true, isLow: true, fit: "shrink" };

export const NOTE: Style = { size: 10, colour: COLOURS.quiet };

/** Excel shows a drop-down's arrow only while its cell is selected. */
const WITH_ARROW = '0;-0;0;@" ▾"';

const BUTTON_HINT = "Nothing happens? Open Hunch from the Home tab.";

/** What every board of the first layout said. */
export const FORMER_TEXTS = ["SETTINGS"];

export const headerStyle = ({ palette = HOUSE_PALETTE }: Layout): Style => ({
  size: 10,
  colour: palette.main,
  isBold: true,
  fit: "shrink",
  borders: { bottom: { colour: palette.main } },
});

export const dropDown = (label: string, choices: Choices, help: string): InputRule => {
  const accepts = Object.values(choices);
  return { label, initial: accepts[0] ?? "", accepts, help };
};

/** The title on the sheet's colour, and a line of the rules in each of the rows from `firstRow` on. */
export const bannerBlocks = (
  { title, widths, palette = HOUSE_PALETTE }: Layout,
  lines: string[],
  firstRow = 2,
): Block[] => [
  { at: addressOf({ row: 0, column: 0, height: 1, width: widths.length }), style: { fill: palette.main } },
  { at: "B1", text: title, style: { size: 20, isBold: true, colour: COLOURS.paper, fill: palette.main } },
  ...lines.map((text, index) => ({ at: `B${firstRow + index}`, text, style: NOTE })),
];

const above = (at: string, width = 1): string =>
  addressOf({ ...areaOf(at), row: areaOf(at).row - 1, height: 1, width });

/** Each input's box, beneath its label. */
export const inputBlocks = ({ inputs = [] }: Layout, rules: Record<string, InputRule>): Block[] =>
  inputs.flatMap(({ name, at, isText }) => {
    const { label, accepts, width = 1 } = rules[name] ?? {};
    const numberFormat = accepts && ("low" in accepts ? GROUPED : WITH_ARROW);
    const style: Style = { ...INPUT, size: Array.isArray(accepts) ? 10 : 11, align: isText ? "Left" : "Center" };
    return [
      { at: above(at, width), text: label, style: LABEL, isMerged: width > 1 },
      { at: addressOf({ ...areaOf(at), width }), style, numberFormat, isMerged: width > 1 },
    ];
  });

/** A figure that Hunch keeps up to date, beneath its label. */
export function tileBlocks(
  { palette, fields = [] }: BoardLayout,
  name: string,
  label: string,
  numberFormat?: string,
): Block[] {
  const at = fields.find((field) => field.name === name)?.at ?? "";
  const tile: Style = {
    fill: palette.tint,
    align: "Center",
    borders: { left: { colour: COLOURS.paper, isThick: true } },
  };
  return [
    { at: above(at), text: label, style: { ...LABEL, ...tile } },
    { at, numberFormat, style: { ...tile, size: 14, isBold: true, colour: palette.main, fit: "shrink" } },
  ];
}

/** The button, the line beneath it, and the message. */
export function boardBlocks(
  { button, messageName, fields = [], palette }: BoardLayout,
  hint: string,
  align?: Style["align"],
): Block[] {
  const face: Style = {
    size: 14,
    isBold: true,
    colour: COLOURS.paper,
    fill: palette.main,
    align: "Center",
    fit: "shrink",
  };
  const borders = { bottom: { colour: palette.dark, isThick: true } };
  const { style = {} } = messageCell({ text: "", tone: "plain" }, palette);
  return [
    { at: button.at, text: BUTTON_LABEL, numberFormat: withSymbol("►"), style: { ...face, borders }, isMerged: true },
    { at: hint, text: BUTTON_HINT, style: { ...NOTE, size: 8, align, fit: "shrink" }, isMerged: true },
    { at: fields.find(({ name }) => name === messageName)?.at ?? "", text: READY_MESSAGE, style, isMerged: true },
  ];
}
