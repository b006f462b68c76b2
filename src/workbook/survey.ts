// Finds out the state of the workbook, without relying on any name being there.

import { anchorOf, namesOf, type Layout } from "../boards/layout";
import { SHEETS } from "../catalog";
import type { Survey } from "../play/workbook";
import { ownSheets, problemIn, type Listing } from "./listing";
import { queueSetting, SAVED_KEY } from "./read";
import { batch, unlessEditing, type Later } from "./trips";

export interface FullSurvey extends Survey {
  readonly listing: Listing;
  readonly isStructureProtected: boolean;
  readonly seesFilters: boolean;
  /** A name of ours that now means one of the active sheet's own, as it may on a copy (office-js issue 2875). */
  readonly shadowed?: { readonly name: string; readonly layout: Layout };
}

const NAMES = SHEETS.flatMap((layout) => [...namesOf(layout), anchorOf(layout)].map((name) => ({ name, layout })));

const SHEET_PROPERTIES = "items/id,items/name,items/visibility,items/protection/protected";

/** Should any sheet refuse to say whether it is filtered, that is no reason not to play. */
export const takeSurvey = async (): Promise<FullSurvey> =>
  (await batch((context) => queueSurvey(context, true)).catch(unlessEditing)) ??
  batch((context) => queueSurvey(context, false));

export function queueSurvey(context: Excel.RequestContext, seesFilters: boolean): Later<FullSurvey> {
  const workbook = context.workbook.load("readOnly");
  const structure = workbook.protection.load("protected");
  const names = workbook.names.load("items/name,items/formula");
  const sheets = workbook.worksheets.load(
    seesFilters ? `${SHEET_PROPERTIES},items/autoFilter/isDataFiltered` : SHEET_PROPERTIES,
  );
  const lookups = NAMES.map(({ name }) => workbook.names.getItemOrNullObject(name).load("scope"));
  const saved = queueSetting(context, SAVED_KEY);
  return () => {
    const listing = {
      formulas: new Map(names.items.map(({ name, formula }) => [name.toLowerCase(), String(formula)])),
      sheets: sheets.items.map(({ id, name, visibility, protection, autoFilter }) => ({
        id,
        name,
        isVisible: visibility === "Visible",
        isProtected: protection.protected,
        isFiltered: seesFilters && autoFilter.isDataFiltered,
      })),
    };
    return {
      listing,
      seesFilters,
      saved: saved(),
      isReadOnly: workbook.readOnly,
      isStructureProtected: structure.protected,
      shadowed: NAMES[lookups.findIndex((found) => !found.isNullObject && found.scope === "Worksheet")],
      sheets: ownSheets(listing),
      problem: problemIn(listing),
    };
  };
}
