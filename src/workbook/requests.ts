// Splits what is to be sent into requests that are small enough for Excel.

import type { Batch, Change, Later, Workbook } from "./port";

/** Changes that must go in the same request, or a read to queue between others. */
export type RequestPart = readonly Change[] | ((batch: Batch) => unknown);

/** Excel on the web takes 5 MB a request. This is half of that, since Office.js sends a change in a longer form. */
const LARGEST_REQUEST = 2_500_000;

/** For a request from which no result is wanted. */
export const readNothing = (): Later<void> => () => undefined;

/** Sends parts in order, in as few requests as will hold them. Nearly always that is one. `last` goes at the end. */
export async function sendParts<T>(
  workbook: Workbook,
  parts: readonly RequestPart[],
  last: (batch: Batch) => Later<T>,
): Promise<T> {
  let waiting: RequestPart[] = [];
  let size = 0;
  const sendWaiting = <Result>(finish: (batch: Batch) => Later<Result>) =>
    workbook.send((batch) => {
      for (const part of waiting) {
        if (typeof part === "function") part(batch);
        else part.forEach((change) => batch.change(change));
      }
      return finish(batch);
    });
  for (const part of parts) {
    const bytes = typeof part === "function" ? 0 : bytesFor(part);
    if (size > 0 && size + bytes > LARGEST_REQUEST) {
      await sendWaiting(readNothing);
      waiting = [];
      size = 0;
    }
    waiting.push(part);
    size += bytes;
  }
  return sendWaiting(last);
}

/** A high estimate: three bytes a character covers any script, and the longer form that a style is sent in. */
function bytesFor(changes: readonly Change[]): number {
  const json = JSON.stringify(changes);
  const isPlain = !/[\u0080-\uffff]|"styles"/.test(json);
  return json.length * (isPlain ? 1 : 3) + 2000 * changes.length;
}
