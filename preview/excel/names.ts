// Excel.NamedItem and Excel.NamedItemCollection.

import { CopySheetCommand, SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/preset-sheets-core";
import type { IRange } from "@univerjs/presets";
import type { Book } from "../engine";
import { ExcelError, type Host, type Trip } from "../host";
import { inStyle, parseReference, referenceTo, type Place } from "./cells";
import { mayWrite } from "./refusals";
import { findSheet, rangeOn } from "./sheet";

type DefinedName = ReturnType<Book["getDefinedNames"]>[number];

/** The names that a copied sheet has of its own, in lower case, with their cells. */
type Twins = Partial<Record<string, IRange>>;

/** What each name referred to before it broke, which the engine forgets. */
const lastReferences = new Map<string, string>();

const namesIn = ({ book }: Host): DefinedName[] => book.getDefinedNames().filter((name) => name.isWorkbookScope());

/** Excel keeps the half of a broken reference that still exists: its sheet, or its address. */
function formulaOf(host: Host, name: DefinedName): string {
  const formula = name.getFormulaOrRefString().replace(/^=?/, "=");
  if (formula !== "=#REF!") lastReferences.set(name.getName(), formula);
  const [sheet = "", address] = lastReferences.get(name.getName())?.slice(1).split("!") ?? [];
  if (formula !== "=#REF!" || !address || host.switches.bareRef) return formula;
  return findSheet(host, sheet.replace(/^'|'$/g, "")) ? `=${sheet}!#REF!` : `=#REF!${address}`;
}

/** Desktop Excel gives a name's formula in the user's language, and perhaps in their style of address. */
const asShown = ({ switches }: Host, formula: string): string =>
  formula
    .replace(/(?<=!)[$A-Z\d:]+$/, (address) => inStyle(address, switches.r1c1))
    .replace("#REF!", `#${switches.refError}!`);

function rangeUnder(host: Host, trip: Trip, formula: string): object {
  const reference = parseReference(formula);
  const sheet = reference && findSheet(host, reference.sheetName);
  if (!reference || !sheet) throw new ExcelError("InvalidOperation", `${formula} is not a range.`);
  return rangeOn({ host, trip, sheet, area: reference.area });
}

const nameObject = (host: Host, trip: Trip, name: DefinedName): object => ({
  Name: name.getName(),
  Scope: "Workbook",
  get Formula() {
    return asShown(host, formulaOf(host, name));
  },
  set Visible(isVisible: boolean) {
    name.setHidden(!isVisible);
  },
  Delete: () => void (mayWrite(host) && name.delete()),
  GetRange: () => rangeUnder(host, trip, formulaOf(host, name)),
});

/** Excel is thought to give the copy of a sheet a twin of each name on the original. The engine makes none. */
export function twinNamesOnCopy(host: Host): void {
  let original: string | undefined;
  host.engine.addEvent(host.engine.Event.BeforeCommandExecute, ({ id, params }) => {
    if (id !== CopySheetCommand.id) return;
    original = (params as { subUnitId?: string } | undefined)?.subUnitId ?? host.book.getActiveSheet().getSheetId();
  });
  host.engine.addEvent(host.engine.Event.CommandExecuted, ({ id }) => {
    if (id !== CopySheetCommand.id) return;
    const copy = host.book.getActiveSheet();
    const twins: Twins = {};
    for (const name of namesIn(host)) {
      const reference = parseReference(name.getFormulaOrRefString());
      if (!reference || findSheet(host, reference.sheetName)?.getSheetId() !== original) continue;
      twins[name.getName().toLowerCase()] = reference.area;
    }
    copy.setCustomMetadata({ ...copy.getCustomMetadata(), twins });
  });
}

function twinObject(host: Host, trip: Trip, name: string): object | undefined {
  if (!host.switches.twinsShadow) return undefined;
  const sheet = host.book.getActiveSheet();
  const area = (sheet.getCustomMetadata()?.twins as Twins | undefined)?.[name.toLowerCase()];
  if (!area) return undefined;
  const Formula = `=${referenceTo(sheet, area, "$")}`;
  return { Name: name, Scope: "Worksheet", Formula, GetRange: () => rangeOn({ host, trip, sheet, area }) };
}

export function namesObject(host: Host, trip: Trip): object {
  function find(wanted: string) {
    const name = host.book.getDefinedName(wanted);
    return twinObject(host, trip, wanted) ?? (name?.isWorkbookScope() ? nameObject(host, trip, name) : null);
  }
  return {
    get _Items() {
      return namesIn(host).map((name) =>
        host.switches.twinsListed ? find(name.getName()) : nameObject(host, trip, name),
      );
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
