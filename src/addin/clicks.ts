// Clicks on the sheets. A board's button is only a cell, so a click on that cell starts its game.

import { areaOf, isInside, type Area } from "../core/address";
import type { Game } from "../core/game";
import { GAMES } from "../games";
import { reportLayout } from "../log/reportLayout";
import type { Click } from "../workbook/port";
import { readName } from "./commands";
import { noticeOf } from "./notices";
import { asksForName } from "./offers";
import { requestStart } from "./requestStart";
import { change, type AddIn, type Next } from "./state";
import { enqueue, NO_CHANGE, type Task } from "./tasks";

/** One click usually raises two events, up to this many milliseconds apart. */
const ECHO_WITHIN = 2000;

export function onClick(before: AddIn, click: Click, now: Date): Next {
  const addIn = click.isByPointer ? before : change(before, "seen", { selection: click });
  const own = addIn.seen.survey?.own ?? {};
  const game = GAMES.find(({ layout }) => own[layout.key]?.id === click.sheetId);
  if (!game) {
    const mayHaveTypedName = own[reportLayout.key]?.id === click.sheetId && !click.isByPointer && asksForName(addIn);
    return [mayHaveTypedName ? enqueue(addIn, readName) : addIn];
  }
  // A button that has lost its name is most likely where it was put, and a start will say what is wrong.
  const button = own[game.layout.key]?.button ?? areaOf(game.layout.button.at);
  if (!isInside(click.area, button)) return [click.isByPointer ? enqueue(addIn, findButton(game, click)) : addIn];

  if (!click.isByPointer && mayBeByKey(before.seen.selection, click, button)) return [addIn];

  const press = { time: now.getTime(), isByPointer: click.isByPointer };
  const { lastPress } = addIn.board;
  const isEcho = lastPress && lastPress.isByPointer !== press.isByPointer && press.time - lastPress.time < ECHO_WITHIN;
  if (isEcho) return [change(addIn, "board", { lastPress: undefined })];
  return startFromBoard(change(addIn, "board", { lastPress: press }), game, click);
}

/**
 * Excel sometimes misses a click, and then only the selection tells of it. But keys move the selection too: along a row
 * or a column, or with Enter after Tab into the next row. A click that came from there is left to its own event.
 */
function mayBeByKey(previous: Click | undefined, click: Click, button: Area): boolean {
  if (previous?.sheetId !== click.sheetId || isInside(previous.area, button)) return false;
  const { row, column, height, width } = previous.area;
  const isInItsRows = row < button.row + button.height && row + height >= button.row;
  const isInItsColumns = column < button.column + button.width && column + width > button.column;
  return isInItsRows || isInItsColumns;
}

const startFromBoard = (addIn: AddIn, game: Game, click?: Click): Next =>
  requestStart(change(addIn, "display", { source: "elsewhere" }), { game, click });

/** A click that missed the button's last known place may have hit its new one. Only that one name is looked up. */
const findButton = (game: Game, click: Click): Task => ({
  activity: "",
  async run({ sheets }) {
    const button = await sheets.findButton(game.layout.button);
    if (button) return isInside(click.area, button) ? (addIn) => startFromBoard(addIn, game) : NO_CHANGE;
    const { fault } = await sheets.read();
    return (addIn) => [fault ? { ...addIn, notice: noticeOf(fault) } : addIn];
  },
});
