// The tasks that any player may set off, besides a game itself.

import type { Game } from "../core/game";
import type { Layout } from "../core/layout";
import { PLAYER_NAME } from "../log/sheets";
import type { Write } from "../workbook/writing";
import { NO_CHANGE, type Task } from "./model";

/** Most sittings build nothing, so this code is fetched only when it is needed. */
const building = () => import(/* webpackChunkName: "building" */ "./building");

/** Makes the sheets that are missing, and brings older ones up to date. That destroys nothing, so it needs no asking. */
export const setUp = (needs: readonly Layout[] = []): Task => ({
  activity: "Setting up the boards…",
  isUrgent: true,
  run: async (context) => (await building()).buildBoards(context, { needs }),
});

export const repair = (): Task => ({
  activity: "Repairing the boards…",
  isUrgent: true,
  run: async (context) => (await building()).buildBoards(context, { isRepair: true }),
});

/** Brings a game's board into view, perhaps with a message on it. */
export const showBoard = ({ layout }: Game, message?: string): Task => ({
  activity: "",
  async run({ sheets, update }) {
    const saying: Write[] = message ? [{ kind: "cell", name: layout.messageName, cell: message }] : [];
    // The message may cover the game's own.
    if (message) update((model) => ({ ...model, painted: undefined }));
    await sheets.write([...saying, { kind: "activate", layout }]);
    return NO_CHANGE;
  },
});

export const nameThePlayer = (playerName: string): Task => ({
  activity: "Saving your name…",
  async run({ sheets }) {
    await sheets.write([{ kind: "cell", name: PLAYER_NAME, cell: playerName }]);
    return (model) => [{ ...model, playerName }];
  },
});
