// The sheets that Hunch adds for a teacher, such as a class's. A hidden name finds each under any title, and keeps it from
// being handed out by mistake.

import { areaOf } from "../core/address";
import { tidy } from "../core/text";
import { ASIDE, deleteNames, isDefined, MAKING_MARKS, sheetTitled, sheetUnder } from "./names";
import { addSheetName, freeTitle } from "./newNames";
import { ignoreRefusal, type Change, type Outline, type Sheet } from "./port";
import type { Sheets } from "./sheets";
import { throwIf } from "./survey";

export const TEACHERS = "Hunch_Teachers";

/** One that was left half made is as good as gone. */
export function teachersSheet(outline: Outline, name: string): Sheet | undefined {
  const sheet = sheetUnder(outline, name);
  return sheet === sheetTitled(outline, MAKING_MARKS) ? undefined : sheet;
}

export function teachersSheetsIn(outline: Outline): Sheet[] {
  const names = Object.keys(outline.formulas).filter((name) => name.startsWith(TEACHERS.toLowerCase()));
  return [...new Set(names.flatMap((name) => sheetUnder(outline, name) ?? []))];
}

/** For a sheet that Hunch will not come back to. */
function unusedName(outline: Outline): string {
  let number = 1;
  while (isDefined(outline, TEACHERS + number)) number++;
  return TEACHERS + number;
}

/** Without what Excel refuses in a title. */
function allowedTitle(wanted: string): string {
  const title = tidy(wanted.replace(/[\\/?*[\]:]/g, " ").replace(/'/g, "’")) || "Class";
  return title.toLowerCase() === "history" ? `${title} class` : title;
}

/** Adds the sheet, unless the name has one already. `changesFor` fills it. */
export async function addTeachersSheet(
  sheets: Sheets,
  { name, title }: { readonly name: string; readonly title: string },
  changesFor: (sheet: string) => readonly Change[],
): Promise<void> {
  const survey = await sheets.survey();
  if (teachersSheet(survey, name)) return;
  if (survey.isStructureProtected) throwIf({ kind: "structure" });
  const sheet = MAKING_MARKS;
  const halfMade = sheetTitled(survey, sheet);
  await sheets.restructure([
    ...deleteNames(survey, [name]),
    ...(halfMade ? [{ kind: "delete sheet", sheet: halfMade.id } as const] : []),
    { kind: "add sheet", sheet },
    ...changesFor(sheet),
    addSheetName(name, sheet),
    { kind: "title", sheet, title: freeTitle(survey, allowedTitle(title)) },
  ]);
}

/** Leaves a sheet as it is, under another title, and frees its name for a new one. Gives that title. */
export async function setSheetAside(sheets: Sheets, outline: Outline, name: string, sheet: Sheet): Promise<string> {
  if (outline.isStructureProtected) throwIf({ kind: "structure" });
  const title = ASIDE.test(sheet.title) ? sheet.title : freeTitle(outline, sheet.title, "old");
  const retitling: Change[] = title === sheet.title ? [] : [{ kind: "title", sheet: sheet.id, title }];
  await sheets.restructure([
    addSheetName(unusedName(outline), sheet.id),
    ...retitling,
    ...deleteNames(outline, [name]),
  ]);
  return title;
}

export async function deleteTeachersSheet(sheets: Sheets, outline: Outline, name: string): Promise<void> {
  const sheet = teachersSheet(outline, name);
  if (sheet && outline.isStructureProtected) throwIf({ kind: "structure" });
  const deleting: Change[] = sheet ? [{ kind: "delete sheet", sheet: sheet.id }] : [];
  await sheets.restructure([...deleting, ...deleteNames(outline, [name])]);
}

/** A filter makes Excel write the wrong cells (office-js issue 224), and may hide cells from a read. */
export async function clearFilters(sheets: Sheets, { id, title, filters }: Sheet): Promise<void> {
  if (filters.length === 0) return;
  const changes = filters.map((filter): Change => ({ kind: "clear filter", sheet: id, ...filter }));
  await sheets.change(changes).catch((error: unknown) => {
    ignoreRefusal(error);
    throwIf({ kind: "filtered", sheet: title });
  });
}

/** This fails while another workbook has the focus, which is no reason for a task to fail. */
export const activateSheet = (sheets: Sheets, { id }: Sheet): Promise<void> =>
  sheets.change([{ kind: "activate", at: { sheet: id, area: areaOf("A1") } }]).catch(ignoreRefusal);
