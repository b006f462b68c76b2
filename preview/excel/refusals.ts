// When Excel says no. The engine's own protection shows a message instead, so the switches decide.

import { Rectangle, type IRange } from "@univerjs/presets";
import type { Sheet } from "../engine";
import { ExcelError, type Host } from "../host";
import { areaAt } from "./cells";

export const isProtected = ({ switches }: Host, sheet: Sheet): boolean =>
  switches.protectedSheet === sheet.getSheetName();

export function mayWrite(host: Host, sheet?: Sheet): true {
  const { readOnly, refusalCode } = host.switches;
  if (readOnly === "refuses" || (sheet && isProtected(host, sheet))) throw new ExcelError(refusalCode);
  return true;
}

export function mayRestructure(host: Host): true {
  if (host.switches.protectedStructure) throw new ExcelError(host.switches.refusalCode);
  return mayWrite(host);
}

export function needsFocus({ switches }: Host): true {
  if (switches.unfocused) throw new ExcelError("GeneralException");
  return true;
}

export function mayActivate(host: Host, sheet: Sheet): true {
  if (sheet.isSheetHidden()) throw new ExcelError("GeneralException");
  return needsFocus(host);
}

/** Excel's documented limits, in characters or points. */
const LIMITS = {
  "cell text": 32_767,
  "row height": 409,
  "validation title": 32,
  "validation text": 255,
  "validation alert": 225,
};

export function checkLimit(what: keyof typeof LIMITS, size = 0): void {
  if (size > LIMITS[what]) {
    throw new ExcelError("InvalidArgument", `The ${what} is past Excel's limit of ${LIMITS[what]}.`);
  }
}

/** A merged cell is changed whole, or through its first cell alone. */
export function checkMerges(sheet: Sheet, area: IRange, how: "values" | "clear"): void {
  const isFirstCellOf = ({ startRow, startColumn }: IRange) =>
    Rectangle.equals(area, areaAt(startRow, startColumn, 1, 1));
  const isCut = (merged: IRange) =>
    Rectangle.intersects(area, merged) &&
    !Rectangle.contains(area, merged) &&
    !(how === "values" && isFirstCellOf(merged));
  if (sheet.getSheet().getMergeData().some(isCut)) {
    throw new ExcelError("InvalidOperation", "That is part of a merged cell.");
  }
}
