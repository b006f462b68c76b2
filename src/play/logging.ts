// Adds a posting to the Game Log exactly once, and brings the scores up to date in the same batch.

import type { Game, LogRow } from "../core/game";
import { LIMITS } from "../core/limits";
import { last } from "../core/lists";
import { textOf } from "../core/settings";
import { count, listed } from "../core/text";
import { GAMES, layoutsOf, sequelTo } from "../games";
import { highestNumberIn, missingRows, readLog, rowsSinceReset, type Log, type Posting } from "../log/rows";
import { LOG, logLayout } from "../log/layout";
import { PLAYER_NAME, reportLayout, scoresPaint } from "../log/report";
import type { Contents } from "../workbook/sheets";
import type { Survey } from "../workbook/survey";
import { rowsFrom, writesFor, type Write } from "../workbook/writing";
import type { Notice } from "./messages";
import { toBeSaved, type Model, type Scores, type Task, type TaskContext } from "./model";
import { warning } from "./notices";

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
  { save }: Model,
  games: readonly Game[],
  posting?: Posting,
): LogUpdate {
  const owner = [...(save.pupil ?? textOf(inputs, PLAYER_NAME))].slice(0, LIMITS.text).join("");
  const added = posting ? missingRows(rows, posting, owner, save.highestNumber) : [];
  const log = readLog([...rows, ...added], GAMES);
  const skipped = log.unreadable.map((place) => `row ${firstRow + place}`);
  const text = `The scores leave out ${count(skipped.length, "unreadable row")} of the Game Log: ${listed(skipped)}.`;
  return {
    log,
    writes: [...rowsFrom(LOG, rows.length, added), ...scoreWrites(log, games)],
    highestNumber: highestNumberIn([...rows, ...added], save.highestNumber),
    notice: skipped.length > 0 ? warning(text) : undefined,
  };
}

/** In a hand-out that pupils share, each has only the rows under their own name. */
export const ownRows = ({ homework, save }: Model, { rows }: Log): readonly LogRow[] =>
  homework ? rows.filter(({ player }) => homework.isSameName(player, save.pupil ?? "")) : rows;

export function withScores(model: Model, log: Log): Model {
  const scoresOf = (game: Game): Scores => {
    const rows = rowsSinceReset(log, game);
    const hasSequel = sequelTo(game)?.sequel?.isOffered(ownRows(model, log)) ?? false;
    return {
      statistics: game.scoring.statistics?.(rows),
      hasSequel,
      lastGame: rows.filter(({ id }) => id === last(rows)?.id),
    };
  };
  return {
    ...model,
    scores: Object.fromEntries(GAMES.map((game) => [game.id, scoresOf(game)])),
  };
}

/** For the pane's statistics. It is tried once, when nothing else is waiting, and changes nothing. */
export const readScores: Task = {
  activity: "",
  async run({ sheets, update }) {
    update((model) => ({ ...model, scores: {} }));
    const { rows = [] } = await sheets.read({ needs: [logLayout], table: LOG });
    return (model) => [withScores(model, readLog(rows, GAMES))];
  },
};

/** For anything but the match that has just ended, which is settled in the same batch. */
export async function addToLog(context: TaskContext, games: readonly Game[], posting?: Posting): Promise<LogUpdate> {
  const update = logUpdate(await readLogSheet(context, games), context.model(), games, posting);
  await context.sheets.write(update.writes);
  const { log, highestNumber } = update;
  context.update((model) => {
    const isHigher = posting && highestNumber > model.save.highestNumber;
    return withScores(isHigher ? toBeSaved({ ...model, mustReadSave: true }, { highestNumber }) : model, log);
  });
  return update;
}
