// The one Marks sheet, which is drawn again for whatever is chosen. If the teacher has typed on it, it is set aside first.

import { WHOLE_SHEET } from "../core/address";
import { hashOf } from "../core/hash";
import { ROW_HEIGHT } from "../core/layout";
import { TEACHING_PALETTE } from "../core/style";
import type { Rows } from "../core/text";
import type { KeptRecord } from "../markbook/records";
import { plainSheetChanges, type PlainSheet } from "../workbook/plainSheet";
import type { Change, Outline, Sheet } from "../workbook/port";
import type { Sheets } from "../workbook/sheets";
import { throwIf } from "../workbook/survey";
import { addTeachersSheet, clearFilters, deleteTeachersSheet, setSheetAside } from "../workbook/teachersSheets";
import { TEACHERS, teachersSheet } from "../workbook/teachersSheets";
import { asWrite } from "../workbook/writing";
import { fromA1 } from "./classSheets";
import { HEAD_ROWS } from "./marksRows";
import type { Store } from "./store";

const MARKS = `${TEACHERS}Marks`;

/** Hunch draws within this, so a cell beyond it is the teacher's. */
const DRAWN = { row: 0, column: 0, height: 5000, width: 110 };

export const marksSheetIn = (outline: Outline): Sheet | undefined => teachersSheet(outline, MARKS);

const hashOfCells = (rows: Rows): string =>
  hashOf(
    JSON.stringify(rows.flatMap((cells, row) => cells.flatMap((cell, at) => (cell === "" ? [] : [row, at, cell])))),
  );

const BLANK = hashOfCells([]);

export const withTableView = (sheet: string, plain: PlainSheet): Change[] => [
  ...plainSheetChanges(sheet, plain),
  { kind: "table view", sheet, rows: HEAD_ROWS, tabColour: TEACHING_PALETTE.main },
];

/** What the sheet holds, unless any of it is the teacher's. */
async function ourCellsOn(sheets: Sheets, store: Store, sheet: Sheet) {
  await clearFilters(sheets, sheet);
  const { area, cells, isShadowed } = await sheets.workbook.send((batch) => {
    const whole = batch.usedArea({ sheet: sheet.id, area: WHOLE_SHEET });
    const drawn = batch.usedCells({ sheet: sheet.id, area: DRAWN });
    const shadowed = batch.isShadowed(MARKS);
    return () => ({ area: whole(), cells: drawn(), isShadowed: shadowed() });
  });
  if (isShadowed) throwIf({ kind: "shadowed", name: MARKS });
  const hash = hashOfCells(fromA1(cells));
  const ours = [BLANK, ...store.all("drawn").flatMap(({ hashes }) => hashes)];
  const isAllSeen = area?.height === cells?.height && area?.width === cells?.width;
  return isAllSeen && ours.includes(hash) ? { hash, area } : undefined;
}

/** Gives the title under which the old sheet was set aside, if it was. */
export async function drawMarks(sheets: Sheets, store: Store, plain: PlainSheet): Promise<string | undefined> {
  const hash = hashOfCells(plain.rows.map((cells) => cells.map(({ value }) => value)));
  const sheet = marksSheetIn(store.survey);
  const old = sheet && !sheet.isProtected ? await ourCellsOn(sheets, store, sheet) : undefined;
  const [{ hashes = [] } = {}] = store.all("drawn");
  if (old?.hash === hash && hashes.length === 1) return undefined;

  // Until the drawing is known to be done, the sheet may hold the old cells or the new.
  const oldAndNew: KeptRecord = { kind: "drawn", hashes: [old?.hash ?? BLANK, hash] };
  const newAlone: KeptRecord = { kind: "drawn", hashes: [hash] };
  if (sheet && old) {
    const at = { sheet: sheet.id, area: { ...WHOLE_SHEET, width: DRAWN.width } };
    const rows = { sheet: sheet.id, area: { ...WHOLE_SHEET, height: old.area?.height ?? 1 } };
    const clearing: Change[] = [
      { kind: "clear", at, what: "contents and formats" },
      { kind: "height", at: rows, pixels: ROW_HEIGHT },
    ];
    const drawing = [...clearing, ...plainSheetChanges(sheet.id, plain)].map(asWrite);
    await store.save([oldAndNew], ...drawing, [newAlone]);
    return undefined;
  }
  await store.save([oldAndNew]);
  const asideTitle = sheet && (await setSheetAside(sheets, store.survey, MARKS, sheet));
  await addTeachersSheet(sheets, { name: MARKS, title: "Marks" }, (added) => withTableView(added, plain));
  await store.save([newAlone]);
  return asideTitle;
}

/** For when what it shows has been deleted. If the teacher has typed on it, it stays. */
export async function removeMarks(sheets: Sheets, store: Store): Promise<void> {
  const sheet = marksSheetIn(store.survey);
  if (sheet && (await ourCellsOn(sheets, store, sheet))) await deleteTeachersSheet(sheets, store.survey, MARKS);
}
