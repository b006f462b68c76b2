// A class's sheet as it is first made: its head and its names. Formulas and homework are added afterwards.

import { WHOLE_SHEET } from "../core/address";
import { listOf } from "../core/lists";
import { COLOURS, TEACHING_PALETTE, type Style } from "../core/style";
import { COLUMN_IDS, ROW_LABELS } from "../markbook/classSheet";
import type { SchoolClass } from "../markbook/records";
import { plainSheetChanges } from "../workbook/plainSheet";
import type { Change } from "../workbook/port";
import { about, BAND, banner, cell, HEADER, LEFT, nameWidthFor, PERCENT, QUIET } from "./look";

const ID_ROW = 4;
const FIRST_PUPIL_ROW = 7;

export const HOMEWORK_WIDTH = 100;
/** Room for two lines. */
export const HEADER_HEIGHT = 40;
export const UNSEEN: Style = { size: 5, colour: COLOURS.paper, fit: "shrink" };

/** The banner runs on over this many columns before there is homework in them. */
const BANNER_COLUMNS = 9;

const READY_ROWS = 10;

export function newClassSheet(sheet: string, { name, pupils }: SchoolClass): Change[] {
  const longest = Math.max(...pupils.map(({ length }) => length));
  const widths = [nameWidthFor(longest), 84, 84, ...Array<number>(BANNER_COLUMNS).fill(HOMEWORK_WIDTH)];
  const rows = [
    banner(/^\d/.test(name) ? `Class ${name}` : name, widths.length),
    about("Add a pupil at the bottom.", "Type over any mark, and it stands."),
    [cell(ROW_LABELS.summary, { ...BAND, ...LEFT }), cell("", BAND, PERCENT), cell("", BAND, "0")],
    [cell(ROW_LABELS.due, { ...QUIET, ...LEFT })],
    Object.values(COLUMN_IDS).map((id) => cell(id, UNSEEN)),
    // Excel's sort buttons stop at a blank row, so they leave the rows above this one alone.
    [],
    [cell(ROW_LABELS.header, { ...HEADER, ...LEFT }), cell("Average", HEADER), cell("Missing", HEADER)],
    ...pupils.map((pupil) => [cell(pupil)]),
    // These get the same height, for pupils who are added.
    ...listOf(READY_ROWS, () => []),
  ];
  return [
    ...plainSheetChanges(sheet, { widths, rows }),
    { kind: "height", at: { sheet, area: { ...WHOLE_SHEET, row: ID_ROW, height: 2 } }, pixels: 2 },
    {
      kind: "height",
      at: { sheet, area: { ...WHOLE_SHEET, row: FIRST_PUPIL_ROW - 1, height: 1 } },
      pixels: HEADER_HEIGHT,
    },
    { kind: "table view", sheet, rows: FIRST_PUPIL_ROW, tabColour: TEACHING_PALETTE.main },
  ];
}
