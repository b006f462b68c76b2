// The one writer behind the player. It saves the game, paints its board, and logs it once it has ended.

import type { Deck, Game, Gameplay } from "../core/game";
import { mergePaints, type Paint } from "../core/layout";
import { messageCell, type Response, type Tone } from "../core/style";
import { joined } from "../core/text";
import { READY_MESSAGE } from "../core/wording";
import { layoutsOf } from "../games";
import { SAVE_KEY, throwIf } from "../workbook/survey";
import { rowWrites, writesFor, type Write } from "../workbook/writing";
import { takeInSave } from "./coauthors";
import { logUpdate, readLogSheet, withScores } from "./logging";
import { NO_CHANGE, toBePainted, type Model, type Task, type TaskContext } from "./model";
import { hasGuesses, isRunning, isUnsettled, leavesRecord, postingOf, writeSave, type Match, type Save } from "../save";

const DIRECTIONS = {
  paused: "Paused. Click Start Game to carry on.",
  "paused unplayed":
    "Paused before any guess. Start Game begins a new game; Resume, in the Hunch pane, goes on with this one.",
  "in the pane": "Guess in the Hunch pane. To show it, choose Open Hunch on the Home tab.",
};

const saving = { activity: "Saving…", isEssential: true };

const isWriteDue = ({ save, stored, paints }: Model): boolean =>
  save.revision > stored.revision || paints.asked > paints.done;

/** What the workbook lacks of the game, if anything. */
export function nextWrite(model: Model): Task | undefined {
  if (isWriteDue(model)) return writeGame;
  return isUnsettled(model.save.match) ? logGame(model.save.match) : undefined;
}

/** One batch takes the save and all that the board lacks, however many guesses have piled up. */
const writeGame: Task = {
  ...saving,
  async run(context) {
    if (context.model().mustReadSave) await takeInSave(context, await context.sheets.readSave());
    const from = context.model();
    if (!isWriteDue(from)) return NO_CHANGE;
    const { save, stored, paints } = from;
    const match = paints.asked > paints.done ? save.match : undefined;
    const deck = match?.isSettled === false ? match.gameplay.board.deck : undefined;
    const usedCount = deck?.usedCount(match?.state);
    const used =
      match && deck && usedCount !== (from.usedCount ?? 0) ? await readUsed(context, match, deck) : undefined;

    const isSaveDue = save.revision > stored.revision;
    const painted = match && paintOf(match, from.directions);
    // A finished game is painted in full, whatever was done to its board meanwhile.
    const painting = painted ? writesFor(painted, isRunning(match) ? from.painted : undefined) : [];
    const { wasIntact } = await context.sheets.write([
      ...(isSaveDue ? saveWrites(from, save) : []),
      ...painting,
      ...(used?.writes ?? []),
    ]);
    throwIf(used?.fault);

    return (before) => {
      const model = {
        ...(isSaveDue ? storing(before, save) : before),
        paints: { ...before.paints, done: paints.asked },
      };
      if (!match) return [model];
      // A disturbed board is painted again, but only once: one that will not come right must not hold up the game.
      const isRepainting = !wasIntact && !from.isRepainting;
      const known = { ...model, usedCount, isRepainting, painted: isRepainting ? undefined : painted };
      return [isRepainting ? toBePainted(known) : known];
    };
  },
};

/** A game says that it is not scored when it is quit before any guess, but an attempt at homework is. */
export const isForfeited = (match: Match): boolean =>
  match.homework !== undefined && !isRunning(match) && !hasGuesses(match);

export const FORFEITED: Response = { text: "You quit before any guess. That was an attempt.", tone: "miss" };

export function paintOf(match: Match, directions?: Model["directions"]): Paint {
  const { game, gameplay, state, notes } = match;
  const { text, tone } = isForfeited(match) ? FORFEITED : gameplay.board.message(state);
  const where = directions === "paused" && !leavesRecord(match) ? "paused unplayed" : directions;
  // Notes are about how the game began, and give way to its guesses.
  const message = joined("\n", text, ...(hasGuesses(match) ? [] : notes), where && DIRECTIONS[where]);
  return mergePaints([gameplay.board.paint(state), messagePaint(game, message, tone)]);
}

export const messagePaint = ({ layout }: Game, text: string, tone: Tone = "plain"): Paint => ({
  cells: { [layout.messageName]: messageCell({ text, tone }, layout.palette) },
  tables: {},
});

export const wipeWrites = (game: Game, { board }: Gameplay, message = READY_MESSAGE): Write[] =>
  writesFor(mergePaints([board.blank, messagePaint(game, message)]));

/** People sort and edit a deck in mid-game, so what was used is looked for each time that there is more of it. */
export async function readUsed({ sheets }: TaskContext, { game, state }: Match, deck: Deck<unknown>) {
  const { rows = [], fault } = await sheets.read({ needs: layoutsOf(game), table: deck.table, isBeforeWriting: true });
  return { fault, writes: rowWrites(deck.table, deck.corrections(state, rows)) };
}

const logGame = (match: Match): Task => ({
  ...saving,
  async run(context) {
    const found = await readLogSheet(context, [match.game]);
    await takeInSave(context, found.save);
    const from = context.model();
    if (from.save.match !== match) return NO_CHANGE;

    const { log, writes, highestNumber, notice } = logUpdate(found, from, [match.game], postingOf(match));
    const firstNumber = log.rows.find(({ id }) => id === match.id)?.sequence;
    const settled = { highestNumber, match: { ...match, isSettled: true, firstNumber } };
    const save = { ...from.save, ...settled };
    // The save comes last, so the game is settled only if all the rest went in.
    await context.sheets.write([...writes, ...saveWrites(from, save)]);
    return (model) => [
      withScores({ ...storing(model, save), save: { ...model.save, ...settled }, notice: notice ?? model.notice }, log),
    ];
  },
});

/** Nothing is saved over a game that could not be read. */
const saveWrites = ({ unreadable }: Model, save: Save): Write[] =>
  unreadable ? [] : [{ kind: "setting", key: SAVE_KEY, text: writeSave(save) }];

const storing = (model: Model, save: Save): Model => ({
  ...model,
  stored: { revision: save.revision, match: save.match, text: model.unreadable ? model.stored.text : writeSave(save) },
});
