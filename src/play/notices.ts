// Plain words for what can go wrong: what happened, and what to do about it.

import { listed } from "../games/text";
import type { Notice } from "./messages";
import type { Unreadable } from "./saved";
import type { Fault } from "./workbook";

export const info = (text: string): Notice => ({ text, isWarning: false });
export const warning = (text: string): Notice => ({ text, isWarning: true });

const REPAIR = { label: "Repair", action: "repair" } as const;

export function faultNotice(fault: Fault): Notice {
  switch (fault.kind) {
    case "editing":
      return warning("Excel is waiting while a cell is being edited. Click that cell, then press Enter or Esc.");
    case "protected":
      return warning(`The sheet “${fault.sheet}” is protected. Open it, and choose Review > Unprotect Sheet.`);
    case "filtered":
      return warning(`A filter on the sheet “${fault.sheet}” is in the way. Open it, and choose Data > Clear.`);
    case "shadowed":
      return warning(`The sheet in view has its own name “${fault.name}”, which Hunch needs too. Go to another sheet.`);
    case "structure":
      return warning(
        "This workbook’s structure is protected, so sheets cannot be added, shown or hidden. Turn that off under Review > Protect Workbook, and try again.",
      );
    case "read-only":
      return warning(
        "This workbook is read-only, so games will not be kept. Choose Edit, or save a copy and play there.",
      );
    case "hung":
      return {
        ...warning("Excel is not answering. You can wait, or reload Hunch and go on from the last saved guess."),
        button: { label: "Reload Hunch", action: "reload" },
      };
    case "no boards":
    case "outdated":
      return { ...warning("Some of Hunch’s sheets are missing. Repair makes them."), button: REPAIR };
    case "damaged":
      return {
        ...warning(
          `Hunch cannot find ${listed(fault.parts, 3)}. Repair rebuilds the boards, and keeps your settings, words and log.`,
        ),
        button: REPAIR,
      };
    case "conflict":
      return warning(
        `This workbook has its own ${listed(fault.parts)}, which Hunch needs too, so nothing was changed. Rename yours, or play in a new workbook.`,
      );
    case "unknown":
      return warning(
        `Excel did not take a request (${fault.code}). If a cell is being edited, press Enter or Esc there.`,
      );
  }
}

export const UNREADABLE: Record<Unreadable, string> = {
  damaged: "The game saved in this workbook is damaged, and cannot be resumed. The Game Log is not affected.",
  newer: "The game saved in this workbook comes from a newer Hunch. Update Hunch to resume it.",
};
