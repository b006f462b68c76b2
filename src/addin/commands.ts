// The tasks that any player may set off, besides a game itself.

import type { Game } from "../core/game";
import type { Layout } from "../core/layout";
import { PLAYER_NAME, reportLayout } from "../log/reportLayout";
import type { Match } from "../play/match";
import { info } from "../play/messages";
import { writesFor } from "../workbook/writing";
import { messagePaint, wipeWrites } from "./painting";
import { change } from "./state";
import { NO_CHANGE, type Task } from "./tasks";

/** Sheets are seldom built, so this code is fetched only when it is needed. */
const loadBuilding = () => import(/* webpackChunkName: "building" */ "./building");

/** Makes the sheets that are missing, and brings older ones up to date. That destroys nothing, so it needs no asking. */
export const setUp = (needs: readonly Layout[] = []): Task => ({
  activity: "Setting up the boards…",
  isUrgent: true,
  run: async (context) => (await loadBuilding()).buildBoards(context, { needs }),
});

export const repair = (): Task => ({
  activity: "Repairing the boards…",
  isUrgent: true,
  run: async (context) => (await loadBuilding()).buildBoards(context, { isRepair: true }),
});

/** Brings a game's board into view, perhaps with a warning on it. */
export const showBoard = (game: Game, message?: string): Task => ({
  activity: "",
  async run({ sheets, update }) {
    const saying = message ? writesFor(messagePaint(game, message, "warm")) : [];
    // The message may cover the game's own.
    if (message) update((addIn) => change(addIn, "board", { painted: undefined }));
    await sheets.write([...saying, { kind: "activate", layout: game.layout }]);
    return NO_CHANGE;
  },
});

export const nameThePlayer = (playerName: string): Task => ({
  activity: "Saving your name…",
  async run({ sheets }) {
    await sheets.write([{ kind: "cell", name: PLAYER_NAME, cell: playerName }]);
    const notice = info(`Saved. The Report is now in the name of ${playerName}.`);
    return (addIn) => [{ ...change(addIn, "seen", { playerName }), notice }];
  },
});

/** The name may have been typed on the Report. */
export const readName: Task = {
  activity: "",
  async run({ sheets }) {
    await sheets.read({ inputsOf: [reportLayout] });
    return NO_CHANGE;
  },
};

/** A game that has given way to another must not seem to be waiting on its board. */
export const wipeBoard = ({ game, gameplay }: Match): Task => ({
  activity: "",
  async run({ sheets }) {
    await sheets.write(wipeWrites(game, gameplay));
    return NO_CHANGE;
  },
});
