// Makes and mends sheets. Names go last, so a sheet that was left half done is seen to need repair.

import { areaOf } from "../boards/address";
import type { Paint } from "../boards/board";
import { headerPlaces } from "../boards/columns";
import { anchorOf, isPrivateName, namesOf, type Layout, type Table } from "../boards/layout";
import { protectionFault, WorkbookError, type Built } from "../play/workbook";
import { drawBoard, drawHeader, drawList } from "./format";
import { asEntered, headersOf } from "./parts";
import { queueSurvey, type FullSurvey } from "./read";
import { KEPT_KEY, queueKeptInputs, queueListState, type Kept, type ListState } from "./salvage";
import { conflicts, isDefined, isSound, makingTitle, ownSheet, type Listing } from "./survey";

/** Whole columns, which outlast any inserting and deleting of rows. */
const ANCHOR_ADDRESS = "A:Z";

interface Site {
  readonly context: Excel.RequestContext;
  readonly listing: Listing;
  readonly layout: Layout;
  readonly sheet: Excel.Worksheet;
}

export async function build(
  context: Excel.RequestContext,
  wanted: readonly Layout[],
  firstRows: Paint["tables"],
): Promise<Built> {
  const surveyed = queueSurvey(context);
  await context.sync();
  const survey = surveyed();
  const { listing } = survey;
  // An optional sheet is made only when it alone is asked for.
  const layouts = wanted.filter((layout) => !layout.isOptional || wanted.length === 1 || ownSheet(listing, layout));
  const made = layouts.filter((layout) => !ownSheet(listing, layout));
  refuseIfBlocked(survey, layouts, made);

  const { kept, lists } = await salvage(context, listing, layouts);
  if (made.length < layouts.length) context.workbook.settings.add(KEPT_KEY, JSON.stringify(kept));
  for (const layout of layouts) {
    const site = claimSheet(context, listing, layout);
    if (layout.isList) buildList(site, lists.get(layout) ?? { is: "empty" }, firstRows);
    else buildBoard(site, kept);
  }
  if (made.length < layouts.length) context.workbook.settings.add(KEPT_KEY, "{}");

  const result = queueSurvey(context);
  await context.sync();
  return { ...result(), made };
}

function refuseIfBlocked(survey: FullSurvey, layouts: readonly Layout[], made: readonly Layout[]): void {
  const parts = conflicts(survey.listing, layouts);
  if (parts.length > 0) throw new WorkbookError({ kind: "conflict", parts });
  if (made.length > 0 && survey.isStructureProtected) throw new WorkbookError({ kind: "structure" });
  const protection = protectionFault(survey, layouts);
  if (protection) throw new WorkbookError(protection);
}

async function salvage(context: Excel.RequestContext, listing: Listing, layouts: readonly Layout[]) {
  const existing = layouts.flatMap((layout) => {
    const found = ownSheet(listing, layout);
    return found ? [{ layout, sheet: context.workbook.worksheets.getItem(found.id) }] : [];
  });
  const inputs = existing.map(({ layout, sheet }) => queueKeptInputs(context, listing, layout, sheet));
  const lists = existing
    .filter(({ layout }) => layout.isList)
    .map(({ layout, sheet }) => ({ layout, state: queueListState(context, listing, layout, sheet) }));
  if (existing.length > 0) await context.sync();
  return {
    kept: Object.fromEntries(inputs.flatMap((read) => Object.entries(read()))),
    lists: new Map(lists.map(({ layout, state }) => [layout, state()])),
  };
}

/** Finds or adds the sheet, and sees that it has its anchor and a title fit to be seen. */
function claimSheet(context: Excel.RequestContext, listing: Listing, layout: Layout): Site {
  const { worksheets } = context.workbook;
  const found = ownSheet(listing, layout);
  const sheet = found ? worksheets.getItem(found.id) : worksheets.add(makingTitle(layout));
  const site = { context, listing, layout, sheet };
  if (!isSound(listing, layout, anchorOf(layout))) {
    forget(site, [anchorOf(layout)]);
    addName(site, anchorOf(layout), sheet.getRange(ANCHOR_ADDRESS));
  }
  if (!found || found.name === makingTitle(layout)) {
    if (layout.isHidden) sheet.visibility = "Hidden";
    sheet.name = layout.name;
  }
  return site;
}

function forget({ context, listing }: Site, names: readonly string[]): void {
  for (const name of names) if (isDefined(listing, name)) context.workbook.names.getItem(name).delete();
}

function addName({ context }: Site, name: string, range: Excel.Range): void {
  const item = context.workbook.names.add(name, range);
  if (isPrivateName(name)) item.visible = false;
}

function nameTable(site: Site, table: Table, row: number, places: readonly number[]): void {
  const first = Math.min(...places);
  table.columns.forEach(({ name }, index) => {
    if (name) addName(site, name, site.sheet.getRangeByIndexes(row, places[index] ?? index, 1, 1));
  });
  addName(site, table.name, site.sheet.getRangeByIndexes(row, first, 1, Math.max(...places) - first + 1));
}

function buildBoard(site: Site, kept: Kept): void {
  const { layout, sheet, listing } = site;
  const { inputs = [], fields = [], button, tables } = layout;
  forget(site, namesOf(layout));
  if (ownSheet(listing, layout)) {
    const everything = sheet.getRange();
    everything.unmerge();
    everything.conditionalFormats.clearAll();
    everything.dataValidation.clear();
    everything.clear("All");
  }
  drawBoard(sheet, layout, kept);

  for (const { name, at } of [...inputs, ...(button ? [button] : [])]) addName(site, name, sheet.getRange(at));
  for (const { name, at } of fields) addName(site, name, sheet.getRange(at).getCell(0, 0));
  for (const table of tables) {
    const { row, column } = areaOf(table.at);
    const places = table.columns.map((_, index) => column + index);
    nameTable(site, table, row, places);
  }
}

/** A list's rows are never touched: only its header and its name are put right. */
function buildList(site: Site, state: ListState, firstRows: Paint["tables"]): void {
  const { layout, sheet } = site;
  const [table] = layout.tables;
  if (state.is === "sound" || !table) return;
  const headers = headersOf(table);
  forget(site, namesOf(layout));

  if (state.is === "unnamed") {
    const missing = headers.filter((_, index) => headerPlaces(state.titles, headers)[index] === -1);
    if (missing.length > 0)
      drawHeader(sheet.getRangeByIndexes(state.row, state.titles.length, 1, missing.length), missing);
    return nameTable(site, table, state.row, headerPlaces([...state.titles, ...missing], headers));
  }
  if (state.is === "headless" && !state.isTopRowFree) sheet.getRange("1:1").insert("Down");
  drawList(sheet, layout);
  const rows = state.is === "empty" ? (firstRows[table.name] ?? []) : [];
  if (rows.length > 0)
    sheet.getRangeByIndexes(1, 0, rows.length, headers.length).values = rows.map((row) => row.map(asEntered));
  nameTable(site, table, 0, headerPlaces(headers, headers));
}
