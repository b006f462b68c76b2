// What can go wrong, and plain words for it: what happened, and what to do about it.

import { listed } from "../core/text";
import { isEditing, Refusal } from "../workbook/port";
import { FaultError, type Fault, type Thing } from "../workbook/survey";
import { warning, type Notice } from "../play/messages";
import type { Unreadable } from "../save";

export type Trouble =
  | Fault
  | { readonly kind: "editing" | "hung" | "offline" }
  /** Excel said no, for no reason that could be found; or Hunch itself went wrong. */
  | { readonly kind: "refused" | "bug"; readonly code: string; readonly details: string };

export function troubleOf(error: unknown): Trouble {
  if (error instanceof FaultError) return error.fault;
  if (isEditing(error)) return { kind: "editing" };
  if (error instanceof Refusal) return { kind: "refused", code: error.code, details: detailsOf(error) };
  // Webpack's name for code that could not be fetched on demand.
  if (error instanceof Error && error.name === "ChunkLoadError") return { kind: "offline" };
  return { kind: "bug", code: String(error), details: detailsOf(error) };
}

function detailsOf(error: unknown): string {
  const { stack = "", debugInfo } = Object(error) as Partial<Refusal>;
  // Only some browsers begin a stack with the message.
  const lines = [!stack.includes(String(error)) && String(error), debugInfo && JSON.stringify(debugInfo), stack];
  return lines.filter(Boolean).join("\n");
}

const REPAIR = { label: "Repair", action: "repair" } as const;
const RELOAD = { label: "Reload Hunch", action: "reload" } as const;

const lostText = ({ is, name }: Thing): string =>
  ({
    sheet: `the ${name} sheet`,
    name: `the name ${name}`,
    cells: `part of the ${name} sheet`,
    column: `a column on the ${name} sheet`,
  })[is];

export function noticeOf(trouble: Trouble): Notice {
  switch (trouble.kind) {
    case "editing":
      return warning("Excel is waiting while a cell is being edited. Click that cell, then press Enter or Esc.");
    case "protected":
      return warning(`The sheet “${trouble.sheet}” is protected. Open it, and choose Review > Unprotect Sheet.`);
    case "filtered":
      return warning(`A filter on the sheet “${trouble.sheet}” is in the way. Open it, and choose Data > Clear.`);
    case "shadowed":
      return warning(
        `The sheet in view has its own name “${trouble.name}”, which Hunch needs too. Go to another sheet.`,
      );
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
        ...warning(
          "Excel has not answered yet. If a cell’s drop-down is open, close it. Otherwise wait, or reload Hunch and go on from the last saved guess.",
        ),
        button: RELOAD,
      };
    case "offline":
      return {
        ...warning(
          "Part of Hunch could not be loaded. Check your connection and try again, or reload Hunch if it was updated.",
        ),
        button: RELOAD,
      };
    case "no boards":
    case "outdated":
      return { ...warning("Some of Hunch’s sheets are missing or out of date. Repair makes them."), button: REPAIR };
    case "damaged": {
      const lost = listed(trouble.things.map(lostText), 3);
      const text = `Hunch cannot find ${lost}. Repair rebuilds the boards, and tells you of anything that it could not keep.`;
      return { ...warning(text), button: REPAIR };
    }
    case "conflict":
      return warning(
        `This workbook has its own ${listed(trouble.things.map(({ is, name }) => `${is} “${name}”`))}, which Hunch needs too, so nothing was changed. Rename yours, or play in a new workbook.`,
      );
    case "refused": {
      const text = `Excel did not take a request (${trouble.code}). If a cell is being edited, press Enter or Esc there. If another workbook is in front, click in this one.`;
      return { ...warning(text), details: trouble.details };
    }
    case "bug": {
      const text = "Hunch ran into a bug of its own. Please report it, with the details below.";
      return { ...warning(text), details: trouble.details, button: RELOAD };
    }
  }
}

export const UNREADABLE: Record<Unreadable, string> = {
  damaged: "The game saved in this workbook is damaged, and cannot be resumed. The Game Log is not affected.",
  newer: "The game saved in this workbook comes from a newer Hunch. Update Hunch to resume it.",
};

export const BAD_HOMEWORK = warning(
  "The homework in this workbook is damaged, or needs a newer Hunch. Ask your teacher for the file again.",
);
