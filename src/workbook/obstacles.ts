// Two things that people do can make Excel read or write the wrong cells. Both are cleared away before Hunch writes.

import type { FullSurvey } from "./read";

/** Excel garbles a write across rows that a filter hides (office-js issue 224). A protected sheet takes no writes. */
const filteredSheets = ({ sheets }: FullSurvey) =>
  Object.values(sheets).flatMap((sheet) => (sheet?.isFiltered && !sheet.isProtected ? sheet : []));

/** While the copy of a sheet is the active one, a name may mean its twin there (office-js issue 2875). */
function refugeFromCopy({ sheets, shadowed }: FullSurvey) {
  return shadowed && [sheets[shadowed.key], ...Object.values(sheets)].find((sheet) => sheet?.isVisible);
}

export const hasObstacles = (survey: FullSurvey): boolean =>
  filteredSheets(survey).length > 0 || refugeFromCopy(survey) !== undefined;

export function queueClearing({ workbook: { worksheets } }: Excel.RequestContext, survey: FullSurvey): void {
  for (const { id } of filteredSheets(survey)) worksheets.getItem(id).autoFilter.clearCriteria();
  const refuge = refugeFromCopy(survey);
  if (refuge) worksheets.getItem(refuge.id).activate();
}
