// Hunch's sheets in one workbook. It remembers where things were last seen, so that a write needs no read before it.

import { areaOf, type Area } from "../core/address";
import { headerRows, isList, type Layout, type Named, type Table } from "../core/layout";
import { isSame, listOf } from "../core/lists";
import type { Inputs } from "../core/settings";
import type { Span } from "../core/spans";
import type { Cell, Rows } from "../core/text";
import { toCells } from "../save/cells";
import { codedPlace } from "./coded";
import { anchorOf, namesOf } from "./names";
import { ignoreRefusal, Refusal, type Batch, type Change, type Later, type Sheet, type Workbook } from "./port";
import { queueColumns, queueExtent, queueInput, queueRows } from "./reading";
import {
  outdatedFault,
  protectionFault,
  queueSave,
  queueSurvey,
  SAVE_KEY,
  throwIf,
  type Fault,
  type Survey,
} from "./survey";
import { cellChanges, clearChanges, heightChanges, rowsChanges, styled, type Write } from "./writing";

interface ReadRequest {
  /** The sheets that must be there, and up to date. */
  readonly needs?: readonly Layout[];
  readonly inputsOf?: readonly Layout[];
  /** A table to read in full. */
  readonly table?: string;
  /** A table to measure, and to have Excel search for a text. That costs the same however long it is. */
  readonly search?: { readonly table: string; readonly text?: string };
  /** Filters and the like may then be cleared out of the way. Any other read changes nothing. */
  readonly isBeforeWriting?: boolean;
}

export interface Contents {
  readonly inputs: Inputs;
  /** The table's rows, down to the last one in use, and the number that Excel shows beside the first. */
  readonly rows: Rows;
  readonly firstRow: number;
  readonly searched: { readonly length: number; readonly hasText: boolean };
}

/** The contents are missing when there is a fault. */
export type Snapshot = Survey & Partial<Contents>;

/** Rows in one response: some 3 MB of an ordinary log. Longer rows make Excel refuse, and then fewer are asked for. */
const ROWS_PER_RESPONSE = 15_000;

/** Excel on the web takes 5 MB a request, and Office.js says the same in more bytes. */
const LARGEST_REQUEST = 2_500_000;

export class Sheets {
  layouts: readonly Layout[];
  /** The latest survey that can be trusted. */
  private latest?: Survey;
  /** The places of each table's columns. A table that is missing has them in order. */
  private readonly columns = new Map<string, readonly number[]>();

  constructor(
    readonly workbook: Workbook,
    private readonly allLayouts: readonly Layout[],
    private readonly onRead: (snapshot: Snapshot) => void = () => undefined,
  ) {
    this.layouts = allLayouts;
  }

  /** A hand-out has only these sheets, and keeps its save in cells. What is asked of any other sheet is passed over. */
  limitTo(layouts: readonly Layout[]): void {
    this.layouts = layouts;
    this.latest = undefined;
  }

  private get isHandOut(): boolean {
    return this.layouts !== this.allLayouts;
  }

  private has = (name: string): boolean => this.layouts.includes(this.layoutOf(name));

  /** One round trip when all is well. Only if that fails does it first survey what is there. */
  async read(asked: ReadRequest = {}): Promise<Snapshot> {
    const request = {
      ...asked,
      inputsOf: asked.inputsOf?.filter((layout) => this.layouts.includes(layout)),
      table: asked.table && this.has(asked.table) ? asked.table : undefined,
    };
    const { needs = [], table, isBeforeWriting } = request;
    const faultIn = (survey: Survey) => survey.fault ?? outdatedFault(survey, needs);
    const hoped = this.latest && !faultIn(this.latest) ? this.latest : undefined;
    const quick = hoped && (await this.readContents(request, hoped).catch(ignoreRefusal));
    const first = quick ?? (await this.survey());
    const survey = isBeforeWriting ? await this.clearTheWay(first) : first;

    const fault = faultIn(survey) ?? obstacleIn(survey, isBeforeWriting && table ? this.layoutOf(table) : undefined);
    const isComplete = survey === quick && isSame(survey.outdated, hoped?.outdated);
    const snapshot = fault ? { ...survey, fault } : isComplete ? survey : await this.readContents(request, survey);
    this.onRead(snapshot);
    return snapshot;
  }

  /** Reads a workbook that is about to be changed, and so must be whole. */
  async readToChange(request: ReadRequest): Promise<Survey & Contents> {
    const snapshot = await this.read({ ...request, isBeforeWriting: true });
    throwIf(snapshot.fault);
    return snapshot as Survey & Contents;
  }

  readSave = (): Promise<string | undefined> => this.workbook.send((batch) => queueSave(batch, this.isHandOut));

  /** Where a board's button is now, if it still has its name. */
  findButton = ({ name }: Named): Promise<Area | undefined> =>
    this.workbook.send((batch) => batch.area({ name })).catch(ignoreRefusal);

  /** Makes the writes, and draws a whole number from each span. `wasIntact` says whether every check held. */
  async write(asked: readonly Write[], spans: readonly Span[] = []): Promise<{ wasIntact: boolean; drawn: number[] }> {
    const writes = asked.filter((write) => !("name" in write) || this.has(write.name));
    const touched = writes.flatMap((write) => ("name" in write ? this.layoutOf(write.name) : []));
    const outdated = this.latest && outdatedFault(this.latest, touched);
    const possible = outdated ? writes.filter(({ kind }) => kind === "setting") : writes;
    const checks: Later<boolean>[] = [];
    const steps = possible.map((write): Step =>
      write.kind === "check" ? (batch) => checks.push(this.queueCheck(batch, write)) : this.changesFor(write, writes),
    );
    try {
      const drawn = await this.send(steps, (batch) => {
        const draws = spans.map((span) => batch.randBetween(span));
        return () => draws.map((draw) => draw());
      });
      throwIf(outdated);
      return { wasIntact: checks.map((held) => held()).every(Boolean), drawn };
    } catch (error) {
      ignoreRefusal(error);
      // Activating a sheet fails while another workbook has the focus, which is no reason to lose the rest.
      const needed = writes.filter(({ kind }) => kind !== "activate");
      if (needed.length < writes.length) return this.write(needed, spans);
      throwIf(await this.causeOfRefusal(writes, touched));
      throw error;
    }
  }

  /** Sends steps in order, in as few requests as will hold them. Nearly always that is one. `last` goes at the end. */
  async send<T>(steps: readonly Step[], last: (batch: Batch) => Later<T>): Promise<T> {
    let waiting: Step[] = [];
    let size = 0;
    const flush = <Result>(finish: (batch: Batch) => Later<Result>) =>
      this.workbook.send((batch) => {
        for (const step of waiting) {
          if (typeof step === "function") step(batch);
          else step.forEach((change) => batch.change(change));
        }
        return finish(batch);
      });
    for (const step of steps) {
      const bytes = typeof step === "function" ? 0 : bytesFor(step);
      if (size > 0 && size + bytes > LARGEST_REQUEST) {
        await flush(() => () => undefined);
        [waiting, size] = [[], 0];
      }
      waiting.push(step);
      size += bytes;
    }
    return flush(last);
  }

  /** Makes changes to sheets and names, which puts the `renewed` sheets' columns back in order. */
  async restructure(changes: readonly Change[], renewed: readonly Layout[] = []): Promise<Survey> {
    const seesFilters = this.latest?.seesFilters ?? true;
    for (const { tables } of renewed) tables.forEach(({ name }) => this.columns.delete(name));
    const steps = changes.map((change) => [change]);
    try {
      const survey = this.noted(
        await this.send(steps, (batch) => queueSurvey(batch, this.layouts, seesFilters, this.isHandOut)),
      );
      this.onRead(survey);
      return survey;
    } catch (error) {
      ignoreRefusal(error);
      if (this.latest?.isReadOnly) throwIf({ kind: "read-only" });
      throw error;
    }
  }

  /** Should any sheet refuse to say whether it is filtered, that is no reason not to play. */
  async survey(): Promise<Survey> {
    const take = (seesFilters: boolean) =>
      this.workbook.send((batch) => queueSurvey(batch, this.layouts, seesFilters, this.isHandOut));
    return this.noted((await take(true).catch(ignoreRefusal)) ?? (await take(false)));
  }

  /**
   * A filter (office-js issue 224), or a sheet in view with names like ours, can make Excel write the wrong cells. This
   * clears both out of the way, and gives the same survey if there were none.
   */
  async clearTheWay(first: Survey): Promise<Survey> {
    if (first.fault?.kind === "conflict") return first;
    // Whether Excel did as it was asked shows in the next survey.
    const after = async (survey: Survey, changes: Change[]) => {
      if (changes.length === 0) return survey;
      await this.send([changes], () => () => undefined).catch(ignoreRefusal);
      return this.survey();
    };
    const survey = await after(first, this.stepOff(first));
    const filtered = survey.shadowed.length > 0 ? [] : Object.values(survey.own).filter(isClearable);
    return after(
      survey,
      filtered.flatMap(({ id, filters }) =>
        filters.map((filter): Change => ({ kind: "clear filter", sheet: id, ...filter })),
      ),
    );
  }

  /** The survey may have taken a copy for the original, so the way back to that leads through another sheet. */
  private stepOff({ shadowed: [name], own }: Survey): Change[] {
    const original = name === undefined ? undefined : this.layoutOf(name);
    const other = original && Object.values(own).find((sheet) => sheet?.isVisible && sheet !== own[original.key]);
    if (!other) return [];
    return [
      { kind: "activate", at: { sheet: other.id, area: areaOf("A1") } },
      { kind: "activate", at: { name: anchorOf(original) } },
    ];
  }

  private noted<T extends Survey>(survey: T): T {
    if (survey.shadowed.length === 0) this.latest = survey;
    return survey;
  }

  /** Relies on the names of every sheet that was up to date `before`, so it is refused if one is gone. */
  private async readContents(request: ReadRequest, before: Survey, perResponse = ROWS_PER_RESPONSE): Promise<Snapshot> {
    try {
      const {
        rows: firstRows,
        length,
        ...snapshot
      } = await this.workbook.send((batch) => this.queueContents(batch, request, before, perResponse));
      const { table = "" } = request;
      if (snapshot.fault || !table) return { ...snapshot, rows: [] };
      const responses = [firstRows];
      for (let at = perResponse; at < length; at += perResponse) {
        responses.push(await this.workbook.send((batch) => queueRows(batch, this.tableNamed(table), at, perResponse)));
      }
      const places = this.placesIn(this.tableNamed(table));
      const rowAt = (row: number) => responses[Math.floor(row / perResponse)]?.[row % perResponse];
      return { ...snapshot, rows: listOf(length, (row) => places.map((place) => rowAt(row)?.[place] ?? "")) };
    } catch (error) {
      const isTooLarge = error instanceof Refusal && error.code === "ResponsePayloadSizeLimitExceeded";
      if (!isTooLarge || perResponse === 1) throw error;
      return this.readContents(request, before, Math.ceil(perResponse / 4));
    }
  }

  private queueContents(batch: Batch, { inputsOf = [], table, search }: ReadRequest, before: Survey, rowCount: number) {
    const isCurrent = (layout: Layout) => !before.outdated.includes(layout);
    const surveyed = queueSurvey(batch, this.layouts, before.seesFilters, this.isHandOut);
    const inputs = inputsOf
      .filter(isCurrent)
      .flatMap((layout) => layout.inputs ?? [])
      .map((input) => ({ name: input.alias ?? input.name, cells: queueInput(batch, input) }));
    const headers = this.layouts
      .filter(isCurrent)
      .flatMap((layout) => layout.tables.filter(({ name }) => !layout.isOptional || name === table))
      .map((found) => ({ name: found.name, places: queueColumns(batch, found) }));
    const extent = table ? queueExtent(batch, table) : () => ({ firstRow: 0, length: 0 });
    const rows = table ? queueRows(batch, this.tableNamed(table), 0, rowCount) : () => [];
    const searched = search ? queueExtent(batch, search.table) : () => ({ length: 0 });
    const hits = search?.text ? batch.countIf({ name: search.table, rows: "all" }, search.text) : () => 0;
    return () => {
      const survey = surveyed();
      const lost = new Set(headers.flatMap(({ name, places }) => (places() ? [] : this.layoutOf(name).title)));
      const things = [...lost].map((name) => ({ is: "column", name }) as const);
      const fault = survey.fault ?? (things.length > 0 ? ({ kind: "damaged", things } as const) : undefined);
      if (!fault) for (const { name, places } of headers) this.columns.set(name, places() ?? []);
      return {
        ...this.noted({ ...survey, fault }),
        ...extent(),
        rows: rows(),
        inputs: Object.fromEntries(inputs.map(({ name, cells }) => [name, cells()])),
        searched: { length: searched().length, hasText: hits() > 0 },
      };
    };
  }

  private changesFor(write: Exclude<Write, { kind: "check" }>, others: readonly Write[]): Change[] {
    if (write.kind === "setting") {
      if (write.key !== SAVE_KEY || !this.isHandOut) return [write];
      const rows = toCells(write.text);
      return [{ kind: "values", at: codedPlace("save", rows.length), rows }];
    }
    const layout = "layout" in write ? write.layout : this.layoutOf(write.name);
    const name = "name" in write ? write.name : anchorOf(layout);
    const sheet = this.latest?.own[layout.key]?.id ?? "";
    // A name may have been pointed at another sheet since it was last seen, and a Mac may reuse a deleted sheet's id.
    const guard: Change = { kind: "expect", name, sheet };
    switch (write.kind) {
      case "visibility":
        return [guard, { kind: "visibility", sheet, isVisible: write.isVisible }];
      case "activate":
        return [guard, { kind: "activate", at: { name } }];
      case "cell": {
        const { inputs = [], fields = [], button } = layout;
        return [
          guard,
          ...cellChanges(layout, named([...inputs, ...fields, ...(button ? [button] : [])], name), write.cell),
        ];
      }
      case "clear":
        return [guard, ...clearChanges(layout, this.tableNamed(name), this.placesIn(this.tableNamed(name)))];
      case "rows": {
        const table = this.tableNamed(name);
        const heights = isList(layout) ? [] : heightChanges(layout, table, write, others);
        return [guard, ...rowsChanges(layout, table, this.placesIn(table), write), ...heights];
      }
    }
  }

  private queueCheck(batch: Batch, { name, at, rows }: Write & { kind: "check" }): Later<boolean> {
    const table = this.tableNamed(name);
    const expected = this.placesIn(table);
    const placesNow = queueColumns(batch, table);
    const end = batch.cells({ name, rows: [at + headerRows(table), rows.length + 1] });
    return () => {
      const places = placesNow() ?? expected;
      this.columns.set(name, places);
      const found = end().values.map((row) => expected.map((place) => row[place] ?? ""));
      const wanted = [...rows.map((row) => row.map((cell) => styled(cell).value)), expected.map((): Cell => "")];
      return isSame(places, expected) && isSame(found, wanted);
    };
  }

  /** Excel's codes for protection and the like are unverified, so the cause is looked for in the workbook. */
  private async causeOfRefusal(writes: readonly Write[], touched: readonly Layout[]): Promise<Fault | undefined> {
    const survey = await this.read({ needs: touched, isBeforeWriting: true }).catch(ignoreRefusal);
    if (!survey) return undefined;
    const isRestructuring = survey.isStructureProtected && writes.some(({ kind }) => kind === "visibility");
    const otherwise = isRestructuring ? "structure" : survey.isReadOnly && "read-only";
    return survey.fault ?? protectionFault(survey, touched) ?? (otherwise ? { kind: otherwise } : undefined);
  }

  private layoutOf(name: string): Layout {
    const layout = this.allLayouts.find((found) => anchorOf(found) === name || namesOf(found).includes(name));
    if (!layout) throw new RangeError(`No layout has ${name}.`);
    return layout;
  }

  private tableNamed = (name: string): Table => named(this.layoutOf(name).tables, name);

  private placesIn = ({ name, columns }: Table): readonly number[] => this.columns.get(name) ?? [...columns.keys()];
}

/** Changes that go in one request, or a read to queue between others. */
type Step = readonly Change[] | ((batch: Batch) => unknown);

function named<T extends Named>(things: readonly T[], name: string): T {
  const found = things.find((thing) => thing.name === name);
  if (!found) throw new RangeError(`${name} cannot be written in that way.`);
  return found;
}

/** Errs high: three bytes a character covers any script, and the longer form that a style is sent in. */
const bytesFor = (changes: readonly Change[]): number => {
  const json = JSON.stringify(changes);
  const isPlain = !/[\u0080-\uffff]|"styles"/.test(json);
  return json.length * (isPlain ? 1 : 3) + 2000 * changes.length;
};

/** A protected sheet takes no writes, so its filter does no harm. */
const isClearable = <T extends Sheet>(sheet: T | undefined): sheet is T =>
  sheet !== undefined && sheet.filters.length > 0 && !sheet.isProtected;

/** What could not be cleared out of the way. A filter matters only on the list that is about to be written. */
export function obstacleIn({ shadowed: [name], own }: Survey, list?: Layout): Fault | undefined {
  if (name !== undefined) return { kind: "shadowed", name };
  const sheet = list && own[list.key];
  return isClearable(sheet) ? { kind: "filtered", sheet: sheet.title } : undefined;
}
