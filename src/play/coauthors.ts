// Lets co-authors take turns. Excel has no conditional write, so after a break the save is read before it is written.

import type { Game } from "../core/game";
import { isSame } from "../core/lists";
import type { Posting } from "../log/rows";
import { addToLog } from "./logging";
import {
  atRest,
  inPhase,
  queued,
  telling,
  toBePainted,
  toBeSaved,
  type Model,
  type Task,
  type TaskContext,
} from "./model";
import { info, warning } from "./notices";
import { isRunning, isUnsettled, postingOf, readSave, type Match, type Save, type Unreadable } from "../save";

/** After this many milliseconds without a move, someone else may have had a turn. */
const LONGEST_THOUGHT = 30_000;

const MEANWHILE = "Someone else has played in this workbook meanwhile";

/** To be applied to whatever the player does that will write the game. */
export const mindingCoauthors = (model: Model, now: Date): Model =>
  now.getTime() - (model.activeAt ?? -Infinity) > LONGEST_THOUGHT ? { ...model, mustReadSave: true } : model;

/** Whether `later` is the same game as `earlier`, at the same point or further on. */
const continues = (later: Match | undefined, earlier: Match | undefined): boolean =>
  later?.id === earlier?.id && isSame(later?.moves.slice(0, earlier?.moves.length), earlier?.moves);

/** Takes in the save that the workbook turns out to have. */
export async function takeInSave({ model, update }: TaskContext, text: string | undefined): Promise<void> {
  const theirs = text === model().stored.text ? undefined : await readSave(text);
  update((before) => {
    const read = { ...before, mustReadSave: false };
    return theirs ? reconciled(read, text, theirs) : read;
  });
}

/** Where two people moved, the workbook's game stands. */
function reconciled(model: Model, text: string | undefined, theirs: Save | Unreadable): Model {
  if (typeof theirs === "string") return { ...model, unreadable: theirs, stored: { ...model.stored, text } };

  const { save: mine, stored } = model;
  const lastSeen = stored.match;
  const wasUndone = theirs.match?.id !== mine.match?.id && theirs.revision < stored.revision;
  const isKnown = wasUndone || continues(mine.match, theirs.match) || continues(lastSeen, theirs.match);
  const seen: Model = {
    ...model,
    unreadable: undefined,
    stored: { text, revision: theirs.revision, match: theirs.match },
  };
  const hasAskedName = mine.hasAskedName || theirs.hasAskedName;
  const attempts = model.homework?.merged(theirs, mine);
  if (!isKnown) {
    const adopted = adopting(seen, { ...theirs, hasAskedName, attempts });
    return overtaken(isSame(attempts, theirs.attempts) ? adopted : toBeSaved(adopted, {}), mine.match, lastSeen);
  }

  const highestNumber = Math.max(mine.highestNumber, theirs.highestNumber);
  const revision = Math.max(mine.revision, theirs.revision);
  return toBeSaved({ ...seen, save: { ...mine, revision } }, { hasAskedName, highestNumber, attempts });
}

/** A game that has ended but is not settled may have left its board half painted. */
export function adopting(before: Model, save: Save): Model {
  const { asked } = before.paints;
  const model = {
    ...before,
    save,
    paints: { asked, done: asked },
    painted: undefined,
    usedCount: undefined,
    clockSince: undefined,
    directions: undefined,
  };
  return isUnsettled(save.match) ? toBePainted(model) : model;
}

/** Shows the co-author's game in place of `mine`, and says what became of any move that was not yet saved. */
function overtaken(model: Model, mine: Match | undefined, lastSeen: Match | undefined): Model {
  const { match } = model.save;
  const isSameGame = match?.id === mine?.id;
  const hasEnded = isSameGame && !isRunning(match);
  const shown = model.phase.name === "starting" ? model : hasEnded ? inPhase(model, { name: "over" }) : atRest(model);
  const posting = !isSameGame && isUnsettled(mine) && postingOf(mine);
  const hasLostMove = mine?.moves.length && !posting && !continues(lastSeen, mine) && !continues(match, mine);
  if (hasLostMove) return { ...shown, notice: warning(`${MEANWHILE}, so your last move does not count.`) };
  const isLooking = model.phase.name === "playing" || model.phase.name === "over";
  const told = isLooking ? { ...shown, notice: info(`${MEANWHILE}.`) } : shown;
  return mine && posting ? queued(told, logOvertaken(mine.game, posting)) : told;
}

/** The player was told that this game ended, so the log gets it, unless the co-author has ended it another way. */
const logOvertaken = (game: Game, posting: Posting): Task => ({
  activity: "Saving…",
  isEssential: true,
  async run(context) {
    const { log } = await addToLog(context, [game], posting);
    const logged = log.rows.filter(({ id }) => id === posting.id);
    const [theirs, mine] = [logged, posting.entries].map((rows) =>
      rows.map(({ result, guesses }) => [result, guesses]),
    );
    if (isSame(theirs, mine)) return telling(info(`${MEANWHILE}. The game that you finished is in the Game Log.`));
    return telling(warning(`${MEANWHILE}, and had ended the game that you finished. Your ending does not count.`));
  },
});
