// The add-in in a hand-out: one game, under the homework's settings, and no other sheet but the log. Other workbooks
// never load this, so the rest of the add-in reaches it only through the object that `openHandOut` gives.

import * as pupilWork from "../classroom/pupilWork";
import { readHomework, sourcesOf, type Homework } from "../classroom/homework";
import { loggedAttempts } from "../classroom/loggedAttempts";
import { GAMES } from "../games";
import { LOG, logLayout } from "../log/layout";
import { readLog } from "../log/rows";
import type { Match } from "../play/match";
import { restoreMatch } from "../play/turns";
import type { Save, SavedFacts } from "../save";
import { readResult } from "../save/stored";
import { fromCells } from "../core/codedCells";
import { withoutRepeats } from "../save/result";
import { codedPlace } from "../workbook/coded";
import type { Sheets } from "../workbook/sheets";
import { wipeBoard } from "./commands";
import { showIn } from "./display";
import { becomeReady, change, requestSave, requestSaveCheck, saveOf, type AddIn, type Next } from "./state";
import { enqueue } from "./tasks";

const OR_THE_WORKBOOK = "Or save this workbook, and hand that in.";

export type HandOut = ReturnType<typeof handOutFor>;

const handOutFor = (homework: Homework, sheets: Sheets) => ({
  homework,
  /** The homework's settings and words, which stand in for the board's cells and the word bank. */
  sources: sourcesOf(homework),
  ownRows: pupilWork.ownRows,
  waitingMatch: pupilWork.waitingMatch,
  standingOf: (facts: SavedFacts) => pupilWork.standingOf(homework, facts, OR_THE_WORKBOOK),
  placeInAttempt: (facts: SavedFacts, match: Match, now: Date) => pupilWork.placeInAttempt(homework, facts, match, now),
  recordMatch: (facts: SavedFacts, match: Match) => pupilWork.recordMatch(homework, facts, match),
  attemptsIn: (saves: readonly Save[]) => withoutRepeats(saves.flatMap(({ attempts }) => attempts ?? [])),
  withResult: (save: Save, text: string | undefined) => withResult(homework, sheets, save, text),
  onName,
});

/** Undefined if its homework cannot be read. */
export async function openHandOut(sheets: Sheets): Promise<HandOut | undefined> {
  const { values } = await sheets.workbook.send((batch) => batch.cells(codedPlace("homework")));
  const homework = readHomework(fromCells(values));
  if (!homework) return undefined;
  sheets.limitTo([homework.game.layout, logLayout]);
  return handOutFor(homework, sheets);
}

/** A hand-out that has no result yet takes in the attempts that its log has. `text` is the save as it is stored. */
async function withResult(homework: Homework, sheets: Sheets, save: Save, text: string | undefined): Promise<Save> {
  const stored = readResult(text);
  if (stored.attempts) return { ...save, ...stored };
  const { rows = [] } = await sheets.read({ needs: [logLayout], table: LOG });
  const { attempts, match } = await loggedAttempts(homework, readLog(rows, GAMES).rows, save);
  return { ...save, attempts, match };
}

function onName(before: AddIn, pupil: string): Next {
  const save = saveOf(before);
  if (pupil === (save.pupil ?? "")) return [before];
  const { match, ...facts } = pupilWork.changePupil(save, pupil);
  // What is on offer depends on whose rows of the log are read.
  const addIn = change({ ...requestSave(requestSaveCheck(before), facts), notice: undefined }, "seen", {
    scores: undefined,
  });
  if (!save.match || pupilWork.isSamePupil(save, pupil)) return [addIn];
  // The game on show was the last pupil's, so it is put away.
  const putAway = showIn({ ...addIn, play: restoreMatch(addIn.play, match) }, { name: "nowhere" });
  return [becomeReady(enqueue(putAway, wipeBoard(save.match))), "close dialog"];
}
