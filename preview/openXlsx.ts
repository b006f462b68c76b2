// Opens an .xlsx file: its values, formats and names. Its drop-downs and conditional formats are left behind.

import {
  BorderStyleTypes,
  CellValueType,
  WrapStrategy,
  type ICellData,
  type IStyleData,
  type IWorksheetData,
} from "@univerjs/presets";
import { readXlsx, type CellStyle, type CellValue, type Sheet } from "hucre/xlsx";
import { BLANK_SHEET, type SavedBook } from "./host";
import { ACROSS, DOWN, PIXELS, SIDES } from "./xlsx";

const MOST_ROWS = 101_000;

const colour = (given?: { rgb?: string }) => (given?.rgb ? { rgb: `#${given.rgb.slice(-6)}` } : undefined);

function styleOf({ font, fill, alignment, border, numFmt }: CellStyle): IStyleData {
  const borders = Object.entries(SIDES).flatMap(([key, side]) => {
    const edge = border?.[side];
    return edge
      ? [
          [
            key,
            {
              s: edge.style === "thick" ? BorderStyleTypes.THICK : BorderStyleTypes.THIN,
              cl: colour(edge.color) ?? {},
            },
          ] as const,
        ]
      : [];
  });
  return {
    fs: font?.size,
    bl: font?.bold ? 1 : 0,
    cl: colour(font?.color),
    bg: fill?.type === "pattern" && fill.pattern === "solid" ? colour(fill.fgColor) : undefined,
    ht: Math.max(
      0,
      ACROSS.findIndex((across) => across === alignment?.horizontal),
    ),
    vt: Math.max(
      0,
      DOWN.findIndex((down) => down === alignment?.vertical),
    ),
    tb: alignment?.wrapText ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW,
    stf: alignment?.shrinkToFit ? 1 : 0,
    pd: alignment?.indent ? { l: 9 } : undefined,
    n: numFmt && numFmt !== "General" ? { pattern: numFmt } : undefined,
    bd: Object.fromEntries(borders),
  };
}

function valueOf(value: CellValue): ICellData {
  if (value instanceof Date) return { v: value.getTime() / 86_400_000 + 25_569, t: CellValueType.NUMBER };
  if (typeof value === "boolean") return { v: Number(value), t: CellValueType.BOOLEAN };
  return value === null ? {} : { v: value, t: typeof value === "number" ? CellValueType.NUMBER : CellValueType.STRING };
}

function sheetOf(
  { name, rows, cells, columns = [], rowDefs = new Map(), merges = [], view, hidden }: Sheet,
  index: number,
): Partial<IWorksheetData> {
  const cellData: Record<number, Record<number, ICellData>> = {};
  rows.forEach((values, row) =>
    values.forEach((value, column) => {
      const { style, formula } = cells?.get(`${row},${column}`) ?? {};
      if (value !== null || style) {
        (cellData[row] ??= {})[column] = { ...valueOf(value), s: style && styleOf(style), f: formula && `=${formula}` };
      }
    }),
  );
  const noHeadings = view?.showRowColHeaders === false ? 1 : 0;
  const rowCount = Math.max(BLANK_SHEET.rowCount, rows.length);
  return {
    ...BLANK_SHEET,
    id: `opened${index}`,
    name,
    hidden: hidden ? 1 : 0,
    rowCount,
    columnCount: Math.max(BLANK_SHEET.columnCount, rows[0]?.length ?? 0),
    cellData,
    columnData: Object.fromEntries(
      columns
        .slice(0, 200)
        .flatMap(({ width }, column) => (width ? [[column, { w: Math.round(width * PIXELS.character) }]] : [])),
    ),
    rowData: Object.fromEntries(
      [...rowDefs].flatMap(([row, { height }]) =>
        height ? [[row, { h: Math.round(height * PIXELS.point), ia: 0 }]] : [],
      ),
    ),
    mergeData: merges
      .filter(({ endRow }) => endRow < rowCount)
      .map(({ startRow, endRow, startCol, endCol }) => ({
        startRow,
        endRow,
        startColumn: startCol,
        endColumn: endCol,
      })),
    showGridlines: view?.showGridLines === false ? 0 : 1,
    rowHeader: { width: 46, hidden: noHeadings },
    columnHeader: { height: 20, hidden: noHeadings },
    tabColor: colour(view?.tabColor)?.rgb ?? "",
  };
}

export async function bookIn(bytes: Uint8Array): Promise<SavedBook> {
  const file = await readXlsx(bytes, { readStyles: true, maxRows: MOST_ROWS });
  const sheets = file.sheets.map(sheetOf);
  const names = (file.namedRanges ?? [])
    .filter(({ scope }) => !scope)
    .map(
      ({ name, range }) =>
        [
          name,
          {
            id: name,
            name,
            formulaOrRefString: range.includes("!") ? range : `=${range}`,
            localSheetId: "AllDefaultWorkbook",
          },
        ] as const,
    );
  return {
    settings: {},
    book: {
      sheetOrder: sheets.map(({ id = "" }) => id),
      sheets: Object.fromEntries(sheets.map((sheet) => [sheet.id ?? "", sheet])),
      resources: [{ name: "SHEET_DEFINED_NAME_PLUGIN", data: JSON.stringify(Object.fromEntries(names)) }],
    },
  };
}
