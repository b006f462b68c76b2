// What the parts of the stand-in share.

import type { IWorkbookData } from "@univerjs/presets";
import type { Book, Engine } from "./engine";
import type { Switches } from "./switches";

/** All that a saved workbook holds. */
export interface SavedBook {
  readonly book: Partial<IWorkbookData>;
  readonly settings: Record<string, unknown>;
  readonly activeSheet?: string;
}

/** What one round trip did, for tests and the benchmark. */
export interface Trip {
  cellsWritten: number;
  /** The span of each call to RANDBETWEEN. */
  readonly draws: [low: number, high: number][];
  readonly members: string[];
  error?: string;
  /** On the clock of `performance.now()`; missing while it is in flight. */
  endedAt?: number;
}

export interface Host {
  readonly engine: Engine;
  book: Book;
  settings: Record<string, unknown>;
  switches: Switches;
  readonly trips: Trip[];
  /** Values for RANDBETWEEN to give, before it goes back to chance. */
  readonly nextDraws: number[];
  readonly showPane: (isShown: boolean) => void;
  /** Shows an .xlsx file in place of this workbook, with a way back. */
  openFile(bytes: Uint8Array): Promise<void>;
  /** Until it is disposed of, all changes make one step for Ctrl+Z, as one batch does in Excel. */
  groupUndo(): { dispose(): void };
}

export class ExcelError extends Error {
  constructor(
    readonly code: string,
    message: string = code,
  ) {
    super(message);
  }
}

export const BLANK_SHEET = { rowCount: 200, columnCount: 26, defaultColumnWidth: 64, defaultRowHeight: 20 };

export const blankBook = (): SavedBook => ({
  settings: {},
  book: {
    name: "Book1",
    sheetOrder: ["sheet1"],
    sheets: { sheet1: { ...BLANK_SHEET, id: "sheet1", name: "Sheet1" } },
  },
});
