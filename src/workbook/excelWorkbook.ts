// The play loop's Workbook, answered by Excel.

import type { Cell } from "../games/text";
import { WorkbookError, type Change, type ReadRequest, type Workbook, type Written } from "../play/workbook";
import { causeIn } from "./causes";
import { queueListeners } from "./clicks";
import { queueDraws } from "./draw";
import type { Known } from "./known";
import { clearTheWay, obstacleIn } from "./obstacles";
import { tableNamed } from "./parts";
import { inPieces } from "./pieces";
import { readSnapshot, type FullSnapshot } from "./snapshot";
import { takeSurvey } from "./survey";
import { batch, codeOf, isEditing, send, unlessEditing, type Later } from "./trips";
import { queueChanges } from "./write";

/** If some Excel refuses a decoration every time, plain boards are better than none. */
const MOST_DECORATED_BUILDS = 3;

export function excelWorkbook(): Workbook {
  const known: Known = { places: new Map(), sheets: {} };
  let seemsWhole = false;
  let isListening = false;
  let failedBuilds = 0;

  /** Tries for everything at once. Only if that fails does it first survey what is there. */
  async function read(request: ReadRequest = {}): Promise<FullSnapshot> {
    const { table, isBeforeWriting } = request;
    const snapshot = seemsWhole ? await readSnapshot(request, known).catch(unlessEditing) : undefined;
    const first = snapshot ?? (await takeSurvey());
    const survey = isBeforeWriting ? await clearTheWay(first) : first;
    if (!survey.shadowed) known.sheets = survey.sheets;
    if (survey === snapshot) return snapshot;

    seemsWhole = !survey.problem;
    const problem = survey.problem ?? obstacleIn(survey, table ? tableNamed(table).layout : undefined);
    return problem ? { ...survey, problem } : readSnapshot({ ...request, seesFilters: survey.seesFilters }, known);
  }

  /** Activating a sheet fails while another workbook has the focus, which is no reason to lose the rest. */
  async function change<T>(
    changes: readonly Change[],
    queue: (context: Excel.RequestContext, changes: readonly Change[]) => Later<T>,
  ): Promise<T> {
    try {
      return await batch((context) => queue(context, changes));
    } catch (error) {
      const needed = changes.filter(({ kind }) => kind !== "activate");
      if (isEditing(error) || needed.length === changes.length) throw error;
      return batch((context) => queue(context, needed));
    }
  }

  async function write(changes: readonly Change[]): Promise<Written> {
    const whole = { wasIntact: true, peeked: [] as Cell[] };
    for (const piece of inPieces(changes)) {
      const { wasIntact, peeked } = await change(piece, (context, some) => queueChanges(context, some, known));
      whole.wasIntact &&= wasIntact;
      whole.peeked.push(...peeked);
    }
    return whole;
  }

  async function explained<T>(work: Promise<T>, changes: readonly Change[] = []): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (error instanceof WorkbookError) throw error;
      if (isEditing(error)) throw new WorkbookError({ kind: "editing" });
      const survey = changes.length > 0 ? await read({ isBeforeWriting: true }).catch(() => undefined) : undefined;
      throw new WorkbookError((survey && causeIn(survey, changes)) ?? { kind: "unknown", code: codeOf(error) });
    }
  }

  return {
    async listen(onClick) {
      if (isListening) return;
      await explained(send((context) => queueListeners(context, onClick)));
      isListening = true;
    },
    read: (request) => explained(read(request)),
    write: (changes) => explained(write(changes), changes),
    draw: (spans, changes) =>
      explained(
        change(changes, (context, some) => {
          queueChanges(context, some, known);
          return queueDraws(context, spans);
        }),
        changes,
      ),
    async build(request) {
      // Most sittings build nothing, so this code is fetched only when it is needed.
      const { build } = await import(/* webpackChunkName: "building" */ "./build");
      const building = build(request, failedBuilds < MOST_DECORATED_BUILDS).catch((error: unknown) => {
        if (!(error instanceof WorkbookError || isEditing(error))) failedBuilds++;
        throw error;
      });
      const built = await explained(building);
      failedBuilds = 0;
      seemsWhole = !built.problem;
      known.sheets = built.sheets;
      for (const { isList, tables } of request.isRepair ? request.layouts : built.made) {
        if (!isList) tables.forEach(({ name }) => known.places.delete(name));
      }
      // From now on the buttons work as soon as the workbook opens. If Excel declines, they work once Hunch is opened.
      await Office.addin.setStartupBehavior(Office.StartupBehavior.load).catch(() => undefined);
      return built;
    },
  };
}
