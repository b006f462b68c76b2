// Starting a game: from its settings, through the draw, to the first prompt.

import { isInside } from "../core/address";
import type { BankUse } from "../core/game";
import type { Layout, Paint } from "../core/layout";
import { LIMITS } from "../core/limits";
import type { Inputs } from "../core/settings";
import { joined, numberText } from "../core/text";
import { BUTTON_LABEL } from "../core/labels";
import { layoutsOf } from "../games";
import { LOG } from "../log/layout";
import { reportLayout } from "../log/reportLayout";
import { beginMatch, drawsFor, isRunning, leavesRecord, rowsToLog, type Match } from "../play/match";
import { info, warning } from "../play/messages";
import { showMatch } from "../play/turns";
import { isLogged, isWaitingToBeLogged } from "../save";
import type { Contents } from "../workbook/sheets";
import { protectionFault, throwIf } from "../workbook/survey";
import { rowsFrom, type Write } from "../workbook/writing";
import { takeInSave } from "./coauthors";
import { showBoard, wipeBoard } from "./commands";
import { showDialogOrPane } from "./display";
import { addToLog, readPlayersRows } from "./logging";
import { withdrawOffer } from "./offers";
import { wipeWrites } from "./painting";
import { askFirst } from "./requestStart";
import { keepMatch } from "./saving";
import { becomeReady, change, saveOf, type AddIn, type Next, type Starting, type StartRequest } from "./state";
import { enqueue, NO_CHANGE, type Outcome, type TaskContext } from "./tasks";
import { usedMarkWrites } from "./writer";

const LOG_FULL = `The Game Log is full: its limit is ${numberText(LIMITS.logRows)} rows. Save a copy, then delete some rows.`;

const PUT_BACK = info("Your last game had gone from the Game Log, so Hunch put it back.");

export async function startGame(context: TaskContext, stage: Starting): Promise<Outcome> {
  const { request } = stage;
  const { game } = request;
  const gameplay = await game.loadGameplay();

  // Read the settings.
  const found = await readSettings(context, request, gameplay.board.bank);
  if (!found) return (addIn) => [becomeReady(addIn)];
  const from = context.state();
  const { handOut, saving } = from;
  if (askFirst(from, request)) return (addIn) => askFirst(addIn, request) ?? [addIn];
  // A co-author's last game may still need logging. The start is tried again after that.
  if (from.stage !== stage || isWaitingToBeLogged(saveOf(from))) return NO_CHANGE;
  const waiting = handOut?.waitingMatch(saving.facts);
  if (waiting) return (addIn) => showFirstPrompt(addIn, waiting, undefined, context.now());

  // Check them.
  const log = game.canStart && (await readPlayersRows(context));
  const honestGames = saving.facts.honestGames[game.id] ?? 0;
  const planned = gameplay.rules.plan({
    ...(handOut?.sources ?? found),
    honestGames,
    log,
    isLearning: request.isLearning,
  });
  if (found.searched.length >= LIMITS.logRows) return refuseStart(stage, LOG_FULL);
  if (log && !planned.ok && gameplay.isNothingToPlay?.(planned.problem)) {
    context.update((addIn) => withdrawOffer(addIn, game, log));
  }
  if (!planned.ok) return refuseStart(stage, gameplay.presenter.explain(planned.problem));
  const plan = planned.value;

  // Clear the board's output and draw the game's chance, in one batch.
  const clearing: Write[] = [
    ...wipeWrites(game, gameplay, gameplay.presenter.explain(plan.opening)),
    // A double click opens the button's cell for editing, and what is typed next goes into it.
    { kind: "cell", name: game.layout.button.name, cell: BUTTON_LABEL },
    ...inputWrites(game.layout, handOut?.sources.inputs),
    { kind: "activate", layout: game.layout },
  ];
  context.update((addIn) => change(addIn, "board", { painted: undefined }));
  const { drawn } = await context.sheets.write(clearing, drawsFor(plan));

  // Ask for the first guess.
  const begun = beginMatch({ game, gameplay, plan, drawn }, context.now());
  const noted = { ...begun, notes: [...stage.notes, ...begun.notes] };
  const match = handOut ? handOut.placeInAttempt(saving.facts, noted, context.now()) : noted;
  return (addIn) => showFirstPrompt(addIn, match, gameplay.board.blank, context.now());
}

/** The board shows what a homework sets, whatever was typed there. */
const inputWrites = ({ inputs = [] }: Layout, set: Inputs = {}): Write[] =>
  inputs.flatMap(({ name, alias = name }) =>
    (set[alias] ?? []).map(({ value }): Write => ({ kind: "cell", name, cell: value })),
  );

/** Undefined if the click that asked for the start turns out to have missed the button. */
async function readSettings(
  context: TaskContext,
  { game, click }: StartRequest,
  bank?: BankUse<unknown>,
): Promise<Contents | undefined> {
  const lastGame = context.state().play.match;
  const read = () =>
    context.sheets.read({
      needs: layoutsOf(game),
      inputsOf: [game.layout, reportLayout],
      table: bank?.table,
      search: { table: LOG, text: lastGame?.id },
      isBeforeWriting: true,
    });
  let found = await read();
  const button = found.own[game.layout.key]?.button;
  if (click && button && !isInside(click.area, button)) return undefined;
  throwIf(found.fault ?? protectionFault(found, layoutsOf(game)));

  await takeInSave(context, found.save);
  const save = saveOf(context.state());
  const firstNumber = save.logged?.firstNumber;
  const hasGoneFromLog = save.match === lastGame && isLogged(save) && !found.searched?.hasText;
  // Ctrl+Z would have left the earlier games. If they have gone too, the log was emptied on purpose.
  const isLogDeleted = firstNumber === undefined || (firstNumber > 1 && found.searched?.length === 0);
  if (lastGame && hasGoneFromLog && !isLogDeleted && leavesRecord(lastGame)) {
    await putBack(context, lastGame, firstNumber);
    found = await read();
    throwIf(found.fault);
  }
  // In a hand-out the words are the homework's.
  const { inputs = {}, rows = [] } = found;
  const added = bank && !context.state().handOut ? await bank.rowsToAdd(inputs, rows) : [];
  if (!bank || added.length === 0) return found as Contents;
  await context.sheets.write(rowsFrom(bank.table, rows.length, added));
  return { ...found, rows: [...rows, ...added] } as Contents;
}

/** Ctrl+Z takes a game out of the log, and then unmarks the words that it used. */
async function putBack(context: TaskContext, match: Match, firstNumber: number): Promise<void> {
  const marking = await usedMarkWrites(context, match);
  if (marking?.writes.length) await context.sheets.write(marking.writes);
  const rows = rowsToLog(match);
  await addToLog(context, [match.game], rows && { ...rows, firstNumber });
  context.update((addIn) => ({ ...addIn, notice: PUT_BACK }));
}

/** A bad setting clears nothing. It is named on the board, as well as in the pane or the dialog. */
const refuseStart =
  ({ request, notes }: Starting, reason: string): Outcome =>
  (addIn) => {
    const message = joined("\n", reason, ...notes);
    return [enqueue({ ...becomeReady(addIn), notice: warning(message) }, showBoard(request.game, message))];
  };

/** `painted` is what the match's board is known to show. */
function showFirstPrompt(before: AddIn, match: Match, painted: Paint | undefined, now: Date): Next {
  const previous = before.play.match;
  const isAbandoned = isRunning(previous) && previous.game.layout !== match.game.layout;
  const addIn = change(isAbandoned ? enqueue(before, wipeBoard(previous)) : before, "board", { painted, usedCount: 0 });
  const play = showMatch(addIn.play, match, now.getTime());
  return showDialogOrPane(keepMatch({ ...addIn, stage: { name: "ready" } }, play, now));
}
