// What the designs of the sheets are put together from. Every board has the same rows: see BOARD_HEIGHTS.

import { addressOf, areaOf } from "./address";
import type { BoardLayout } from "./game";
import type { Block, InputRule, Layout } from "./layout";
import type { Choices } from "./settings";
import { COLOURS, GROUPED, HOUSE_PALETTE, messageCell, withSymbol, type Style } from "./style";
import { BUTTON_LABEL, READY_MESSAGE } from "./labels";

const edge = { colour: COLOURS.inputEdge };

const INPUT: Style = {
  fill: COLOURS.input,
  fit: "shrink",
  borders: { top: edge, bottom: edge, left: edge, right: edge },
};
const LABEL: Style = { size: 9, colour: COLOURS.quiet, isBold: true, isLow: true, fit: "shrink", align: "Center" };

export const NOTE: Style = { size: 10, colour: COLOURS.quiet, isIndented: true };
const SMALL_NOTE: Style = { ...NOTE, size: 9 };

/** Excel shows a drop-down's arrow only while its cell is selected. */
const WITH_ARROW = '0;-0;0;@" ▾"';

const BUTTON_HINT = "Nothing happens? Choose Open Hunch on the Home tab.";

/** What every board of an earlier layout said. */
export const FORMER_TEXTS = ["SETTINGS", "Nothing happens? Open Hunch from the Home tab."];

export const headerStyle = ({ palette = HOUSE_PALETTE }: Layout): Style => ({
  size: 9,
  colour: palette.main,
  isBold: true,
  fit: "shrink",
  borders: { bottom: { colour: palette.main } },
});

export const dropDown = (label: string, choices: Choices, help: string): InputRule => {
  const accepts = Object.values(choices);
  return { label, initial: accepts[0] ?? "", accepts, help };
};

/** White on the sheet's colour. */
const bannerStyle = ({ palette = HOUSE_PALETTE }: Layout, size: number): Style => ({
  size,
  isBold: true,
  colour: COLOURS.paper,
  fill: palette.main,
});

/** The title on the sheet's colour, and beneath it one line that says what the sheet is for. */
export const bannerBlocks = (layout: Layout, line?: string): Block[] => [
  { at: addressOf({ row: 0, column: 0, height: 1, width: layout.widths.length }), style: bannerStyle(layout, 11) },
  { at: "B1:C1", text: layout.title, style: { ...bannerStyle(layout, 16), fit: "shrink" }, isMerged: true },
  ...(line ? [{ at: "B2", text: line, style: { ...NOTE, isIndented: false } }] : []),
];

/** A heading in the banner, above what stands to the right of a board's column. */
export const sideHeading = (layout: Layout, at: string, text: string): Block => ({
  at,
  text,
  style: { ...bannerStyle(layout, 11), isIndented: true },
});

export const listHeading = ({ palette }: BoardLayout, at: string, text: string): Block => ({
  at,
  text,
  style: { ...NOTE, isBold: true, colour: palette.main },
});

/** Lines of text, one beneath another from `at`. */
export const lineBlocks = (at: string, lines: readonly string[], style = NOTE): Block[] =>
  lines.map((text, index) => ({ at: beside(at, index, 0), text, style }));

function beside(at: string, down: number, across: number, width = 1): string {
  const { row, column } = areaOf(at);
  return addressOf({ row: row + down, column: column + across, height: 1, width });
}

/** Each input's box with its label, and for an option the line that says what it does. */
export const inputBlocks = (layout: Layout, rules: Record<string, InputRule>): Block[] =>
  (layout.inputs ?? []).flatMap(({ name, at, isText }): Block[] => {
    const { label, accepts, help, isOption, width = 1 } = rules[name] ?? {};
    const isNumber = accepts !== undefined && "low" in accepts;
    const box = {
      at: addressOf({ ...areaOf(at), width }),
      style: {
        ...INPUT,
        size: isNumber ? 12 : 10,
        isBold: isNumber,
        align: isText ? "Left" : "Center",
        isIndented: isText,
      },
      numberFormat: accepts && (isNumber ? GROUPED : WITH_ARROW),
      isMerged: width > 1,
    } as const;
    if (isOption) {
      const name = { at: beside(at, 0, -1), text: label, style: { ...NOTE, colour: COLOURS.ink } };
      return [name, box, { at: beside(at, 0, 1), text: help, style: SMALL_NOTE }];
    }
    const isColumn = box.at !== beside(at, 0, 0, width);
    const style: Style = isColumn ? headerStyle(layout) : LABEL;
    const aligned = { ...style, align: box.style.align, isIndented: isText };
    return [{ at: beside(at, -1, 0, width), text: label, style: aligned, isMerged: width > 1 }, box];
  });

const fieldAt = ({ fields = [] }: Layout, name: string): string =>
  fields.find((field) => field.name === name)?.at ?? "";

/** A figure in the banner. Its label is part of its number format, so the cell's value stays plain. */
export const scoreBlock = (layout: Layout, name: string, numberFormat: string, align: Style["align"]): Block => ({
  at: fieldAt(layout, name),
  numberFormat,
  style: { ...bannerStyle(layout, 12), align, fit: "shrink" },
});

/** The button, the line beneath it, and the message. */
export function boardBlocks(layout: BoardLayout): Block[] {
  const { button, messageName, palette } = layout;
  const borders = { bottom: { colour: palette.dark, isThick: true } };
  const face: Style = { ...bannerStyle(layout, 13), align: "Center", fit: "shrink", borders };
  const { row, column, height, width } = areaOf(button.at);
  const beneath = addressOf({ row: row + height, column: 1, height: 1, width: column + width - 1 });
  const { style = {} } = messageCell({ text: "", tone: "plain" }, palette);
  return [
    { at: button.at, text: BUTTON_LABEL, numberFormat: withSymbol("►"), style: face, isMerged: true },
    { at: beneath, text: BUTTON_HINT, style: { size: 8, colour: COLOURS.quiet, align: "Right" }, isMerged: true },
    { at: fieldAt(layout, messageName), text: READY_MESSAGE, style, isMerged: true },
  ];
}
