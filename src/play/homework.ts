// The play loop in a hand-out: one game, under the homework's settings, and no other sheet but the log.

import { attemptFor, standingOf, withMatch } from "../classroom/doing";
import { dueText, readHomework, sourcesOf, taskText, type Homework } from "../classroom/homework";
import { loggedAttempts } from "../classroom/loggedAttempts";
import { isSameName } from "../classroom/pupilNames";
import { joined } from "../core/text";
import { GAMES } from "../games";
import { LOG, logLayout } from "../log/layout";
import { readLog } from "../log/rows";
import { isRunning, readResult, type Save } from "../save";
import { withoutRepeats, type PupilResult } from "../save/result";
import { codedPlace, fromCells } from "../workbook/coded";
import type { Sheets } from "../workbook/sheets";
import type { OpenHomework } from "./model";

const resultIn = ({ pupil = "", attempts = [] }: Save): PupilResult => ({ pupil, attempts });

/** Undefined if it cannot be read. */
export async function openHomework(sheets: Sheets): Promise<OpenHomework | undefined> {
  const { values } = await sheets.workbook.send((batch) => batch.cells(codedPlace("homework")));
  const homework = readHomework(fromCells(values));
  if (!homework) return undefined;
  const { logId, title, game } = homework;
  sheets.limitTo([game.layout, logLayout]);
  return {
    logId,
    title,
    game,
    task: joined(" ", taskText(homework), dueText(homework)),
    sources: sourcesOf(homework),
    isSameName,
    standingIn: (save) => standingOf(homework, resultIn(save)),
    attemptFor: (save, gameId) => attemptFor(homework, resultIn(save), gameId),
    attemptsWith: (save, match) => withMatch(homework, save.attempts ?? [], match),
    merged: (...saves) => withoutRepeats(saves.flatMap(({ attempts }) => attempts ?? [])),
    withResult: (save, text) => withResult(homework, sheets, save, text),
    renamed,
  };
}

/** A hand-out that has no result yet takes in the attempts that its log has. */
async function withResult(homework: Homework, sheets: Sheets, save: Save, text: string | undefined): Promise<Save> {
  const stored = readResult(text);
  if (stored.attempts) return { ...save, ...stored };
  const { rows = [] } = await sheets.read({ needs: [logLayout], table: LOG });
  const { attempts, match } = await loggedAttempts(homework, readLog(rows, GAMES).rows, save);
  return { ...save, attempts, match };
}

/** Another pupil starts afresh. An attempt that is open waits for its own pupil, and open practice is dropped. */
function renamed(save: Save, pupil: string): Partial<Save> {
  const { match, waiting = [] } = save;
  if (!isRunning(match) || isSameName(pupil, save.pupil ?? "")) return { pupil };
  return { pupil, match: undefined, waiting: match.attempt ? [...waiting, match] : waiting };
}
