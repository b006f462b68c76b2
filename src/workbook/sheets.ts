// Hunch's sheets in one workbook: the round trips that read them, write them and change their structure.

import type { Area } from "../core/address";
import { isList, type Layout, type Named } from "../core/layout";
import { isSame } from "../core/lists";
import type { Span } from "../core/spans";
import { readContents, type Contents, type ContentsRequest, type Snapshot } from "./contents";
import { changesToClearFilters, changesToLeaveCopy, obstacleIn } from "./obstacles";
import { queueOutput } from "./output";
import { ignoreRefusal, type Batch, type Change, type Later, type Workbook } from "./port";
import { causeOfRefusal } from "./refusals";
import { readNothing, sendParts, type RequestPart } from "./requests";
import { outdatedFault, queueSave, queueSurvey, throwIf, type Survey } from "./survey";
import { hasSheetFor, layoutOf, placesIn, remember, tableNamed, type Whereabouts } from "./whereabouts";
import { changesFor, queueCheck } from "./writeChanges";
import type { Write } from "./writing";

export type { Contents, Snapshot };

interface ReadRequest extends ContentsRequest {
  /** The sheets that must be there, and up to date. */
  readonly needs?: readonly Layout[];
  /** Filters and the like may then be cleared out of the way. Any other read changes nothing. */
  readonly isBeforeWriting?: boolean;
}

export class Sheets {
  private readonly known: Whereabouts;

  constructor(
    readonly workbook: Workbook,
    allLayouts: readonly Layout[],
    private readonly onRead: (snapshot: Snapshot) => void = () => undefined,
  ) {
    this.known = {
      allLayouts,
      layouts: allLayouts,
      columns: new Map(),
      strayColumns: new Map(),
      outputLengths: new Map(),
    };
  }

  get layouts(): readonly Layout[] {
    return this.known.layouts;
  }

  /** A hand-out has only these sheets, and keeps its save in cells. What is asked of any other sheet is passed over. */
  limitTo(layouts: readonly Layout[]): void {
    const { known } = this;
    known.layouts = layouts;
    known.isHandOut = layouts !== known.allLayouts;
    known.latest = undefined;
  }

  /** One round trip when all is well. Only if that fails does it first survey what is there. */
  async read(asked: ReadRequest = {}): Promise<Snapshot> {
    const { workbook, known } = this;
    const request = {
      ...asked,
      inputsOf: asked.inputsOf?.filter((layout) => known.layouts.includes(layout)),
      outputOf: asked.isBeforeWriting
        ? known.layouts.filter((layout) => !isList(layout) && asked.needs?.includes(layout))
        : [],
      table: asked.table && hasSheetFor(known, asked.table) ? asked.table : undefined,
    };
    const { needs = [], table, isBeforeWriting } = request;
    const faultIn = (survey: Survey) => survey.fault ?? outdatedFault(survey, needs);
    const before = known.latest && !faultIn(known.latest) ? known.latest : undefined;
    const quickRead = before && (await readContents(workbook, known, request, before).catch(ignoreRefusal));
    const first = quickRead ?? (await this.survey());
    const survey = isBeforeWriting ? await this.clearTheWay(first) : first;

    const listToWrite = isBeforeWriting && table ? layoutOf(known, table) : undefined;
    const fault = faultIn(survey) ?? obstacleIn(survey, listToWrite);
    const isComplete = survey === quickRead && isSame(survey.outdated, before?.outdated);
    let snapshot: Snapshot = survey;
    if (fault) snapshot = { ...survey, fault };
    else if (!isComplete) snapshot = await readContents(workbook, known, request, survey);
    this.onRead(snapshot);
    return snapshot;
  }

  /** Reads a workbook that is about to be changed, and so must be whole. */
  async readToChange(request: ReadRequest): Promise<Survey & Contents> {
    const snapshot = await this.read({ ...request, isBeforeWriting: true });
    throwIf(snapshot.fault);
    return snapshot as Survey & Contents;
  }

  readSave = (): Promise<string | undefined> => this.workbook.send((batch) => queueSave(batch, this.known.isHandOut));

  /** Where a board's button is now, if it still has its name. */
  findButton = ({ name }: Named): Promise<Area | undefined> =>
    this.workbook.send((batch) => batch.area({ name })).catch(ignoreRefusal);

  /** Makes the writes, and draws a whole number from each span. `wasIntact` says whether every check held. */
  async write(asked: readonly Write[], spans: readonly Span[] = []): Promise<{ wasIntact: boolean; drawn: number[] }> {
    const { known } = this;
    const writes = asked.filter((write) => !("name" in write) || hasSheetFor(known, write.name));
    const touched = writes.flatMap((write) => ("name" in write ? layoutOf(known, write.name) : []));
    const outdated = known.latest && outdatedFault(known.latest, touched);
    const possible = outdated ? writes.filter(({ kind }) => kind === "setting") : writes;
    const checks: Later<boolean>[] = [];
    try {
      await this.measureWhatIsCleared(possible);
      const parts = possible.map((write): RequestPart => {
        if (write.kind === "check") return (batch) => checks.push(queueCheck(batch, known, write));
        return changesFor(known, write, writes);
      });
      // A batch that fails may have written its rows without clearing the old ones.
      this.noteLengths(possible.filter(({ kind }) => kind === "rows"));
      const drawn = await this.send(parts, (batch) => {
        const draws = spans.map((span) => batch.randBetween(span));
        return () => draws.map((draw) => draw());
      });
      this.noteLengths(possible);
      for (const write of possible) if (write.kind === "clear") known.strayColumns.delete(write.name);
      throwIf(outdated);
      return { wasIntact: checks.map((held) => held()).every(Boolean), drawn };
    } catch (error) {
      ignoreRefusal(error);
      // Activating a sheet fails while another workbook has the focus, which is no reason to lose the rest.
      const needed = writes.filter(({ kind }) => kind !== "activate" && kind !== "choices");
      if (needed.length < writes.length) return this.write(needed, spans);
      const survey = await this.read({ needs: touched, isBeforeWriting: true }).catch(ignoreRefusal);
      throwIf(survey && causeOfRefusal(survey, writes, touched));
      throw error;
    }
  }

  /** For a board that someone else may have changed. Its output is measured again before it is next cleared. */
  forgetOutput({ tables }: Layout): void {
    for (const { name } of tables) this.known.outputLengths.delete(name);
  }

  /** Nearly always an earlier read has done so, and then this takes no round trip. */
  private async measureWhatIsCleared(writes: readonly Write[]): Promise<void> {
    const { known } = this;
    const unmeasured = writes.flatMap((write) =>
      write.kind === "clear" && !known.outputLengths.has(write.name) ? layoutOf(known, write.name) : [],
    );
    const boards = [...new Set(unmeasured)].filter((layout) => !isList(layout));
    if (boards.length === 0) return;
    const lengths = await this.workbook.send((batch) => {
      const outputs = boards.map((layout) => queueOutput(batch, layout, known.allLayouts));
      return () => outputs.flatMap((output) => output());
    });
    for (const [name, length] of lengths) known.outputLengths.set(name, length);
  }

  private noteLengths(writes: readonly Write[]): void {
    const { outputLengths } = this.known;
    for (const write of writes) {
      if (write.kind === "clear") outputLengths.set(write.name, 0);
      if (write.kind !== "rows") continue;
      const length = outputLengths.get(write.name);
      if (length !== undefined) outputLengths.set(write.name, Math.max(length, write.at + write.rows.length));
    }
  }

  /** Sends parts in order, and then `last`, in as few requests as will hold them. */
  send<T>(parts: readonly RequestPart[], last: (batch: Batch) => Later<T>): Promise<T> {
    return sendParts(this.workbook, parts, last);
  }

  /** Makes changes to cells that no layout describes. Unlike `write`, it leaves a refusal for the caller to explain. */
  change = (changes: readonly Change[]): Promise<void> =>
    this.send(
      changes.map((change) => [change]),
      readNothing,
    );

  /** Where a table's columns were last seen. */
  placesOfColumns = (table: string): readonly number[] => placesIn(this.known, tableNamed(this.known, table));

  /** Makes changes to sheets and names, which leaves the `renewed` sheets' tables empty and in order. */
  async restructure(changes: readonly Change[], renewed: readonly Layout[] = []): Promise<Survey> {
    const { known } = this;
    const seesFilters = known.latest?.seesFilters ?? true;
    for (const { tables } of renewed) tables.forEach(({ name }) => known.columns.delete(name));
    const parts = changes.map((change) => [change]);
    try {
      const survey = await this.send(parts, (batch) => queueSurvey(batch, known, seesFilters));
      for (const { tables } of renewed) tables.forEach(({ name }) => known.outputLengths.set(name, 0));
      this.onRead(remember(known, survey));
      return survey;
    } catch (error) {
      ignoreRefusal(error);
      if (known.latest?.isReadOnly) throwIf({ kind: "read-only" });
      throw error;
    }
  }

  /** If a sheet refuses to say whether it is filtered, the survey is taken again without asking that. */
  async survey(): Promise<Survey> {
    const { known } = this;
    const take = (seesFilters: boolean) => this.workbook.send((batch) => queueSurvey(batch, known, seesFilters));
    return remember(known, (await take(true).catch(ignoreRefusal)) ?? (await take(false)));
  }

  /** Clears shadowed names and filters out of the way of a write. It gives the same survey if there were none. */
  async clearTheWay(first: Survey): Promise<Survey> {
    if (first.fault?.kind === "conflict") return first;
    // A refusal is passed over, since the next survey shows whether the obstacle is still there.
    const tryChanges = async (survey: Survey, changes: Change[]) => {
      if (changes.length === 0) return survey;
      await this.send([changes], readNothing).catch(ignoreRefusal);
      return this.survey();
    };
    const [shadowed] = first.shadowed;
    const survey = shadowed
      ? await tryChanges(first, changesToLeaveCopy(first, layoutOf(this.known, shadowed)))
      : first;
    return tryChanges(survey, changesToClearFilters(survey));
  }
}
