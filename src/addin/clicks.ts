// Clicks on the sheets. A board's button is only a cell, so a click on that cell starts its game.

import { areaOf, isInside } from "../core/address";
import type { Game } from "../core/game";
import { GAMES } from "../games";
import { reportLayout } from "../log/reportLayout";
import type { Click } from "../workbook/port";
import { readName } from "./commands";
import { noticeOf } from "./notices";
import { asksForName } from "./offers";
import { requestStart } from "./start";
import { change, type AddIn, type Next } from "./state";
import { enqueue, NO_CHANGE, type Task } from "./tasks";

/** One click usually raises two events, up to this many milliseconds apart. */
const ECHO_WITHIN = 2000;

export function onClick(addIn: AddIn, click: Click, now: Date): Next {
  const own = addIn.seen.survey?.own ?? {};
  const game = GAMES.find(({ layout }) => own[layout.key]?.id === click.sheetId);
  if (!game) {
    const mayHaveTypedName = own[reportLayout.key]?.id === click.sheetId && !click.isByPointer && asksForName(addIn);
    return [mayHaveTypedName ? enqueue(addIn, readName) : addIn];
  }
  // A button that has lost its name is most likely where it was put, and a start will say what is wrong.
  const button = own[game.layout.key]?.button ?? areaOf(game.layout.button.at);
  if (!isInside(click.area, button)) return [click.isByPointer ? enqueue(addIn, findButton(game, click)) : addIn];

  const press = { time: now.getTime(), isByPointer: click.isByPointer };
  const { lastPress } = addIn.board;
  const isEcho = lastPress && lastPress.isByPointer !== press.isByPointer && press.time - lastPress.time < ECHO_WITHIN;
  if (isEcho) return [change(addIn, "board", { lastPress: undefined })];
  return startFromBoard(change(addIn, "board", { lastPress: press }), game, click);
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
