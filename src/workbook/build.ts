// Makes sheets, brings older ones up to date, and mends damaged ones. It can be cut short anywhere, and run again.

import { areaOf, isInside, WHOLE_SHEET, type Area } from "../core/address";
import { isList, type Design, type Layout } from "../core/layout";
import { isSame, itemAt } from "../core/lists";
import { headerRowIn, planList } from "./buildList";
import { decorations, inputChanges, sheetChanges } from "./formatting";
import { asEntered, holdsUsersCells, isDefaced, keepInputs, NOTHING_KEPT, readKept, writeKept } from "./keeping";
import type { Finding, Kept } from "./keeping";
import { anchorOf, deleteNames, isBroken, isDefined, isSound, makingTitle } from "./names";
import { ASIDE, formerNamesOf, namedAreasOf, namesOf, sheetTitled, versionNameOf } from "./names";
import { addAnchor, addName, freeTitle } from "./newNames";
import { obstacleIn } from "./obstacles";
import type { Cells, Change } from "./port";
import type { Sheets } from "./sheets";
import { conflicts, KEPT_KEY, leftoverIn, protectionFault, throwIf, type Survey } from "./survey";
import { tabKeeper } from "./tabs";

export interface BuildRequest {
  /** These are made even if they are optional, and it is a fault if they cannot be brought up to date. */
  readonly needs?: readonly Layout[];
  /** Boards whose names are whole are looked at too, and built again if they are damaged. */
  readonly isRepair?: boolean;
  /** Leaves out the decorations. */
  readonly isPlain?: boolean;
}

interface Built {
  readonly survey: Survey;
  /** The sheets that were not there before. */
  readonly made: readonly Layout[];
  readonly findings: readonly Finding[];
}

/** One sheet to be built, and what was found on it. */
interface SheetJob {
  readonly survey: Survey;
  readonly layout: Layout;
  readonly design: Design;
  /** Those of all Hunch's sheets. */
  readonly titles: readonly string[];
  readonly isPlain?: boolean;
  readonly usedArea?: Area;
  readonly cells?: Cells;
}

interface SheetPlan extends Kept {
  readonly changes: readonly Change[];
}

/** How much of a sheet is looked at. A board that reaches further is set aside, and a list's header is near its top. */
const SEEN = {
  board: { row: 0, column: 0, height: 3000, width: 60 },
  list: { row: 0, column: 0, height: 40, width: 60 },
};

export async function build(sheets: Sheets, request: BuildRequest): Promise<Built> {
  const survey = await sheets.clearTheWay(await sheets.survey());
  const layouts = sheets.layouts.filter((layout) => isToBeBuilt(survey, layout, sheets.layouts, request));
  const taken = conflicts(survey, layouts, sheets.layouts);
  if (taken.length > 0) throwIf({ kind: "conflict", things: taken });
  throwIf(obstacleIn(survey));

  const designs = await Promise.all(layouts.map(async (layout) => (await layout.loadDesign?.()) ?? {}));
  const { earlier, found } = await readSheetsToBuild(sheets, survey, layouts);
  const titles = sheets.layouts.map(({ title }) => title);
  const jobs = layouts.map((layout, index): SheetJob => {
    return { survey, layout, titles, design: itemAt(designs, index), isPlain: request.isPlain, ...found[index] };
  });
  const whole = jobs.filter(isWholeBoard);
  const toBuild = jobs.filter((job) => !whole.includes(job));
  const builtLayouts = toBuild.map(({ layout }) => layout);
  throwIf(protectionFault(survey, builtLayouts));

  const plans = toBuild.map((job) => (isList(job.layout) ? planListSheet(job) : planBoard(job, earlier)));
  const keepTabs = tabKeeper(survey, sheets.layouts);
  const changes = [
    ...plans.flatMap((plan, index) => keepTabs(itemAt(builtLayouts, index), plan.changes)),
    ...whole.flatMap(inputRuleChanges),
  ];
  const leftover = leftoverIn(survey);
  if (leftover) changes.push({ kind: "delete sheet", sheet: leftover.id });
  if (survey.isStructureProtected && changes.some(({ kind }) => kind === "add sheet")) throwIf({ kind: "structure" });

  const findings = [...earlier.findings, ...plans.flatMap((plan) => plan.findings)].filter(
    (finding, index, all) => all.findIndex((other) => isSame(other, finding)) === index,
  );
  const inputs = Object.fromEntries([earlier, ...plans].flatMap((kept) => Object.entries(kept.inputs)));
  const keeping: Change = { kind: "setting", key: KEPT_KEY, text: writeKept({ inputs, findings }) };
  const built = await sheets.restructure(
    [keeping, ...changes],
    builtLayouts.filter((layout) => !isList(layout)),
  );
  return { survey: built, made: layouts.filter(({ key }) => !survey.own[key]), findings };
}

/** To be written once the findings have been passed on. */
export const FORGET_KEPT = { kind: "setting", key: KEPT_KEY, text: "{}" } as const;

function isToBeBuilt(
  survey: Survey,
  layout: Layout,
  all: readonly Layout[],
  { needs = [], isRepair }: BuildRequest,
): boolean {
  const sheet = survey.own[layout.key];
  const isFree = !isList(layout) && !survey.isStructureProtected && conflicts(survey, [layout], all).length === 0;
  if (!sheet) return !layout.isOptional || needs.includes(layout) || isFree;
  // A protected board of another game can wait until that game is played.
  return isRepair ?? (isDue(survey, layout) && (!sheet.isProtected || needs.includes(layout)));
}

const isDue = (survey: Survey, layout: Layout): boolean =>
  survey.outdated.includes(layout) || !namesOf(layout).every((name) => isSound(survey, layout, name));

function isWholeBoard(job: SheetJob): boolean {
  const { survey, layout } = job;
  const hasNames = !isDue(survey, layout) && isSound(survey, layout, anchorOf(layout));
  return !isList(layout) && hasNames && !isDefaced({ ...job, outline: survey });
}

/** Hunch does not read an input's drop-down or limits. Putting them back erases nothing, so a whole board gets them too. */
function inputRuleChanges({ survey, layout, design, isPlain }: SheetJob): Change[] {
  const own = survey.own[layout.key];
  if (!own || own.isProtected || isPlain) return [];
  const rules = decorations(own.id, layout, design);
  const changes = (layout.inputs ?? []).flatMap(({ name, at }): Change[] => {
    const first = { sheet: own.id, area: areaOf(at) };
    const its = rules.flatMap((rule) => ("at" in rule && isSame(rule.at, first) ? { ...rule, at: { name } } : []));
    return its.length > 0 ? [{ kind: "clear", at: { name }, what: "rules" }, ...its] : [];
  });
  return [...changes, ...aliasChanges(survey, layout)];
}

async function readSheetsToBuild({ workbook }: Sheets, { own, isHalfBuilt }: Survey, layouts: readonly Layout[]) {
  if (!isHalfBuilt && !layouts.some(({ key }) => own[key])) return { earlier: NOTHING_KEPT, found: [] };
  const { earlier, found } = await workbook.send((batch) => {
    const kept = batch.setting(KEPT_KEY);
    const reads = layouts.map((layout) => {
      const sheet = own[layout.key]?.id;
      if (!sheet) return (): Pick<SheetJob, "usedArea" | "cells"> => ({});
      const usedArea = batch.usedArea({ sheet, area: WHOLE_SHEET });
      const cells = batch.usedCells({ sheet, area: isList(layout) ? SEEN.list : SEEN.board }, "with formulas");
      return () => ({ usedArea: usedArea(), cells: cells() });
    });
    return () => ({ earlier: readKept(kept()), found: reads.map((read) => read()) });
  });
  // A sort may have taken such a list's header anywhere.
  for (const [index, layout] of layouts.entries()) {
    const [sheet, job] = [own[layout.key]?.id, itemAt(found, index)];
    if (!sheet || !layout.tables[0]?.needsAHeader || !job.usedArea || headerRowIn(layout, job.cells) >= 0) continue;
    const area = job.usedArea;
    found[index] = { ...job, cells: await workbook.send((batch) => batch.usedCells({ sheet, area })) };
  }
  return { earlier, found };
}

/** Sees that there is a sheet with the layout's anchor, and a title fit to be seen. `isNew` asks for another sheet. */
function claimSheet(
  { survey, layout }: SheetJob,
  isNew: boolean,
  title = layout.title,
): { sheet: string; changes: Change[] } {
  const own = survey.own[layout.key];
  const halfMade = sheetTitled(survey, makingTitle(layout.key));
  const sheet = own && !isNew ? own.id : (halfMade?.id ?? makingTitle(layout.key));
  const changes: Change[] = isNew && !halfMade ? [{ kind: "add sheet", sheet }] : [];
  if (isNew || !isSound(survey, layout, anchorOf(layout))) {
    changes.push(...deleteNames(survey, [anchorOf(layout)]), addAnchor(layout, sheet));
  }
  if (!isNew && own?.id !== halfMade?.id) return { sheet, changes };
  if (layout.isHidden) changes.push({ kind: "visibility", sheet, isVisible: false });
  return { sheet: title, changes: [...changes, { kind: "title", sheet, title }] };
}

function planBoard(job: SheetJob, earlier: Kept): SheetPlan {
  const { survey, layout, design, usedArea } = job;
  const own = survey.own[layout.key];
  const board = { ...job, outline: survey };
  const initial = Object.entries(design.inputs ?? {}).map(
    ([name, rule]) => [name, [rule.initial].flat().map(asEntered)] as const,
  );
  const kept = own ? keepInputs(board, earlier) : { inputs: Object.fromEntries(initial), findings: lostSheet(job) };
  const isUsers = own && usedArea && (!isInside(usedArea, SEEN.board) || holdsUsersCells(board));
  const { sheet, changes: clearing, findings } = own && isUsers ? setAside(job, own.id, own.title) : emptySheet(job);
  return {
    inputs: kept.inputs,
    findings: [...findings, ...kept.findings],
    // Whatever is on the sheet at any point has its name, so a half-built board is never taken for the user's work.
    changes: [
      ...deleteNames(survey, [versionNameOf(layout)]),
      ...clearing,
      ...[...namedAreasOf(layout)].map(([name, area]) => addName(name, { sheet, area })),
      ...aliasChanges(survey, layout),
      ...sheetChanges(sheet, layout, design),
      ...inputChanges(sheet, layout, kept),
      ...(job.isPlain ? [] : decorations(sheet, layout, design)),
      addName(versionNameOf(layout), layout.version ?? 1),
    ],
  };
}

/** An alias is ours if it points to our sheet, or nowhere. */
const aliasChanges = (survey: Survey, layout: Layout): Change[] =>
  (layout.inputs ?? []).flatMap(({ name, alias }) => {
    if (!alias) return [];
    const isOurs = isSound(survey, layout, alias) || (isBroken(survey, alias) && isDefined(survey, name));
    return isOurs || !isDefined(survey, alias) ? [...deleteNames(survey, [alias]), addName(alias, { name })] : [];
  });

const lostSheet = ({ survey, layout }: SheetJob): Finding[] =>
  isDefined(survey, anchorOf(layout)) ? [{ code: "sheet lost", subject: layout.title, detail: [] }] : [];

function emptySheet(job: SheetJob) {
  const { survey, layout } = job;
  const own = survey.own[layout.key];
  const { sheet, changes } = claimSheet(job, !own);
  const at = { sheet, area: { ...WHOLE_SHEET, width: SEEN.board.width } };
  const clearing: Change[] = [
    { kind: "clear", at, what: "contents and formats" },
    { kind: "clear", at, what: "rules" },
  ];
  return {
    sheet,
    changes: [
      ...changes,
      ...(own ? clearing : []),
      ...deleteNames(survey, [...namesOf(layout), ...formerNamesOf(survey, layout)]),
    ],
    findings: [],
  };
}

/** The old sheet stays as it is, under another title, and a new one takes its place and its names. */
function setAside(job: SheetJob, oldSheet: string, oldTitle: string) {
  const { survey, layout } = job;
  const wanted = oldTitle.replace(ASIDE, "");
  const asideTitle = wanted === oldTitle ? freeTitle(survey, wanted, "old") : oldTitle;
  const title = wanted === oldTitle ? wanted : freeTitle(survey, wanted);
  const { sheet, changes } = claimSheet(job, true, title);
  const adding = changes.filter(({ kind }) => kind === "add sheet");
  const retitling: Change[] = asideTitle === oldTitle ? [] : [{ kind: "title", sheet: oldSheet, title: asideTitle }];
  return {
    sheet,
    changes: [
      ...adding,
      ...retitling,
      ...deleteNames(survey, [...namesOf(layout), ...formerNamesOf(survey, layout)]),
      ...changes.slice(adding.length),
    ],
    findings: [{ code: "set aside", subject: title, detail: [asideTitle] } satisfies Finding],
  };
}

function planListSheet(job: SheetJob): SheetPlan {
  const isNew = !job.survey.own[job.layout.key];
  const { sheet, changes } = claimSheet(job, isNew);
  const plan = planList(job, sheet);
  return { inputs: {}, changes: [...changes, ...plan.changes], findings: isNew ? lostSheet(job) : plan.findings };
}
