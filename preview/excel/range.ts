// Excel.Range.

import { AddWorksheetMergeMutation } from "@univerjs/preset-sheets-core";
import type { ICellData, IRange } from "@univerjs/presets";
import { ExcelError } from "../host";
import {
  areaAt,
  COLUMNS,
  EMPTY,
  entered,
  filteredRows,
  heightOf,
  onSheet,
  referenceTo,
  ROWS,
  shieldedRows,
  usedArea,
  valueIn,
  widthOf,
  withRoom,
  type Place,
  type Value,
} from "./cells";
import { formatObject, styleOf, type CellFormat } from "./format";
import { checkLimit, checkMerges, mayActivate, mayWrite } from "./refusals";
import { conditionalFormatsObject, validationObject } from "./rules";

const MOST_CELLS_READ = 5_000_000;

export function rangeObject(place: Place, worksheet: () => object) {
  const { host, trip, sheet, area } = place;
  const { startRow: top, startColumn: left } = area;
  const [height, width] = [heightOf(area), widthOf(area)];
  const other = (next: IRange): object => rangeObject({ ...place, area: next }, worksheet);
  const isUnbounded = height === ROWS || width === COLUMNS;
  const writable = () => mayWrite(host, sheet) && onSheet(sheet, area);

  function read(valueOf: (cell: ICellData | undefined) => Value): Value[][] | null {
    if (isUnbounded || height * width > MOST_CELLS_READ) return null;
    const cells = sheet.getSheet().getCellMatrix();
    return Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => valueOf(cells.getValue(top + row, left + column) ?? undefined)),
    );
  }

  function checkShape(rows: number, columns: number): void {
    if (rows !== height || columns !== width) throw new ExcelError("InvalidArgument", "The array has the wrong shape.");
  }

  /** A null leaves its cell alone. */
  function write<T>(grid: (T | null)[][], cellFor: (value: T, row: number, column: number) => ICellData): void {
    mayWrite(host, sheet);
    if (isUnbounded) throw new ExcelError("InvalidArgument", "Whole rows and columns take no values.");
    for (const row of grid) checkShape(grid.length, row.length);
    const range = withRoom(sheet, area);
    const cells: Record<number, Record<number, ICellData>> = {};
    const shielded = shieldedRows(host, sheet);
    grid.forEach((values, row) =>
      values.forEach((value, column) => {
        if (value === null || shielded.has(top + row)) return;
        // Given a format alone, the engine would drop a formula, and read a text again and make a number of "007".
        const { t, f } = sheet.getSheet().getCellRaw(top + row, left + column) ?? {};
        (cells[top + row] ??= {})[left + column] = { t, f, ...cellFor(value, top + row, left + column) };
      }),
    );
    range.setValues(cells);
  }

  function enter(grid: (Value | null)[][]): void {
    checkMerges(sheet, area, "values");
    write(grid, (value, row, column) => {
      checkLimit("cell text", String(value).replace(/^'/, "").length);
      const asText = sheet.getSheet().getCellStyle(row, column)?.n?.pattern === "@";
      return entered(value, asText, host.switches.apostropheShows);
    });
    trip.cellsWritten += height * width;
  }

  function clear(what: string): void {
    const cells = writable();
    if (!cells) return;
    if (what === "Formats") return clearFormats();
    checkMerges(sheet, area, "clear");
    const used = usedArea(host, sheet, area);
    if (used) sheet.getRange(used).clearContent();
    // The engine always passes over the rows that a filter hides.
    for (const row of used && !host.switches.filterShields ? filteredRows(sheet) : []) {
      if (row >= top && row <= area.endRow) onSheet(sheet, areaAt(row, left, 1, width))?.setValue(EMPTY);
    }
  }

  function clearFormats(): void {
    const styled: Record<number, Record<number, ICellData>> = {};
    sheet
      .getSheet()
      .getCellMatrix()
      .forValue((row, column, cell) => {
        const isInside = row >= top && row <= area.endRow && column >= left && column <= area.endColumn;
        if (isInside && cell?.s) (styled[row] ??= {})[column] = { s: null };
      });
    if (Object.keys(styled).length > 0) onSheet(sheet, area)?.setValues(styled);
    for (let column = left; height === ROWS && column < Math.min(left + width, sheet.getMaxColumns()); column++) {
      sheet.setColumnDefaultStyle(column, null);
    }
  }

  return {
    place,
    RowIndex: top,
    ColumnIndex: left,
    RowCount: height,
    ColumnCount: width,
    get Address() {
      return referenceTo(sheet, area);
    },
    get Values() {
      return read(valueIn);
    },
    set Values(grid) {
      enter(grid ?? []);
    },
    get Text() {
      return isUnbounded ? null : withRoom(sheet, area).getDisplayValues();
    },
    get Formulas() {
      return read((cell) => cell?.f ?? valueIn(cell));
    },
    set Formulas(grid) {
      enter(grid ?? []);
    },
    set NumberFormat(grid: (string | null)[][]) {
      write(grid, (pattern) => ({ s: { n: pattern === "General" ? null : { pattern } } }));
    },
    get Worksheet(): object {
      return worksheet();
    },
    get Format() {
      return formatObject(place);
    },
    get DataValidation() {
      return validationObject(place);
    },
    get ConditionalFormats() {
      return conditionalFormatsObject(place);
    },

    GetCell: (row: number, column: number) => other(areaAt(top + row, left + column, 1, 1)),
    GetRow: (row: number) => other(areaAt(top + row, left, 1, width)),
    GetColumn: (column: number) => other(areaAt(top, left + column, height, 1)),
    GetEntireRow: () => other(areaAt(top, 0, height, COLUMNS)),
    GetEntireColumn: () => other(areaAt(0, left, ROWS, width)),
    GetOffsetRange: (down: number, across: number) => other(areaAt(top + down, left + across, height, width)),
    GetResizedRange: (rows: number, columns: number) => other(areaAt(top, left, height + rows, width + columns)),
    GetAbsoluteResizedRange: (rows: number, columns: number) => other(areaAt(top, left, rows, columns)),
    GetBoundingRect({ place: second }: { place: Place }) {
      if (second.sheet.getSheetId() !== sheet.getSheetId()) throw new ExcelError("InvalidArgument");
      const [startRow, endRow] = [Math.min(top, second.area.startRow), Math.max(area.endRow, second.area.endRow)];
      const [startColumn, endColumn] = [
        Math.min(left, second.area.startColumn),
        Math.max(area.endColumn, second.area.endColumn),
      ];
      return other({ startRow, endRow, startColumn, endColumn });
    },
    GetUsedRangeOrNullObject() {
      const used = usedArea(host, sheet, area);
      return used ? other(used) : null;
    },
    GetUsedRange() {
      const used = usedArea(host, sheet, area);
      if (!used) throw new ExcelError("ItemNotFound");
      return other(used);
    },

    // Office.js sends a large array in pieces, and has its whole size checked first.
    _ValidateArraySize: checkShape,
    SetCellProperties: (grid: { format?: CellFormat }[][]) =>
      write(
        grid.map((row) => row.map(({ format }) => format ?? null)),
        (format) => ({ s: styleOf(format) }),
      ),
    Clear: clear,
    Merge() {
      mayWrite(host, sheet);
      withRoom(sheet, area);
      // The engine's usual way would disturb the selection.
      const merging = { unitId: host.book.getId(), subUnitId: sheet.getSheetId(), ranges: [area] };
      host.engine.syncExecuteCommand(AddWorksheetMergeMutation.id, merging);
    },
    Unmerge: () => void (writable() || undefined)?.breakApart(),
    Select: () => void (mayActivate(host, sheet) && withRoom(sheet, area).activate()),
    Insert() {
      mayWrite(host, sheet);
      withRoom(sheet, area);
      if (width === COLUMNS) sheet.insertRowsBefore(top, height);
      else if (height === ROWS) sheet.insertColumnsBefore(left, width);
      else throw new ExcelError("NotImplemented", "The preview inserts only whole rows and columns.");
      return other(area);
    },
  };
}
