// Makes and mends sheets. Names go last, so a sheet that was left half done is seen to need repair.

import { areaOf, columnLetters } from "../boards/address";
import type { Paint } from "../boards/board";
import { headerPlaces } from "../boards/columns";
import { anchorOf, isPrivateName, namesOf, type Layout, type Table } from "../boards/layout";
import { protectionFault, WorkbookError, type BuildRequest, type Built } from "../play/workbook";
import { decorate } from "./decorate";
import { drawBoard, drawHeader, drawList } from "./format";
import { columnsTaken, conflicts, isDefined, isSound, makingTitle, ownSheet, type Listing } from "./listing";
import { clearTheWay, obstacleIn } from "./obstacles";
import { asEntered, headersOf } from "./parts";
import { KEPT_KEY, queueKeptInputs, queueListState, type Kept, type ListState } from "./salvage";
import { queueSurvey, takeSurvey, type FullSurvey } from "./survey";

/** Whole columns, which outlast any inserting and deleting of rows. */
const ANCHOR_ADDRESS = "A:Z";

interface Plot {
  readonly context: Excel.RequestContext;
  readonly listing: Listing;
  readonly layout: Layout;
}

interface Site extends Plot {
  readonly sheet: Excel.Worksheet;
  readonly isDecorated: boolean;
}

/** Without `isDecorated` the sheets are plain, but all there. */
export async function build(request: BuildRequest, isDecorated: boolean): Promise<Built> {
  const survey = await clearTheWay(await takeSurvey());
  const { listing } = survey;
  const layouts = layoutsToBuild(listing, request);
  const made = layouts.filter((layout) => !ownSheet(listing, layout));
  refuseIfBlocked(survey, layouts, made);

  return Excel.run(async (context) => {
    const { kept, lists } = await salvage(context, listing, layouts);
    if (made.length < layouts.length) context.workbook.settings.add(KEPT_KEY, JSON.stringify(kept));
    for (const layout of layouts) {
      const site = { context, listing, layout, isDecorated, sheet: claimSheet({ context, listing, layout }) };
      if (layout.isList) buildList(site, lists.get(layout) ?? { is: "empty" }, request.firstRows);
      else buildBoard(site, kept);
    }
    if (made.length < layouts.length) context.workbook.settings.add(KEPT_KEY, "{}");

    const result = queueSurvey(context, survey.seesFilters);
    await context.sync();
    return { ...result(), made };
  });
}

function layoutsToBuild(listing: Listing, { layouts, isRepair, makesOptional }: BuildRequest): Layout[] {
  return layouts.filter((layout) => {
    if (!ownSheet(listing, layout)) return !layout.isOptional || makesOptional;
    return isRepair || !namesOf(layout).every((name) => isSound(listing, layout, name));
  });
}

function refuseIfBlocked(survey: FullSurvey, layouts: readonly Layout[], made: readonly Layout[]): void {
  const parts = conflicts(survey.listing, layouts);
  if (parts.length > 0) throw new WorkbookError({ kind: "conflict", parts });
  if (made.length > 0 && survey.isStructureProtected) throw new WorkbookError({ kind: "structure" });
  const fault = protectionFault(survey, layouts) ?? obstacleIn(survey);
  if (fault) throw new WorkbookError(fault);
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
function claimSheet(plot: Plot): Excel.Worksheet {
  const { context, listing, layout } = plot;
  const { worksheets } = context.workbook;
  const found = ownSheet(listing, layout);
  const sheet = found ? worksheets.getItem(found.id) : worksheets.add(makingTitle(layout));
  if (!isSound(listing, layout, anchorOf(layout))) {
    forget(plot, [anchorOf(layout)]);
    addName(plot, anchorOf(layout), sheet.getRange(ANCHOR_ADDRESS));
  }
  if (!found || found.name === makingTitle(layout)) {
    if (layout.isHidden) sheet.visibility = "Hidden";
    sheet.name = layout.name;
  }
  return sheet;
}

function forget({ context, listing }: Plot, names: readonly string[]): void {
  for (const name of names) if (isDefined(listing, name)) context.workbook.names.getItem(name).delete();
}

function addName({ context }: Plot, name: string, range: Excel.Range): void {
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
    // Whatever people have put to the right of the board is left alone.
    const board = sheet.getRange(`A:${columnLetters(columnsTaken(listing, layout) - 1)}`);
    board.unmerge();
    board.conditionalFormats.clearAll();
    board.dataValidation.clear();
    board.clear("All");
  }
  drawBoard(sheet, layout, kept);
  if (site.isDecorated) decorate(sheet, layout);

  for (const { name, at } of [...inputs, ...(button ? [button] : [])]) addName(site, name, sheet.getRange(at));
  for (const { name, at } of fields) addName(site, name, sheet.getRange(at).getCell(0, 0));
  for (const table of tables) {
    const { row, column } = areaOf(table.at);
    const places = table.columns.map((_, index) => column + index);
    nameTable(site, table, row, places);
  }
}

/** A list's rows are never touched: only its header and its name are put right. */
function buildList(site: Site, state: ListState, firstRows: Paint["tables"] = {}): void {
  const { layout, sheet } = site;
  const [table] = layout.tables;
  if (state.is === "sound" || !table) return;
  const headers = headersOf(table);
  forget(site, namesOf(layout));

  if (state.is === "unnamed") {
    const missing = headers.filter((_, index) => headerPlaces(state.titles, headers)[index] === -1);
    if (missing.length > 0) {
      drawHeader(sheet.getRangeByIndexes(state.row, state.titles.length, 1, missing.length), missing);
    }
    return nameTable(site, table, state.row, headerPlaces([...state.titles, ...missing], headers));
  }
  if (state.is === "headless" && !state.isTopRowFree) sheet.getRange("1:1").insert("Down");
  drawList(sheet, layout);
  if (site.isDecorated) decorate(sheet, layout);
  const rows = state.is === "empty" ? (firstRows[table.name] ?? []) : [];
  if (rows.length > 0) {
    sheet.getRangeByIndexes(1, 0, rows.length, headers.length).values = rows.map((row) => row.map(asEntered));
  }
  nameTable(site, table, 0, headerPlaces(headers, headers));
}
