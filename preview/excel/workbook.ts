// Excel.Workbook, with its settings and functions; and the services behind Office.addin.

import { ExcelError, type Host, type Trip } from "../host";
import { onSheet, valueIn, type Place } from "./cells";
import { namesObject } from "./names";
import { mayWrite, needsFocus } from "./refusals";
import { rangeOn, sheetsObject, tablesObject } from "./sheet";

const LARGEST_SETTING = 2 * 1024 * 1024;

export function workbookObject(host: Host, trip: Trip): object {
  return {
    ReadOnly: host.switches.readOnly !== "",
    Protection: { Protected: host.switches.protectedStructure },
    Worksheets: sheetsObject(host, trip),
    Tables: tablesObject(host),
    Names: namesObject(host, trip),
    Settings: settingsObject(host),
    Application: {
      // Excel would keep both open. Here the add-in is given a moment to finish with this one.
      CreateWorkbook: (base64: string) => ({
        Open: () =>
          void setTimeout(() => void host.openFile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))), 300),
      }),
    },
    GetSelectedRange() {
      needsFocus(host);
      const sheet = host.book.getActiveSheet();
      const [range, ...more] = sheet.getSelection()?.getActiveRangeList() ?? [];
      if (!range || more.length > 0) throw new ExcelError("InvalidSelection");
      return rangeOn({ host, trip, sheet, area: range.getRange() });
    },
    Functions: {
      RandBetween(low: number, high: number) {
        trip.draws.push([low, high]);
        if (low > high) return { Value: null, Error: "#NUM!" };
        return { Value: host.nextDraws.shift() ?? low + Math.floor(Math.random() * (high - low + 1)), Error: null };
      },
      CountIf({ place: { sheet, area } }: { place: Place }, wanted: string) {
        const cells = onSheet(sheet, area)?.getCellDataGrid().flat() ?? [];
        return { Value: cells.filter((cell) => valueIn(cell) === wanted).length, Error: null };
      },
    },
  };
}

export const serviceObject = ({ switches, showPane }: Host): object => ({
  NotifyActionHandlerReady: () => null,
  SetAppRuntimeStartState() {
    if (switches.noPaneControl) throw new ExcelError("GeneralException");
  },
  SetAppRuntimeState: (state: string) => void (switches.noPaneControl || showPane(state === "Visible")),
});

function settingsObject(host: Host): object {
  const find = (key: string) => (key in host.settings ? { Key: key, Value: host.settings[key] } : null);
  let addedInBatch = 0;
  return {
    GetItemOrNullObject: find,
    Add(key: string, value: unknown) {
      mayWrite(host);
      // A second one has failed on the web (office-js issue 920).
      if (++addedInBatch > 1) throw new ExcelError("GeneralException", "This batch has already added a setting.");
      if (JSON.stringify(value).length > LARGEST_SETTING) throw new ExcelError("InvalidArgument");
      host.settings[key] = value;
      return find(key);
    },
  };
}
