// Lets co-authors take turns. Excel has no conditional write, so after a break the save is read before it is written.

import type { Game } from "../core/game";
import { isSame } from "../core/lists";
import type { RowsToLog } from "../log/rows";
import { hasEnded, rowsToLog, type Match } from "../play/match";
import { info, warning } from "../play/messages";
import { showMatch } from "../play/turns";
import { isWaitingToBeLogged, type Save, type Unreadable } from "../save";
import { readSave } from "../save/stored";
import { addToLog } from "./logging";
import { adoptSave, noteStored } from "./saving";
import { becomeReady, change, requestSave, saveOf, type AddIn } from "./state";
import { enqueue, showNotice, type Task, type TaskContext } from "./tasks";

const MEANWHILE = "Someone else has played in this workbook meanwhile";

/** Whether `later` is the same game as `earlier`, at the same point or further on. */
const continues = (later: Match | undefined, earlier: Match | undefined): boolean =>
  later?.id === earlier?.id && isSame(later?.moves.slice(0, earlier?.moves.length), earlier?.moves);

/** Takes in the save that the workbook turns out to have. */
export async function takeInSave({ state, update }: TaskContext, text: string | undefined): Promise<void> {
  const theirs = text === state().saving.stored.text ? undefined : await readSave(text);
  update((before) => {
    const addIn = change(before, "saving", { mustReadSave: false });
    return theirs ? reconcile(addIn, text, theirs) : addIn;
  });
}

/** Where two people moved, the workbook's game stands. No attempt at a homework is lost either way. */
function reconcile(before: AddIn, text: string | undefined, theirs: Save | Unreadable): AddIn {
  const { stored } = before.saving;
  if (typeof theirs === "string") return change(before, "saving", { unreadable: theirs, stored: { ...stored, text } });

  const mine = saveOf(before);
  const addIn = noteStored(change(before, "saving", { unreadable: undefined }), theirs, text);
  const hasAskedName = mine.hasAskedName || theirs.hasAskedName;
  const attempts = before.handOut?.attemptsIn([theirs, mine]);
  const wasUndone = theirs.match?.id !== mine.match?.id && theirs.revision < stored.revision;
  const isNothingNew = wasUndone || continues(mine.match, theirs.match) || continues(stored.match, theirs.match);
  if (isNothingNew) {
    const highestNumber = Math.max(mine.highestNumber, theirs.highestNumber);
    const facts = { ...before.saving.facts, revision: Math.max(mine.revision, theirs.revision) };
    return requestSave(change(addIn, "saving", { facts }), { hasAskedName, highestNumber, attempts });
  }
  const adopted = adoptSave(addIn, { ...theirs, hasAskedName, attempts });
  return explainTheirGame(isSame(attempts, theirs.attempts) ? adopted : requestSave(adopted), before);
}

/** Shows the co-author's game in place of the player's, and says what became of any move that was not yet saved. */
function explainTheirGame(addIn: AddIn, before: AddIn): AddIn {
  const [theirs, mine] = [addIn.play.match, before.play.match];
  const isSameGame = theirs?.id === mine?.id;
  let shown = addIn.stage.name === "starting" ? addIn : becomeReady(addIn);
  if (isSameGame && hasEnded(theirs)) shown = { ...shown, play: showMatch(shown.play, theirs) };

  const unlogged = !isSameGame && isWaitingToBeLogged(saveOf(before)) ? rowsToLog(mine) : undefined;
  const hasUnsavedMove = mine?.moves.length && !continues(before.saving.stored.match, mine) && !continues(theirs, mine);
  if (hasUnsavedMove && !unlogged) {
    return { ...shown, notice: warning(`${MEANWHILE}, so your last move does not count.`) };
  }
  const wasLooking = before.stage.name === "ready" && (before.play.phase === "playing" || before.play.phase === "over");
  const told = wasLooking ? { ...shown, notice: info(`${MEANWHILE}.`) } : shown;
  return mine && unlogged ? enqueue(told, logOwnEnding(mine.game, unlogged)) : told;
}

/** The player was told that this game ended, so the log gets it, unless the co-author has ended it another way. */
const logOwnEnding = (game: Game, rows: RowsToLog): Task => ({
  activity: "Saving…",
  isEssential: true,
  async run(context) {
    const { log } = await addToLog(context, [game], rows);
    const logged = log.rows.filter(({ id }) => id === rows.id);
    const [theirs, mine] = [logged, rows.entries].map((all) => all.map(({ result, guesses }) => [result, guesses]));
    if (isSame(theirs, mine)) return showNotice(info(`${MEANWHILE}. The game that you finished is in the Game Log.`));
    return showNotice(warning(`${MEANWHILE}, and had ended the game that you finished. Your ending does not count.`));
  },
});
