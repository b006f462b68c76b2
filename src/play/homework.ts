// The play loop in a hand-out: one game, under the homework's settings, and no other sheet but the log.

import { standingOf } from "../classroom/attempts";
import { dueText, readHomework, sourcesOf, taskText } from "../classroom/homework";
import { joined } from "../core/text";
import { logLayout } from "../log/layout";
import { codedPlace, fromCells } from "../workbook/coded";
import type { Sheets } from "../workbook/sheets";
import type { OpenHomework } from "./model";

/** Undefined if it cannot be read. */
export async function openHomework(sheets: Sheets): Promise<OpenHomework | undefined> {
  const { values } = await sheets.workbook.send((batch) => batch.cells(codedPlace("homework")));
  const homework = readHomework(fromCells(values));
  if (!homework) return undefined;
  const { id, title, game } = homework;
  sheets.limitTo([game.layout, logLayout]);
  return {
    id,
    title,
    game,
    task: joined(" ", taskText(homework), dueText(homework)),
    sources: sourcesOf(homework),
    standingIn: (rows) => standingOf(homework, rows),
  };
}
