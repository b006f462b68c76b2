// Excel.Workbook, with its names, settings and functions; and the services behind Office.addin.

import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/preset-sheets-core";
import type { Book } from "../engine";
import { ExcelError, type Host, type Trip } from "../host";
import { onSheet, parseReference, referenceTo, valueIn } from "./cells";
import { rangeObject, type Place } from "./range";
import { mayWrite } from "./refusals";
import { findSheet, sheetsObject } from "./sheet";

type DefinedName = ReturnType<Book["getDefinedNames"]>[number];

const LARGEST_SETTING = 2 * 1024 * 1024;

export function workbookObject(host: Host, trip: Trip): object {
  return {
    ReadOnly: host.switches.readOnly !== "",
    Protection: { Protected: host.switches.protectedStructure },
    Worksheets: sheetsObject(host, trip),
    Names: namesObject(host, trip),
    Settings: settingsObject(host),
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

function nameObject(host: Host, trip: Trip, name: DefinedName): object {
  const formula = () => name.getFormulaOrRefString().replace(/^=?/, "=");
  return {
    Name: name.getName(),
    get Formula() {
      return formula();
    },
    set Visible(isVisible: boolean) {
      name.setHidden(!isVisible);
    },
    Delete: () => void (mayWrite(host) && name.delete()),
    GetRange() {
      const reference = parseReference(formula());
      const sheet = reference && findSheet(host, reference.sheetName);
      if (!reference || !sheet) throw new ExcelError("InvalidOperation", `${name.getName()} is not a range.`);
      return rangeObject({ host, trip, sheet, area: reference.area });
    },
  };
}

function namesObject(host: Host, trip: Trip): object {
  const all = () => host.book.getDefinedNames().filter((name) => name.isWorkbookScope());
  function find(wanted: string) {
    const name = all().find((candidate) => candidate.getName().toLowerCase() === wanted.toLowerCase());
    return name ? nameObject(host, trip, name) : null;
  }
  return {
    get _Items() {
      return all().map((name) => nameObject(host, trip, name));
    },
    GetItemOrNullObject: find,
    GetItem(name: string) {
      const found = find(name);
      if (!found) throw new ExcelError("ItemNotFound", `There is no name ${name}.`);
      return found;
    },
    Add(name: string, target: string | { place: Place }) {
      mayWrite(host);
      if (find(name)) throw new ExcelError("ItemAlreadyExists");
      if (!/^[A-Za-z_][\w.]*$/.test(name) || /^[A-Z]{1,3}\d+$/i.test(name)) throw new ExcelError("InvalidArgument");
      // The engine's usual way refuses a name that a sheet has too, which Excel allows.
      host.book.insertDefinedNameBuilder({
        unitId: host.book.getId(),
        id: crypto.randomUUID(),
        name,
        formulaOrRefString:
          typeof target === "string" ? target : referenceTo(target.place.sheet, target.place.area, "$"),
        localSheetId: SCOPE_WORKBOOK_VALUE_DEFINED_NAME,
      });
      return find(name);
    },
  };
}

function settingsObject(host: Host): object {
  const find = (key: string) => (key in host.settings ? { Key: key, Value: host.settings[key] } : null);
  return {
    GetItemOrNullObject: find,
    Add(key: string, value: unknown) {
      mayWrite(host);
      if (JSON.stringify(value).length > LARGEST_SETTING) throw new ExcelError("InvalidArgument");
      host.settings[key] = value;
      return find(key);
    },
  };
}
