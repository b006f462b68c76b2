// The play loop's Workbook, answered by Excel.

import type { Layout } from "../boards/layout";
import {
  protectionFault,
  WorkbookError,
  type Change,
  type Fault,
  type ReadRequest,
  type Snapshot,
  type Workbook,
} from "../play/workbook";
import { queueListeners } from "./clicks";
import { queueDraws } from "./draw";
import { cellNamed, tableNamed } from "./parts";
import { inPieces } from "./pieces";
import { queueSurvey, type FullSurvey, type Later } from "./read";
import { readSnapshot } from "./snapshot";
import { queueChanges, type Places } from "./write";

/** Rows in one response: some 3 MB of an ordinary log. Longer rows make Excel refuse, and then it shrinks. */
const USUAL_PIECE = 15_000;

/** If some Excel refuses a decoration every time, plain boards are better than none. */
const MOST_DECORATED_BUILDS = 3;

export function excelWorkbook(): Workbook {
  const places: Places = new Map();
  let seemsWhole = false;
  let isListening = false;
  let failedBuilds = 0;

  async function read(request: ReadRequest = {}): Promise<Snapshot> {
    if (seemsWhole) {
      const snapshot = await readWhole(request).catch(unlessEditing);
      if (snapshot) return snapshot;
    }
    const survey = await batch(queueSurvey);
    seemsWhole = !survey.problem;
    return seemsWhole ? readWhole(request) : survey;
  }

  async function readWhole(request: ReadRequest, pieceLength = USUAL_PIECE): Promise<Snapshot> {
    try {
      return await Excel.run((context) => readSnapshot(context, request, places, pieceLength));
    } catch (error) {
      if (codeOf(error) !== "ResponsePayloadSizeLimitExceeded" || pieceLength === 1) throw error;
      return readWhole(request, Math.ceil(pieceLength / 4));
    }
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

  async function write(changes: readonly Change[]): Promise<boolean> {
    let wasIntact = true;
    for (const piece of inPieces(changes)) {
      wasIntact = (await change(piece, (context, some) => queueChanges(context, some, places))) && wasIntact;
    }
    return wasIntact;
  }

  /** Excel's codes for protection and the like are unverified, so the cause of a failure is looked for instead. */
  async function explained<T>(work: Promise<T>, changes: readonly Change[] = []): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (error instanceof WorkbookError) throw error;
      if (isEditing(error)) throw new WorkbookError({ kind: "editing" });
      const survey = changes.length > 0 ? await read().catch(() => undefined) : undefined;
      throw new WorkbookError((survey && causeIn(survey, changes)) ?? { kind: "unknown", code: codeOf(error) });
    }
  }

  return {
    async listen(onClick) {
      if (isListening) return;
      await explained(Excel.run((context) => Promise.resolve(queueListeners(context, onClick))));
      isListening = true;
    },
    read: (request) => explained(read(request)),
    write: (changes) => explained(write(changes), changes),
    draw: (spans, changes) =>
      explained(
        change(changes, (context, some) => {
          queueChanges(context, some, places);
          return queueDraws(context, spans);
        }),
        changes,
      ),
    async build(request) {
      // Most sittings build nothing, so this code is fetched only when it is needed.
      const { build } = await import("./build");
      const isDecorated = failedBuilds < MOST_DECORATED_BUILDS;
      const building = Excel.run((context) => build(context, request, isDecorated)).catch((error: unknown) => {
        if (!(error instanceof WorkbookError || isEditing(error))) failedBuilds++;
        throw error;
      });
      const built = await explained(building);
      failedBuilds = 0;
      seemsWhole = !built.problem;
      for (const { isList, tables } of request.isRepair ? request.layouts : built.made) {
        if (!isList) tables.forEach(({ name }) => places.delete(name));
      }
      // From now on the buttons work as soon as the workbook opens. If Excel declines, they work once Hunch is opened.
      await Office.addin.setStartupBehavior(Office.StartupBehavior.load).catch(() => undefined);
      return built;
    },
  };
}

/** One round trip. */
const batch = <T>(queue: (context: Excel.RequestContext) => Later<T>): Promise<T> =>
  Excel.run(async (context) => {
    const result = queue(context);
    await context.sync();
    return result();
  });

const codeOf = (error: unknown): string => (error instanceof OfficeExtension.Error ? error.code : String(error));

const isEditing = (error: unknown): boolean => codeOf(error) === "InvalidOperationInCellEditMode";

function unlessEditing(error: unknown): undefined {
  if (isEditing(error)) throw error;
  return undefined;
}

function causeIn(survey: Snapshot & Partial<FullSurvey>, changes: readonly Change[]): Fault | undefined {
  const touched = changes.flatMap((change): Layout[] => {
    if (change.kind === "cell") return [cellNamed(change.name).layout];
    return "table" in change ? [tableNamed(change.table).layout] : [];
  });
  const needsStructure = changes.some(({ kind }) => kind === "visibility");
  return (
    survey.problem ??
    protectionFault(survey, touched) ??
    (needsStructure && survey.isStructureProtected ? { kind: "structure" } : undefined) ??
    (survey.isReadOnly ? { kind: "read-only" } : undefined)
  );
}
