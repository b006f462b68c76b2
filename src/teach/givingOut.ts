// Giving a homework to a class, as a link or as a workbook.

import { handOutOf } from "../classroom/handOut";
import type { Homework } from "../classroom/homework";
import { numberText } from "../core/text";
import { info, warning, type Notice } from "../play/messages";
import { Refusal, type WorkbookOpener } from "../workbook/port";

/** Google Classroom takes no longer one. */
const LONGEST_LINK = 2024;

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export const cautionsAbout = (link: string): string[] => [
  ...(THIS_COMPUTER.test(new URL(link).hostname) ? ["This link works only on this computer."] : []),
  ...(link.length > LONGEST_LINK
    ? [
        `This link has ${numberText(link.length)} characters, and Google Classroom takes ${numberText(LONGEST_LINK)}. Make a workbook instead, or set fewer words.`,
      ]
    : []),
];

/** This runs outside the queue of tasks: a retry could open a second workbook, and a hang would hold up later tasks. */
export async function openHandOut(workbook: WorkbookOpener, homework: Homework, homePage?: string): Promise<Notice> {
  try {
    await workbook.openNew(await handOutOf(homework, homePage));
    return info("The workbook has opened, perhaps behind this window. Save it, and hand out that file.");
  } catch (error) {
    const reason = error instanceof Refusal ? error.code : String(error);
    return warning(`The workbook could not be made (${reason}). If none has opened, try again or use the link.`);
  }
}
