// Passes clicks, selections and changes of sheet to Office.js as workbook events.

import type { IRange } from "@univerjs/presets";
import type { Sheet } from "./engine";
import { addressOf, areaAt, inStyle } from "./excel/cells";
import type { Host } from "./host";
import { wrapped } from "./protocol";

const WORKBOOK_MESSAGE = 65536;
const SINGLE_CLICKED = 21;
const SELECTION_CHANGED = 14;
const ACTIVATED = 11;

export function watchGrid(host: Host, raise: (payload: unknown) => void): void {
  const { engine } = host;
  const raises = (event: string) => ["both", event].includes(host.switches.clickEvents);
  let selected = "";

  function send(type: number, sheet: Sheet, area: IRange): void {
    const { startRow, startColumn } = area;
    const merged = sheet.getCellMergeData(startRow, startColumn)?.getRange();
    const isOneCell = type === SINGLE_CLICKED || (merged && addressOf(merged) === addressOf(area));
    const whole = isOneCell ? (merged ?? area) : area;
    const address = addressOf(
      isOneCell && host.switches.firstCellOnly ? areaAt(whole.startRow, whole.startColumn, 1, 1) : whole,
    );
    const details = JSON.stringify({
      address: inStyle(address, host.switches.r1c1),
      offsetX: 0,
      offsetY: 0,
      worksheetId: sheet.getSheetId(),
    });
    setTimeout(() => raise(wrapped([[WORKBOOK_MESSAGE, type, "Workbook", details]])));
  }

  engine.addEvent(engine.Event.ActiveSheetChanged, () => {
    // Adding a sheet activates it for a moment, which Excel would not, so the sheet is looked up afterwards.
    setTimeout(() => {
      const details = JSON.stringify({ worksheetId: host.book.getActiveSheet().getSheetId() });
      raise(wrapped([[WORKBOOK_MESSAGE, ACTIVATED, "Workbook", details]]));
    });
  });
  engine.addEvent(engine.Event.CellClicked, ({ worksheet, row, column }) => {
    if (raises("click")) send(SINGLE_CLICKED, worksheet, areaAt(row, column, 1, 1));
  });
  engine.addEvent(engine.Event.SelectionChanged, ({ worksheet, selections: [area] }) => {
    const place = `${worksheet.getSheetId()} ${area && addressOf(area)}`;
    if (area && place !== selected && raises("selection")) send(SELECTION_CHANGED, worksheet, area);
    selected = place;
  });
}
