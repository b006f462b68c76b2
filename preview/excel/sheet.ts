// Excel.Worksheet and Excel.WorksheetCollection.

import type { IRange } from "@univerjs/presets";
import type { Sheet } from "../engine";
import { BLANK_SHEET, ExcelError, type Host, type Trip } from "../host";
import { areaAt, COLUMNS, filteredRows, parseReference, ROWS, usedArea, withRoom, type Place } from "./cells";
import { settable } from "./format";
import { rangeObject } from "./range";
import { isProtected, mayActivate, mayRestructure, mayWrite, needsFocus } from "./refusals";

const WHOLE_SHEET = areaAt(0, 0, ROWS, COLUMNS);

export const findSheet = ({ book }: Host, key: string): Sheet | undefined =>
  book
    .getSheets()
    .find((sheet) => sheet.getSheetId() === key || sheet.getSheetName().toLowerCase() === key.toLowerCase());

function checkName(host: Host, name: string): void {
  mayRestructure(host);
  if (!/^[^\\/?*[\]:]{1,31}$/.test(name) || /^history$/i.test(name)) throw new ExcelError("InvalidArgument");
  if (findSheet(host, name)) throw new ExcelError("ItemAlreadyExists");
}

export const rangeOn = (place: Place): object =>
  rangeObject(place, () => sheetObject(place.host, place.trip, place.sheet));

function sheetObject(host: Host, trip: Trip, sheet: Sheet): object {
  const range = (area: IRange | undefined) => (area ? rangeOn({ host, trip, sheet, area }) : null);
  return {
    Id: sheet.getSheetId(),
    get Name() {
      return sheet.getSheetName();
    },
    set Name(name) {
      checkName(host, name);
      sheet.setName(name);
    },
    get Visibility() {
      return sheet.isSheetHidden() ? "Hidden" : "Visible";
    },
    set Visibility(visibility) {
      mayRestructure(host);
      if (visibility === "Visible") sheet.showSheet();
      else sheet.hideSheet();
    },
    set Position(position: number) {
      mayRestructure(host);
      host.book.moveSheet(sheet, position);
    },
    set Gridlines(isShown: boolean) {
      needsFocus(host);
      sheet.setHiddenGridlines(!isShown);
    },
    set Headings(isShown: boolean) {
      needsFocus(host);
      const { rowHeader, columnHeader } = sheet.getSheet().getConfig();
      rowHeader.hidden = columnHeader.hidden = isShown ? 0 : 1;
    },
    set TabColor(colour: string) {
      sheet.setTabColor(colour);
    },
    Protection: { Protected: isProtected(host, sheet) },
    PageLayout: settable({ Zoom: (zoom: object) => sheet.setCustomMetadata({ zoom }) }),
    FreezePanes: {
      FreezeRows(count: number) {
        needsFocus(host);
        withRoom(sheet, areaAt(count, 0, 1, 1));
        sheet.setFrozenRows(count);
      },
      FreezeAt({ place: { area } }: { place: Place }) {
        needsFocus(host);
        const [rows, columns] = [area.endRow + 1, area.endColumn + 1];
        sheet.setFreeze({ ySplit: rows, startRow: rows, xSplit: columns, startColumn: columns });
      },
    },
    AutoFilter: {
      IsDataFiltered: !host.switches.filterInTable && filteredRows(sheet).length > 0,
      ClearCriteria() {
        // Whether a sheet with no filter puts up with this is unverified.
        if (!sheet.getFilter() || host.switches.filterInTable) {
          throw new ExcelError("InvalidOperation", "The sheet has no filter.");
        }
        if (mayWrite(host, sheet)) sheet.getFilter()?.removeFilterCriteria();
      },
    },
    Tables: { GetItem: () => tableOn(host, sheet) },

    Activate: () => void (mayActivate(host, sheet) && sheet.activate()),
    Delete: () => void (mayRestructure(host) && host.book.deleteSheet(sheet)),
    GetRange(address?: string) {
      const area = address ? parseReference(address)?.area : WHOLE_SHEET;
      if (!area) throw new ExcelError("InvalidArgument", `${address} is not an address.`);
      return range(area);
    },
    GetRangeByIndexes: (...place: Parameters<typeof areaAt>) => range(areaAt(...place)),
    GetUsedRange: () => range(usedArea(host, sheet, WHOLE_SHEET) ?? areaAt(0, 0, 1, 1)),
    GetUsedRangeOrNullObject: () => range(usedArea(host, sheet, WHOLE_SHEET)),
  };
}

/** The engine has no tables, so a sheet's filter stands for one. */
const tableOn = (host: Host, sheet: Sheet): object => ({
  Id: `table on ${sheet.getSheetId()}`,
  Worksheet: { Id: sheet.getSheetId() },
  AutoFilter: { IsDataFiltered: filteredRows(sheet).length > 0 },
  ClearFilters: () => void (mayWrite(host, sheet) && sheet.getFilter()?.removeFilterCriteria()),
});

export const tablesObject = (host: Host): object => ({
  get _Items() {
    const sheets = host.book.getSheets().filter((sheet) => host.switches.filterInTable && sheet.getFilter());
    return sheets.map((sheet) => tableOn(host, sheet));
  },
});

export function sheetsObject(host: Host, trip: Trip): object {
  const wrap = (sheet: Sheet | undefined) => (sheet ? sheetObject(host, trip, sheet) : null);
  return {
    get _Items() {
      return host.book.getSheets().map(wrap);
    },
    GetActiveWorksheet: () => wrap(host.book.getActiveSheet()),
    GetItemOrNullObject: (key: string) => wrap(findSheet(host, key)),
    GetItem(key: string) {
      if (!findSheet(host, key)) throw new ExcelError("ItemNotFound", `There is no sheet ${key}.`);
      return wrap(findSheet(host, key));
    },
    Add(name: string) {
      needsFocus(host);
      checkName(host, name);
      const active = host.book.getActiveSheet();
      const added = host.book.insertSheet(name, { sheet: BLANK_SHEET, index: host.book.getNumSheets() });
      // The engine activates a new sheet, and Excel does not.
      active.activate();
      return wrap(added);
    },
    _RegisterActivatedEvent: () => null,
    _RegisterSingleClickedEvent: () => null,
    _RegisterSelectionChangedEvent: () => null,
  };
}
