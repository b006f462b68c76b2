// The one writer behind the player. It saves the game, paints its board, and logs it once it has ended.

import { layoutsOf } from "../games";
import { isRunning, rowsToLog, type Match } from "../play/match";
import { isLogged, type Save } from "../save";
import { writeSave } from "../save/stored";
import { SAVE_KEY, throwIf } from "../workbook/survey";
import { checksFor, rowWrites, writesFor, type Write } from "../workbook/writing";
import { takeInSave } from "./coauthors";
import { logUpdate, readLogSheet, withScores } from "./logging";
import { paintOf } from "./painting";
import { isPaintDue, isSaveDue, isWriteDue, noteStored } from "./saving";
import { change, requestPaint, saveOf, type AddIn } from "./state";
import { NO_CHANGE, type Outcome, type TaskContext } from "./tasks";

/** One batch takes the save and all that the board lacks, however many guesses have piled up. */
export async function writeGame(context: TaskContext): Promise<Outcome> {
  if (context.state().saving.mustReadSave) await takeInSave(context, await context.sheets.readSave());
  const from = context.state();
  if (!isWriteDue(from)) return NO_CHANGE;
  const save = saveOf(from);
  const match = isPaintDue(from) ? save.match : undefined;

  const usedCount = match && !isLogged(save) ? match.gameplay.board.bank?.usedCount(match.state) : undefined;
  const hasMoreToMark = usedCount !== undefined && usedCount !== (from.board.usedCount ?? 0);
  const marking = match && hasMoreToMark ? await usedMarkWrites(context, match) : undefined;

  const painted = match && paintOf(match, from.board.directions);
  const shown = from.board.painted;
  if (match && !shown) context.sheets.forgetOutput(match.game.layout);
  let painting = painted ? writesFor(painted, shown) : [];
  // A finished game is painted in full, whatever was done to its board. The checks tell if its old rows had moved.
  if (painted && shown && !isRunning(match)) {
    painting = [...checksFor(shown), ...writesFor(painted)];
  }
  const saving = isSaveDue(from) ? saveWrites(from, save) : [];
  const { wasIntact } = await context.sheets.write([...saving, ...painting, ...(marking?.writes ?? [])]);
  throwIf(marking?.fault);

  return (before) => {
    const saved = isSaveDue(from) ? noteWritten(before, save) : before;
    const addIn = change(saved, "board", { paintsDone: from.board.paintsAsked });
    if (!match) return [addIn];
    // A disturbed board is painted again, but only once: one that will not come right must not hold up the game.
    if (wasIntact || from.board.isRepainting) {
      return [change(addIn, "board", { usedCount, isRepainting: false, painted })];
    }
    return [requestPaint(addIn, { usedCount, isRepainting: true, painted: undefined })];
  };
}

/** People sort and edit the word bank in mid-game, so the used words are looked for each time that there are more. */
export async function usedMarkWrites({ sheets }: TaskContext, { game, gameplay, state }: Match) {
  const { bank } = gameplay.board;
  if (!bank) return undefined;
  const { rows = [], fault } = await sheets.read({ needs: layoutsOf(game), table: bank.table, isBeforeWriting: true });
  return { fault, writes: rowWrites(bank.table, bank.corrections(state, rows)) };
}

export async function logGame(context: TaskContext): Promise<Outcome> {
  const { match } = context.state().play;
  if (!match) return NO_CHANGE;
  const found = await readLogSheet(context, [match.game]);
  await takeInSave(context, found.save);
  const from = context.state();
  if (from.play.match !== match) return NO_CHANGE;

  const { log, writes, highestNumber, notice } = logUpdate(found, from, [match.game], rowsToLog(match));
  const firstNumber = log.rows.find(({ id }) => id === match.id)?.sequence;
  const news = { highestNumber, logged: { id: match.id, firstNumber } };
  const save = { ...saveOf(from), ...news };
  // The save comes last, so it calls the game logged only if all the rest went in.
  await context.sheets.write([...writes, ...saveWrites(from, save)]);
  return (before) => {
    const addIn = change(noteWritten(before, save), "saving", { facts: { ...before.saving.facts, ...news } });
    return [withScores({ ...addIn, notice: notice ?? before.notice }, log)];
  };
}

/** Nothing is saved over a game that could not be read. */
const saveWrites = ({ saving }: AddIn, save: Save): Write[] =>
  saving.unreadable ? [] : [{ kind: "setting", key: SAVE_KEY, text: writeSave(save) }];

const noteWritten = (addIn: AddIn, save: Save): AddIn =>
  noteStored(addIn, save, addIn.saving.unreadable ? addIn.saving.stored.text : writeSave(save));
