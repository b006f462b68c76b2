// Chores on the log, the scores and the player's name.

import { READY_MESSAGE } from "../../boards/board";
import { LOG, logLayout } from "../../boards/gameLog";
import { PLAYER_NAME } from "../../boards/report";
import { BANK_USED } from "../../boards/wordBank";
import { GAMES, SHEETS, type Game } from "../../catalog";
import { excelDate, type Posting } from "../../records/log";
import { resetPosting } from "../../records/resets";
import { EMPTY_LOG, enter, tallyChanges } from "../ledger";
import { newId } from "../match";
import { info } from "../notices";
import { changesFor } from "../painter";
import { NOTHING_SAVED, writeSaved } from "../saved";
import { protectionFault, readToChange, WorkbookError, type Change } from "../workbook";
import type { Chore } from "./chore";

export const putBack = (posting: Posting, game: Game): Chore => ({
  activity: "Putting the last game back in the log…",
  async run(workbook) {
    await enter(workbook, { posting, games: [game] });
    return {};
  },
});

export const resetScores = (game: Game, now: Date): Chore => ({
  activity: `Resetting the ${game.record.scores}…`,
  async run(workbook) {
    const { label, scores } = game.record;
    await enter(workbook, { posting: resetPosting(newId(now), excelDate(now), label, scores), games: [game] });
    return { notice: info(`Reset the ${scores}. The Game Log still has every game.`) };
  },
});

export const nameThePlayer = (name: string): Chore => ({
  activity: "Saving your name…",
  async run(workbook) {
    await workbook.write([{ kind: "cell", name: PLAYER_NAME, value: name }]);
    await workbook.read();
    return {};
  },
});

export const prepareForStudents = (): Chore => ({
  activity: "Preparing the workbook…",
  async run(workbook, { revision }) {
    // Stopping halfway would leave a workbook that is neither the instructor's nor clean.
    const survey = await readToChange(workbook);
    const protection = protectionFault(survey, SHEETS);
    if (protection) throw new WorkbookError(protection);
    const answersOnShow = SHEETS.filter(({ key, isHidden }) => isHidden && survey.sheets[key]?.isVisible);
    const cleanBoards = GAMES.flatMap(({ board }): Change[] => [
      ...changesFor(board.blank),
      { kind: "cell", name: board.messageName, value: READY_MESSAGE },
    ]);
    await workbook.write([
      // These may be refused, so they go before anything is lost.
      { kind: "activate", sheet: GAMES[0].board.layout },
      ...answersOnShow.map((sheet): Change => ({ kind: "visibility", sheet, isVisible: false })),
      // Before the log, or the last game would be put back into it.
      { kind: "save", text: writeSaved({ ...NOTHING_SAVED, revision }) },
      { kind: "clear", table: LOG },
      { kind: "clear", table: BANK_USED },
      { kind: "cell", name: PLAYER_NAME, value: "" },
      ...cleanBoards,
      ...tallyChanges(EMPTY_LOG, GAMES),
    ]);
    // The filter of a table is beyond Hunch's reach, and may have shielded the rows that it hides.
    const { logLength, sheets } = await workbook.read();
    if (logLength) throw new WorkbookError({ kind: "filtered", sheet: sheets[logLayout.key]?.name ?? logLayout.name });
    return { hasEmptied: true, notice: info("The workbook is ready to hand out. Save it under a new name.") };
  },
});
