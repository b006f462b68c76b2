// Hears clicks on sheets. A board's button is just a styled cell, since no shape can run an add-in's code.

import { parseArea } from "../boards/address";
import type { Click } from "../play/workbook";

/** Listens to both events, since each is known to go missing where the other does not. */
export function queueListeners(context: Excel.RequestContext, onClick: (click: Click) => void): void {
  const listener = (isByPointer: boolean) => (event: { worksheetId: string; address: string }) => {
    const area = parseArea(event.address);
    if (area) onClick({ sheetId: event.worksheetId, area, isByPointer });
    return Promise.resolve();
  };
  // On the collection, so that a sheet made later is heard too.
  context.workbook.worksheets.onSingleClicked.add(listener(true));
  context.workbook.worksheets.onSelectionChanged.add(listener(false));
}
