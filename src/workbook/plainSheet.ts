// Adds a sheet that is written once and is then the user's, such as a sheet of marks.

import { areaOf, WHOLE_SHEET } from "../core/address";
import { ROW_HEIGHT } from "../core/layout";
import { listOf } from "../core/lists";
import type { StyledCell } from "../core/style";
import { tidy } from "../core/text";
import { heightFor } from "./fit";
import { isDefined, MAKING_MARKS, sheetTitled, sheetUnder } from "./names";
import { addName, freeTitle } from "./newNames";
import { ignoreRefusal, type Change, type Outline, type Sheet } from "./port";
import type { Sheets } from "./sheets";
import { throwIf } from "./survey";

export interface PlainSheet {
  readonly title: string;
  readonly colour: string;
  readonly widths: readonly number[];
  readonly rows: readonly (readonly StyledCell[])[];
}

/** Styles are long on the wire. Past this many cells the rest go without, so that the sheet takes few round trips. */
const MOST_STYLED = 4500;
const ROWS_PER_CHANGE = 200;

/** A hidden name marks each such sheet, under any title, so that it is not handed out by mistake. */
const MARK = "Hunch_Teachers";

export const plainSheetsIn = (outline: Outline): Sheet[] =>
  Object.keys(outline.formulas).flatMap((name) =>
    name.startsWith(MARK.toLowerCase()) ? (sheetUnder(outline, name) ?? []) : [],
  );

/** Gives a function that adds the sheet once, however often it is called after failures, and gives its title. */
export function adding(plain: PlainSheet): (sheets: Sheets) => Promise<string> {
  let title: string | undefined;
  return async (sheets) => {
    const survey = await sheets.survey();
    if (title && sheetTitled(survey, title)) return title;
    if (survey.isStructureProtected) throwIf({ kind: "structure" });
    title = freeTitle(survey, tidy(plain.title.replace(/[\\/?*[\]:']/g, " ")));
    const sheet = MAKING_MARKS;
    const halfMade = sheetTitled(survey, sheet);
    let number = 1;
    while (isDefined(survey, MARK + number)) number++;
    const changes: Change[] = [
      ...(halfMade ? [{ kind: "delete sheet", sheet: halfMade.id } as const] : []),
      { kind: "add sheet", sheet },
      ...cellChanges(sheet, plain),
      addName(MARK + number, { sheet, area: { ...WHOLE_SHEET, width: 26 } }),
      { kind: "title", sheet, title },
    ];
    const courtesies: Change[] = [
      { kind: "board view", sheet: title, tabColour: plain.colour },
      { kind: "activate", at: { sheet: title, area: areaOf("A1") } },
    ];
    await sheets.restructure([...changes, ...courtesies]).catch(async (error: unknown) => {
      ignoreRefusal(error);
      if (!sheetTitled(await sheets.survey(), title)) throw error;
    });
    return title;
  };
}

function cellChanges(sheet: string, { widths, rows }: PlainSheet): Change[] {
  const width = widths.length;
  const changes = widths.map((pixels, column): Change => ({
    kind: "column",
    at: { sheet, area: { ...WHOLE_SHEET, column, width: 1 } },
    pixels,
  }));
  const block = <T>(row: number, count: number, read: (cell: StyledCell) => T | undefined) => {
    const some = rows
      .slice(row, row + count)
      .map((cells) => listOf(width, (column) => (cells[column] && read(cells[column])) ?? null));
    return { at: { sheet, area: { row, column: 0, height: some.length, width } }, rows: some };
  };
  for (let row = 0; row < rows.length; row += ROWS_PER_CHANGE) {
    changes.push({ kind: "values", ...block(row, ROWS_PER_CHANGE, ({ value }) => value) });
    changes.push({ kind: "number formats", ...block(row, ROWS_PER_CHANGE, ({ numberFormat }) => numberFormat) });
  }
  const styled = rows.slice(0, Math.floor(MOST_STYLED / width));
  changes.push({ kind: "styles", ...block(0, styled.length, ({ style }) => style) });
  const rowsAt = (row: number, height: number) => ({ sheet, area: { ...WHOLE_SHEET, row, height } });
  changes.push({ kind: "height", at: rowsAt(0, styled.length), pixels: ROW_HEIGHT });
  styled.forEach((cells, row) => {
    const pixels = Math.max(
      0,
      ...cells.map(({ value, style = {} }, column) => heightFor(value, widths[column] ?? 0, style)),
    );
    if (pixels > ROW_HEIGHT) changes.push({ kind: "height", at: rowsAt(row, 1), pixels });
  });
  return changes;
}
