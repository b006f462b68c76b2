// When Excel says no. The engine's own protection shows a message instead, so the switches decide.

import type { Sheet } from "../engine";
import { ExcelError, type Host } from "../host";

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

export function mayActivate({ switches }: Host, sheet: Sheet): true {
  if (switches.unfocused || sheet.isSheetHidden()) throw new ExcelError("GeneralException");
  return true;
}
