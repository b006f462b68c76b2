// Reads what Hunch's sheets hold, together with a fresh survey, in as few round trips as Excel allows.

import type { Layout } from "../core/layout";
import { listOf } from "../core/lists";
import type { Inputs } from "../core/settings";
import type { Rows } from "../core/text";
import { queueOutput } from "./output";
import { Refusal, type Batch, type Workbook } from "./port";
import { queueColumns, queueExtent, queueInput, queueRows } from "./reading";
import { queueSurvey, type Survey } from "./survey";
import { layoutOf, placesIn, remember, tableNamed, type Whereabouts } from "./whereabouts";

export interface ContentsRequest {
  readonly inputsOf?: readonly Layout[];
  /** The boards whose output is measured, so that it can be cleared. */
  readonly outputOf?: readonly Layout[];
  /** A table to read in full. */
  readonly table?: string;
  /** A table to measure, and to have Excel search for a text. That costs the same however long it is. */
  readonly search?: { readonly table: string; readonly text?: string };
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

/** How a table's rows are fetched. */
interface Fetching {
  readonly perResponse: number;
  readonly how?: "as shown";
}

/** Relies on the names of every sheet that was up to date `before`, so it is refused if one is gone. */
export async function readContents(
  workbook: Workbook,
  known: Whereabouts,
  request: ContentsRequest,
  before: Survey,
): Promise<Snapshot> {
  const snapshot = await readInPieces(workbook, known, request, before, { perResponse: ROWS_PER_RESPONSE });
  // Excel may have made 0.5 of the word "50%". Only then is it worth asking how each cell is shown.
  const holdsText = request.table && tableNamed(known, request.table).columns.some(({ isText }) => isText);
  if (!holdsText || snapshot.rows?.every((cells) => cells.every((cell) => typeof cell === "string"))) return snapshot;
  return readInPieces(workbook, known, request, before, { perResponse: ROWS_PER_RESPONSE, how: "as shown" });
}

async function readInPieces(
  workbook: Workbook,
  known: Whereabouts,
  request: ContentsRequest,
  before: Survey,
  fetching: Fetching,
): Promise<Snapshot> {
  const { perResponse, how } = fetching;
  try {
    const first = await workbook.send((batch) => queueContents(batch, known, request, before, fetching));
    const { rows: firstRows, length, ...snapshot } = first;
    if (snapshot.fault || !request.table) return { ...snapshot, rows: [] };
    const table = tableNamed(known, request.table);
    const responses = [firstRows];
    for (let at = perResponse; at < length; at += perResponse) {
      responses.push(await workbook.send((batch) => queueRows(batch, table.name, at, perResponse, how)));
    }
    const places = placesIn(known, table);
    const rowAt = (row: number) => responses[Math.floor(row / perResponse)]?.[row % perResponse];
    return { ...snapshot, rows: listOf(length, (row) => places.map((place) => rowAt(row)?.[place] ?? "")) };
  } catch (error) {
    const isTooLarge = error instanceof Refusal && error.code === "ResponsePayloadSizeLimitExceeded";
    if (!isTooLarge || perResponse === 1) throw error;
    return readInPieces(workbook, known, request, before, { perResponse: Math.ceil(perResponse / 4), how });
  }
}

/** Queues all but the table's later rows. The headers are read too, since someone may have moved a column. */
function queueContents(
  batch: Batch,
  known: Whereabouts,
  request: ContentsRequest,
  before: Survey,
  { perResponse, how }: Fetching,
) {
  const { inputsOf = [], outputOf = [], table, search } = request;
  const isCurrent = (layout: Layout) => !before.outdated.includes(layout);
  const freshSurvey = queueSurvey(batch, known, before.seesFilters);
  const inputs = inputsOf
    .filter(isCurrent)
    .flatMap((layout) => layout.inputs ?? [])
    .map((input) => ({ name: input.alias ?? input.name, cells: queueInput(batch, input) }));
  const headers = known.layouts
    .filter(isCurrent)
    .flatMap((layout) =>
      layout.tables.filter(({ name }) => !layout.isOptional || name === table || name === search?.table),
    )
    .map((found) => ({ name: found.name, places: queueColumns(batch, found) }));
  const outputs = outputOf.filter(isCurrent).map((layout) => queueOutput(batch, layout, known.allLayouts));
  const extent = table ? queueExtent(batch, table) : () => ({ firstRow: 0, length: 0 });
  const rows = table ? queueRows(batch, table, 0, perResponse, how) : () => [];
  const searchedExtent = search ? queueExtent(batch, search.table) : () => ({ length: 0 });
  const hits = search?.text ? batch.countIf({ name: search.table, rows: "all" }, search.text) : () => 0;
  return () => {
    const survey = freshSurvey();
    const lackingColumns = headers.filter(({ places }) => !places()).map(({ name }) => layoutOf(known, name).title);
    const things = [...new Set(lackingColumns)].map((name) => ({ is: "column", name }) as const);
    const fault = survey.fault ?? (things.length > 0 ? ({ kind: "damaged", things } as const) : undefined);
    if (!fault) for (const { name, places } of headers) known.columns.set(name, places() ?? []);
    for (const [name, length] of outputs.flatMap((output) => output())) known.outputLengths.set(name, length);
    return {
      ...remember(known, { ...survey, fault }),
      ...extent(),
      rows: rows(),
      inputs: Object.fromEntries(inputs.map(({ name, cells }) => [name, cells()])),
      searched: { length: searchedExtent().length, hasText: hits() > 0 },
    };
  };
}
