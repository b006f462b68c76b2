// The workbook that pupils are given. It is made from nothing, so it can hold nothing of the teacher's but the homework.

import type { Cell, CellStyle } from "hucre/xlsx";
import { COLOURS, type Palette } from "../core/style";
import { CODED_ROWS, HOMEWORK, toCells } from "../core/codedCells";
import { writeWorkbook } from "../xlsx/write";
import { dueText, taskText, type Homework } from "./homework";
import { linkTo } from "./link";

const CODED_SHEET = "Hunch Homework";

/** Excel's limits. It takes a file that breaks one for a damaged file. */
const LONGEST_HYPERLINK = 2079;
const LONGEST_CELL = 32_767;

/** An address is a link that is too long to be clicked. */
type SheetLine = readonly [kind: "title" | "heading" | "text" | "link" | "address", text: string];

function linkLines(link: string): SheetLine[] {
  const heading = ["heading", "Or do it in a browser, on any device"] as const;
  if (link.length <= LONGEST_HYPERLINK) return [heading, ["link", link]];
  if (link.length > LONGEST_CELL) return [heading, ["text", "Ask your teacher for the link."]];
  return [heading, ["text", "Copy the cell below, and paste it into the address bar."], ["address", link]];
}

const installLines = (homePage?: string): SheetLine[] => [
  ["heading", "No Hunch on the Home tab?"],
  ["text", "Look under Home > Add-ins, among those of your school."],
  ...(homePage
    ? ([
        ["text", "If it is not there, this page shows you how to get Hunch:"],
        ["link", homePage],
      ] as const)
    : ([["text", "If it is not there, ask your teacher how to get Hunch."]] as const)),
];

const linesFor = (homework: Homework): SheetLine[] => [
  ["title", homework.title],
  ["text", taskText(homework)],
  ["text", dueText(homework) ?? "There is no due date."],
  ["heading", "What to do"],
  ["text", "1. Open this workbook in Excel. If a yellow bar asks, choose Enable Editing."],
  ["text", "2. On the Home tab, choose Open Hunch."],
  ["text", "3. Type your name, and click Start Game."],
  ["text", "4. When you have finished, hand in your result as Hunch shows you, or this workbook, saved."],
];

/** It is cut off at the edge of its cell by a space in the next, since wrapped it could run to pages. */
const isAddress = (kind: SheetLine[0]): boolean => kind === "link" || kind === "address";

function styleOf([kind]: SheetLine, { main }: Palette): CellStyle {
  const colour = (hex: string) => ({ rgb: hex.slice(1) });
  const vertical = kind === "heading" ? "bottom" : "center";
  const alignment = { vertical, wrapText: !isAddress(kind), indent: 1 } as const;
  if (kind !== "title") {
    return {
      alignment,
      font: {
        name: "Calibri",
        size: 12,
        bold: kind === "heading",
        underline: kind === "link",
        color: colour(kind === "text" ? COLOURS.ink : main),
      },
    };
  }
  return {
    alignment,
    font: { name: "Calibri", size: 20, bold: true, color: colour(COLOURS.paper) },
    fill: { type: "pattern", pattern: "solid", fgColor: colour(main) },
  };
}

/** In points. */
function heightOf([kind, text]: SheetLine): number {
  const lineCount = (charactersPerLine: number) => Math.ceil(text.length / charactersPerLine);
  switch (kind) {
    case "title":
      return 6 + 28 * lineCount(40);
    case "text":
      return 3 + 17 * lineCount(80);
    case "heading":
      return 32;
    case "link":
    case "address":
      return 20;
  }
}

/** `homePage` is the address of the page from which pupils can get Hunch. The homework's link leads to the same site. */
export function handOutOf(homework: Homework, homePage?: string): Promise<Uint8Array> {
  const lines = [
    ...linesFor(homework),
    ...(homePage ? linkLines(linkTo(homework, homePage)) : []),
    ...installLines(homePage),
  ];
  const { palette } = homework.game.layout;
  return writeWorkbook({
    sheets: [
      {
        name: "Homework",
        columns: [{ width: 110 }],
        rows: lines.map(([kind, text]) => (isAddress(kind) ? [text, " "] : [text])),
        cells: new Map<string, Partial<Cell>>(
          lines.map((line, row) => [
            `${row},0`,
            { style: styleOf(line, palette), ...(line[0] === "link" && { hyperlink: { target: line[1] } }) },
          ]),
        ),
        rowDefs: new Map(lines.map((line, row) => [row, { height: heightOf(line) }])),
        view: { showGridLines: false, showRowColHeaders: false },
        pageSetup: { fitToPage: true, fitToWidth: 1, fitToHeight: 1 },
      },
      { name: CODED_SHEET, hidden: true, rows: toCells(homework.text).slice(0, -1) },
    ],
    namedRanges: [{ name: HOMEWORK, range: `'${CODED_SHEET}'!$A$1:$B$${CODED_ROWS}` }],
  });
}
