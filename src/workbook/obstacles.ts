// A filter, or a sheet with names like ours, can make Excel write the wrong cells. Hunch clears both out of its way.

import { anchorOf, type Layout } from "../boards/layout";
import type { Fault } from "../play/workbook";
import { rangeNamed } from "./parts";
import { takeSurvey, type FullSurvey } from "./survey";
import { send, unlessEditing } from "./trips";

/** Excel garbles a write across rows that a filter hides (office-js issue 224). A protected sheet takes no writes. */
const filteredSheets = ({ sheets }: FullSurvey) =>
  Object.values(sheets).flatMap((sheet) => (sheet?.isFiltered && !sheet.isProtected ? sheet : []));

/** Gives the same survey if nothing was in the way, and otherwise a new one. */
export async function clearTheWay(first: FullSurvey): Promise<FullSurvey> {
  if (first.problem?.kind === "conflict") return first;
  const { shadowed } = first;
  const survey = shadowed ? await surveyAfter((context) => queueStepOff(context, first, shadowed.layout)) : first;
  const filtered = survey.shadowed ? [] : filteredSheets(survey);
  if (filtered.length === 0) return survey;
  return surveyAfter(({ workbook }) => {
    for (const { id } of filtered) workbook.worksheets.getItem(id).autoFilter.clearCriteria();
  });
}

/** What could not be cleared. A filter matters only on the list that is about to be written. */
export function obstacleIn(survey: FullSurvey, list?: Layout): Fault | undefined {
  if (survey.shadowed) return { kind: "shadowed", name: survey.shadowed.name };
  const sheet = filteredSheets(survey).find((filtered) => list && filtered === survey.sheets[list.key]);
  return sheet && { kind: "filtered", sheet: sheet.name };
}

/** Whether Excel did as it was asked shows in the survey. */
async function surveyAfter(queue: (context: Excel.RequestContext) => void): Promise<FullSurvey> {
  await send(queue).catch(unlessEditing);
  return takeSurvey();
}

/** The survey may have taken a copy for the original, so the way back to that leads through another sheet. */
function queueStepOff(context: Excel.RequestContext, { sheets }: FullSurvey, original: Layout): void {
  const other = Object.values(sheets).find((sheet) => sheet?.isVisible && sheet !== sheets[original.key]);
  if (!other) return;
  context.workbook.worksheets.getItem(other.id).activate();
  rangeNamed(context, anchorOf(original)).worksheet.activate();
}
