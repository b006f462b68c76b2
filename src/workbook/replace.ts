// Replaces a list, and keeps the old one as its backup. No row is ever copied or cleared: whole sheets change places, so
// the user's own columns stay beside their rows. One name commits the change. Before that name is added it is undone,
// and afterwards it is finished, wherever it was cut short.

import { areaOf } from "../core/address";
import type { Layout } from "../core/layout";
import { itemAt } from "../core/lists";
import type { Rows } from "../core/text";
import { listRowChanges, sheetChanges } from "./formatting";
import { anchorOf, deleteNames, isPrivateName, makingTitle, namesOf } from "./names";
import { sheetTitled, sheetUnder, successorNameOf, successorTitle } from "./names";
import { addAnchor, addName, freeTitle } from "./newNames";
import type { Change, Place, Sheet } from "./port";
import type { Sheets } from "./sheets";
import { conflicts, outdatedFault, protectionFault, throwIf, type Survey } from "./survey";

const tableNameOf = ({ tables }: Layout): string => itemAt(tables, 0).name;

/**
 * Gives a function that puts these rows in a list's place or, with none, swaps it with its backup. However often that
 * function is called after failures, the lists change places once.
 */
export function replacing(layout: Layout, backup: Layout, rows?: Rows): (sheets: Sheets) => Promise<void> {
  let outgoing: string | undefined;
  return async (sheets) => {
    const survey = await finishReplacing(sheets, await sheets.clearTheWay(await sheets.survey()));
    if (outgoing !== undefined && survey.own[backup.key]?.id === outgoing) return;

    const taken = conflicts(survey, [backup], sheets.layouts);
    throwIf(survey.fault ?? outdatedFault(survey, [layout]) ?? protectionFault(survey, [layout, backup]));
    if (taken.length > 0) throwIf({ kind: "conflict", things: taken });
    if (!rows && !survey.own[backup.key]) throwIf({ kind: "damaged", things: [{ is: "sheet", name: backup.title }] });
    if (survey.isStructureProtected) throwIf({ kind: "structure" });

    outgoing = survey.own[layout.key]?.id;
    const sheet = successorTitle(layout);
    const making: Change[] = [
      { kind: "add sheet", sheet },
      { kind: "visibility", sheet, isVisible: false },
      ...sheetChanges(sheet, layout, {}),
      ...listRowChanges(sheet, layout, rows ?? []),
    ];
    const header = { ...areaOf("A1"), width: itemAt(layout.tables, 0).columns.length };
    const successor: Place = rows ? { sheet, area: header } : { name: tableNameOf(backup) };
    const committing = [
      addName(successorNameOf(backup), { name: tableNameOf(layout) }),
      addName(successorNameOf(layout), successor),
    ];
    await finishReplacing(sheets, await sheets.restructure([...(rows ? making : []), ...committing]));
  };
}

/** Finishes or undoes whatever replacing is under way. Gives the same survey if none is. */
export async function finishReplacing(sheets: Sheets, survey: Survey): Promise<Survey> {
  const [layout] = survey.halfReplaced;
  const backup = layout?.backup;
  if (!backup) return survey;
  if (survey.isStructureProtected) throwIf({ kind: "structure" });
  const incoming = sheetUnder(survey, successorNameOf(layout));
  const halfMade = sheetTitled(survey, successorTitle(layout));
  const undoing: Change[] = halfMade ? [{ kind: "delete sheet", sheet: halfMade.id }] : [];
  return sheets.restructure(
    [
      ...(incoming ? exchange(survey, layout, backup, incoming) : undoing),
      ...deleteNames(survey, [successorNameOf(layout), successorNameOf(backup)]),
    ],
    [layout, backup],
  );
}

function exchange(survey: Survey, layout: Layout, backup: Layout, incoming: Sheet): Change[] {
  const outgoing = sheetUnder(survey, successorNameOf(backup));
  const earlier = sheetUnder(survey, anchorOf(backup));
  const others = { ...survey, sheets: survey.sheets.filter((sheet) => ![incoming, outgoing, earlier].includes(sheet)) };
  const successors = [layout, backup].map((list) => successorNameOf(list).toLowerCase());
  // The first release had one more name on its bank.
  const onOutgoing = Object.keys(survey.formulas).filter(
    (name) => outgoing && isPrivateName(name) && !successors.includes(name) && sheetUnder(survey, name) === outgoing,
  );
  const retitle = (sheet: Sheet, title: string): Change[] =>
    sheet.title === title ? [] : [{ kind: "title", sheet: sheet.id, title }];
  const install = (list: Layout, sheet: Sheet): Change[] => [
    ...retitle(sheet, freeTitle(others, list.title)),
    addAnchor(list, sheet.id),
    addName(tableNameOf(list), { name: successorNameOf(list) }),
  ];
  const between = makingTitle(backup.key);
  return [
    ...(earlier && earlier !== incoming && earlier !== outgoing
      ? [{ kind: "delete sheet", sheet: earlier.id } as const]
      : []),
    ...deleteNames(survey, [...[layout, backup].flatMap((list) => [anchorOf(list), ...namesOf(list)]), ...onOutgoing]),
    ...(outgoing ? retitle(outgoing, between) : []),
    ...install(layout, incoming),
    ...(outgoing ? install(backup, { ...outgoing, title: between }) : []),
    // A list that was on show stays on show.
    ...(outgoing?.isVisible ? swapInView(incoming, outgoing) : []),
  ];
}

const swapInView = (incoming: Sheet, outgoing: Sheet): Change[] => [
  { kind: "visibility", sheet: incoming.id, isVisible: true },
  { kind: "activate", at: { sheet: incoming.id, area: areaOf("A1") } },
  { kind: "visibility", sheet: outgoing.id, isVisible: false },
];
