// Adds rows to the Game Log exactly once, and brings the scores up to date in the same batch.

import type { Game, LogRow } from "../core/game";
import { LIMITS } from "../core/limits";
import { last } from "../core/lists";
import { textOf } from "../core/settings";
import { count, listed } from "../core/text";
import { GAMES, layoutsOf } from "../games";
import { LOG, logLayout } from "../log/layout";
import { scoresPaint } from "../log/report";
import { PLAYER_NAME, reportLayout } from "../log/reportLayout";
import { highestNumberIn, missingRows, readLog, rowsSinceReset, type Log, type RowsToLog } from "../log/rows";
import { warning, type Notice } from "../play/messages";
import type { Contents } from "../workbook/sheets";
import type { Survey } from "../workbook/survey";
import { rowsFrom, writesFor, type Write } from "../workbook/writing";
import { canOffer } from "./offers";
import { change, requestSave, requestSaveCheck, type AddIn, type Scores } from "./state";
import type { Outcome, TaskContext } from "./tasks";

interface LogUpdate {
  readonly log: Log;
  readonly writes: readonly Write[];
  readonly highestNumber: number;
  /** Names the rows that could not be read. */
  readonly notice?: Notice;
}

/** Each attempt reads the log afresh: an earlier one may have gone in after all, or a co-author added rows. */
export const readLogSheet = ({ sheets }: TaskContext, games: readonly Game[]): Promise<Survey & Contents> =>
  sheets.readToChange({
    needs: [logLayout, reportLayout, ...games.flatMap(layoutsOf)],
    inputsOf: [reportLayout],
    table: LOG,
  });

/** Repaints the report, and the scores of these games. */
export const scoreWrites = (log: Log, games: readonly Game[]): Write[] => writesFor(scoresPaint(log, GAMES, games));

/** What the log and these games' scores lack. */
export function logUpdate(
  { rows, firstRow, inputs }: Contents,
  { saving: { facts } }: AddIn,
  games: readonly Game[],
  toLog?: RowsToLog,
): LogUpdate {
  const owner = [...(facts.pupil ?? textOf(inputs, PLAYER_NAME))].slice(0, LIMITS.text).join("");
  const added = toLog ? missingRows(rows, toLog, owner, facts.highestNumber) : [];
  const log = readLog([...rows, ...added], GAMES);
  const skipped = log.unreadable.map((place) => `row ${firstRow + place}`);
  const text = `The scores leave out ${count(skipped.length, "unreadable row")} of the Game Log: ${listed(skipped)}.`;
  return {
    log,
    writes: [...rowsFrom(LOG, rows.length, added), ...scoreWrites(log, games)],
    highestNumber: highestNumberIn([...rows, ...added], facts.highestNumber),
    notice: skipped.length > 0 ? warning(text) : undefined,
  };
}

const playersRows = ({ handOut, saving }: AddIn, { rows }: Log): readonly LogRow[] =>
  handOut ? handOut.ownRows(saving.facts, rows) : rows;

export function withScores(addIn: AddIn, log: Log): AddIn {
  function scoresOf(game: Game): Scores {
    const rows = rowsSinceReset(log, game);
    return {
      statistics: game.scoring.statistics?.(rows),
      canStart: canOffer(addIn, game, playersRows(addIn, log)),
      lastGame: rows.filter(({ id }) => id === last(rows)?.id),
    };
  }
  return change(addIn, "seen", { scores: Object.fromEntries(GAMES.map((game) => [game.id, scoresOf(game)])) });
}

/** The rows of whoever is playing now, read afresh. */
export async function readPlayersRows(context: TaskContext): Promise<readonly LogRow[]> {
  const { rows } = await readLogSheet(context, []);
  return playersRows(context.state(), readLog(rows, GAMES));
}

/** Changes nothing in the workbook, and passes over a log that cannot be read. */
export async function readScores({ sheets }: TaskContext): Promise<Outcome> {
  const { rows = [] } = await sheets.read({ needs: [logLayout], table: LOG });
  return (addIn) => [withScores(addIn, readLog(rows, GAMES))];
}

/** For anything but the game that has just ended, which the writer logs and saves in one batch. */
export async function addToLog(context: TaskContext, games: readonly Game[], toLog?: RowsToLog): Promise<LogUpdate> {
  const update = logUpdate(await readLogSheet(context, games), context.state(), games, toLog);
  await context.sheets.write(update.writes);
  const { log, highestNumber } = update;
  context.update((addIn) => {
    const isHigher = toLog && highestNumber > addIn.saving.facts.highestNumber;
    return withScores(isHigher ? requestSave(requestSaveCheck(addIn), { highestNumber }) : addIn, log);
  });
  return update;
}
