// Reads the workbook in one round trip, unless it is damaged or a table is too long for one response.

import { LOG } from "../boards/gameLog";
import { reportLayout } from "../boards/report";
import type { Cell } from "../games/text";
import type { ReadRequest, Snapshot } from "../play/workbook";
import { placesOf, type Known } from "./known";
import { tableNamed, TABLES } from "./parts";
import { queueExtent, queueInput, queueIsLogged, queuePiece, queuePlaces } from "./read";
import { queueSurvey, type FullSurvey } from "./survey";
import { codeOf } from "./trips";

export type FullSnapshot = Snapshot & FullSurvey;

type SnapshotRequest = ReadRequest & { readonly seesFilters?: boolean };

/** Rows in one response: some 3 MB of an ordinary log. Longer rows make Excel refuse, and then it shrinks. */
const USUAL_PIECE = 15_000;

/** Relies on every name, so it fails if one is gone. It brings the known places up to date. */
export async function readSnapshot(
  request: SnapshotRequest,
  known: Known,
  pieceLength = USUAL_PIECE,
): Promise<FullSnapshot> {
  try {
    return await Excel.run((context) => readInPieces(context, request, known, pieceLength));
  } catch (error) {
    if (codeOf(error) !== "ResponsePayloadSizeLimitExceeded" || pieceLength === 1) throw error;
    return readSnapshot(request, known, Math.ceil(pieceLength / 4));
  }
}

async function readInPieces(
  context: Excel.RequestContext,
  { board, table, gameId, seesFilters = true }: SnapshotRequest,
  known: Known,
  pieceLength: number,
): Promise<FullSnapshot> {
  const surveyed = queueSurvey(context, seesFilters);
  const inputs = [...(board?.inputs ?? []), ...(reportLayout.inputs ?? [])].map((input) => ({
    name: input.name,
    cells: queueInput(context, input),
  }));
  const headers = TABLES.filter(
    ({ name, layout, columns }) => columns.length > 1 && (!layout.isOptional || name === table),
  ).map((part) => ({ part, found: queuePlaces(context, part) }));
  const logExtent = queueExtent(context, LOG);
  const isLogged = gameId ? queueIsLogged(context, gameId) : () => false;
  const extent = table && table !== LOG ? queueExtent(context, table) : logExtent;
  const firstPiece = table ? queuePiece(context, table, 0, pieceLength) : () => [];
  await context.sync();

  const survey = surveyed();
  if (survey.problem) return survey;
  const lost = headers.filter(({ found }) => !found()).map(({ part }) => `a column on the ${part.layout.name} sheet`);
  if (lost.length > 0) return { ...survey, problem: { kind: "damaged", parts: [...new Set(lost)] } };
  for (const { part, found } of headers) known.places.set(part.name, found() ?? []);

  const { firstRow, length } = extent();
  const pieces = [firstPiece(), ...(table ? await laterPieces(context, table, length, pieceLength) : [])];
  const columns = table ? placesOf(known, tableNamed(table)) : [];
  const rowAt = (row: number) => pieces[Math.floor(row / pieceLength)]?.[row % pieceLength];
  return {
    ...survey,
    inputs: Object.fromEntries(inputs.map(({ name, cells }) => [name, cells()])),
    rows: Array.from({ length: table ? length : 0 }, (_, row) => columns.map((place) => rowAt(row)?.[place] ?? "")),
    firstRow,
    logLength: logExtent().length,
    hasGame: isLogged(),
  };
}

async function laterPieces(
  context: Excel.RequestContext,
  table: string,
  length: number,
  pieceLength: number,
): Promise<Cell[][][]> {
  const pieces: Cell[][][] = [];
  for (let at = pieceLength; at < length; at += pieceLength) {
    const piece = queuePiece(context, table, at, Math.min(pieceLength, length - at));
    // eslint-disable-next-line office-addins/no-context-sync-in-loop -- each response must stay under the size limit
    await context.sync();
    pieces.push(piece());
  }
  return pieces;
}
