// The add-in's save: putting a game into it, taking one out of it, and how far the workbook is behind it.

import { hasEnded } from "../play/match";
import { restoreMatch, type Play } from "../play/turns";
import { isWaitingToBeLogged, type Save } from "../save";
import { change, requestPaint, requestSave, requestSaveCheck, saveOf, type AddIn } from "./state";

/** Takes a game that has begun or moved on, and asks for it to be saved and its board painted. */
export function keepMatch(before: AddIn, play: Play, now: Date): AddIn {
  const { match } = play;
  if (!match) return before;
  const { handOut, saving } = before;
  const facts = handOut ? handOut.recordMatch(saving.facts, match) : saving.facts;
  const count = hasEnded(match) ? match.gameplay.rules.honestGamesAfter?.(match.state) : undefined;
  const honestGames = count === undefined ? facts.honestGames : { ...facts.honestGames, [match.game.id]: count };
  const addIn = change({ ...before, play }, "saving", { activeAt: hasEnded(match) ? undefined : now.getTime() });
  return requestPaint(requestSave(addIn, { ...facts, honestGames }), { directions: undefined });
}

/** Takes up a save in place of the present one. A game that is not logged yet may have left its board half painted. */
export function adoptSave(before: AddIn, save: Save): AddIn {
  const { match, ...facts } = save;
  const { paintsAsked, lastPress } = before.board;
  const addIn = {
    ...change(before, "saving", { facts }),
    play: restoreMatch(before.play, match),
    board: { paintsAsked, paintsDone: paintsAsked, lastPress },
  };
  return isWaitingToBeLogged(save) ? requestPaint(addIn) : addIn;
}

/** Notes the save that the workbook has now. */
export const noteStored = (addIn: AddIn, { revision, match }: Save, text: string | undefined): AddIn =>
  change(addIn, "saving", { stored: { text, revision, match } });

export const isSaveDue = ({ saving }: AddIn): boolean => saving.facts.revision > saving.stored.revision;
export const isPaintDue = ({ board }: AddIn): boolean => board.paintsAsked > board.paintsDone;
export const isWriteDue = (addIn: AddIn): boolean => isSaveDue(addIn) || isPaintDue(addIn);

/** Whether the workbook still lacks anything of the game. */
export const isUnsaved = (addIn: AddIn): boolean =>
  isWriteDue(addIn) || isWaitingToBeLogged(saveOf(addIn)) || addIn.queue.tasks.some(({ isEssential }) => isEssential);

/** After this many milliseconds without a move, someone else may have had a turn. */
const IDLE_AFTER = 30_000;

/** To be applied to whatever the player does that will write the game. */
export function checkForCoauthors(addIn: AddIn, now: Date): AddIn {
  const { activeAt = -Infinity } = addIn.saving;
  return now.getTime() - activeAt > IDLE_AFTER ? requestSaveCheck(addIn) : addIn;
}
