// Carries a batch to the workbook and back, with whatever delay or mishap the switches ask for.

import { isCleanUp, runBatch, type Request } from "./excel/batch";
import type { Host, Trip } from "./host";

const CELL_EDIT_MODE = 5004;
/** Excel on the web takes and gives no more. */
const LARGEST_PAYLOAD = 5 * 1024 * 1024;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const failure = (Code: string) => JSON.stringify({ Error: { Code, Message: Code } });

const payload = new Uint8Array(LARGEST_PAYLOAD);
/** Encoding stops when `payload` is full, so text that is left unread does not fit. */
const isTooLarge = (json: string) => new TextEncoder().encodeInto(json, payload).read < json.length;

/** Gives the bridge's answer: a status and, if that is 0, the response. `isWanted` is false once the sender has gone. */
export async function roundTrip(host: Host, json: string, isWanted: () => boolean): Promise<unknown[]> {
  const request = JSON.parse(json) as Request;
  const trip: Trip = { cellsWritten: 0, draws: [], members: [] };
  if (isCleanUp(request)) return [0, 200, [], JSON.stringify(runBatch(host, trip, request))];

  host.trips.push(trip);
  const { switches } = host;
  const isService = Object.values(request.ObjectPaths).some(({ Name }) => Name?.startsWith("Microsoft."));
  const isAddinHung = switches.officeAddin === "hangs" && json.includes("SetAppRuntime");
  const { hang, failAt } = isService ? { hang: isAddinHung, failAt: -1 } : takeMishap(host);
  await sleep(switches.latency);
  while ((hang || switches.dropDownOpen) && isWanted()) await sleep(100);

  try {
    if (hang || switches.dropDownOpen) return [];
    if (!isService && (switches.editing || host.book.isCellEditing())) {
      if (switches.editingCode) return [0, 200, [], failure((trip.error = switches.editingCode))];
      trip.error = "InvalidOperationInCellEditMode";
      return [CELL_EDIT_MODE];
    }
    if (isTooLarge(json)) return [0, 200, [], failure((trip.error = "RequestPayloadSizeLimitExceeded"))];
    const response = JSON.stringify(asOneUndoStep(host, () => runBatch(host, trip, request, failAt)));
    if (/"Name":"(Values|Formulas)"[^{]*\{"Arguments":\[\[.*"=/.test(json)) {
      await host.engine.getFormula().onCalculationResultApplied();
    }
    return [0, 200, [], isTooLarge(response) ? failure((trip.error = "ResponsePayloadSizeLimitExceeded")) : response];
  } finally {
    trip.endedAt = performance.now();
  }
}

function takeMishap({ switches }: Host): { hang: boolean; failAt: number } {
  const { hang, failAt } = switches;
  if (switches.skipBatches > 0) {
    switches.skipBatches--;
    return { hang: false, failAt: -1 };
  }
  Object.assign(switches, { hang: false, failAt: -1 });
  return { hang, failAt };
}

function asOneUndoStep<T>(host: Host, run: () => T): T {
  const grouping = host.groupUndo();
  try {
    return run();
  } finally {
    grouping.dispose();
  }
}
