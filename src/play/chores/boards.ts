// Chores that make and mend the boards.

import { logLayout } from "../../boards/gameLog";
import { BANK, bankRows } from "../../boards/wordBank";
import { GAMES, SHEETS, type Game } from "../../catalog";
import { joined } from "../../games/text";
import { EMPTY_LOG, enter, tallyChanges } from "../ledger";
import { info } from "../notices";
import { changesFor, pictureOf } from "../painter";
import type { Saved } from "../saved";
import type { Change, Click, Workbook } from "../workbook";
import type { Chore } from "./chore";

/** Setting up and repairing are one job: make what is missing, and keep the inputs and the lists. */
async function rebuild(workbook: Workbook, { match }: Saved, isRepair: boolean, shown?: Game): Promise<string[]> {
  // They come in one file with the code that builds, which most sittings never need.
  const { STARTER_WORDS } = await import(/* webpackChunkName: "building" */ "../../wordLists/packs");
  const { made } = await workbook.build({ layouts: SHEETS, firstRows: { [BANK]: bankRows(STARTER_WORDS) }, isRepair });
  // A game that is not yet settled will be painted by the next save.
  const finished = match?.isSettled ? changesFor(pictureOf(match)) : [];
  const changes: Change[] = [...finished, { kind: "activate", sheet: (shown ?? match?.game ?? GAMES[0]).board.layout }];
  if (made.includes(logLayout)) await workbook.write([...tallyChanges(EMPTY_LOG, GAMES), ...changes]);
  else await enter(workbook, { games: GAMES, then: changes });
  return made.map(({ name }) => name);
}

export const setUp = (shown?: Game): Chore => ({
  activity: "Setting up the boards…",
  isUrgent: true,
  async run(workbook, saved) {
    await rebuild(workbook, saved, false, shown);
    return {
      hasRebuilt: true,
      notice: info("The boards are ready. Check the settings on the sheet, then click Start Game."),
    };
  },
});

export const repair = (): Chore => ({
  activity: "Repairing the boards…",
  isUrgent: true,
  async run(workbook, saved) {
    const made = await rebuild(workbook, saved, true);
    const text = joined(
      " ",
      "The boards are repaired.",
      ...made.map((name) => `The ${name} sheet was gone, so it starts afresh.`),
    );
    return { hasRebuilt: true, notice: info(text) };
  },
});

/** A click that missed the button's last known place may have hit its new one. */
export const findButton = (click: Click): Chore => ({
  activity: "",
  async run(workbook) {
    await workbook.read();
    return { click: { ...click, isByPointer: false } };
  },
});
