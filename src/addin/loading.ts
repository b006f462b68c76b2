// Opening: finds what the workbook holds, takes up its saved game, and finishes whatever was cut short.

import { reportLayout } from "../log/reportLayout";
import { NOTHING_SAVED, type Save, type Unreadable } from "../save";
import { HOMEWORK } from "../core/codedCells";
import { sheetUnder } from "../workbook/names";
import type { Snapshot } from "../workbook/sheets";
import { setUp } from "./commands";
import { BAD_HOMEWORK, noticeOf } from "./notices";
import { resumeGame } from "./playing";
import { adoptSave, noteStored } from "./saving";
import { requestStart } from "./requestStart";
import { loadGameWork } from "./scheduling";
import { becomeReady, change, type AddIn, type Next } from "./state";
import { enqueue, type Task } from "./tasks";

/** If Excel keeps refusing the boards' buttons, the pane and the ribbon can still start a game. */
const MOST_ATTEMPTS_TO_LISTEN = 3;

/** `listen` begins to hear clicks on the sheets. `prepare` is run if the workbook was left half prepared for students. */
export const loadTask = (listen: () => Promise<void>, prepare: Task): Task => ({
  activity: "Opening…",
  isEssential: true,
  async run({ sheets, state, update, now }) {
    const { failure } = state().queue;
    if (failure?.trouble.kind !== "refused" || failure.count < MOST_ATTEMPTS_TO_LISTEN) await listen();
    let snapshot = await sheets.read({ inputsOf: [reportLayout] });
    if (sheetUnder(snapshot, HOMEWORK)) {
      const { openHandOut } = await import(/* webpackChunkName: "homework" */ "./handOut");
      const handOut = await openHandOut(sheets);
      update((addIn) => ({ ...addIn, handOut, notice: handOut ? undefined : BAD_HOMEWORK }));
      snapshot = await sheets.read();
    }
    // Whoever set the boards up may have had Hunch by another route, or not at all, so each person asks for themselves.
    if (snapshot.fault?.kind !== "no boards") sheets.workbook.loadWithWorkbook();

    const read = snapshot.save === undefined ? NOTHING_SAVED : await (await loadGameWork()).readSave(snapshot.save);
    const unreadable = typeof read === "string" ? read : undefined;
    const stored = typeof read === "string" ? NOTHING_SAVED : read;
    const save = (await state().handOut?.withResult(stored, snapshot.save)) ?? stored;
    return (before) => {
      const addIn = takeUpWorkbook(before, snapshot, save, unreadable);
      return doWhatWasAsked(save.isBeingPrepared ? enqueue(addIn, prepare) : addIn, before, now());
    };
  },
});

function takeUpWorkbook(before: AddIn, snapshot: Snapshot, save: Save, unreadable?: Unreadable): AddIn {
  const { fault, isHalfBuilt } = snapshot;
  const read = change(noteStored(before, save, snapshot.save), "saving", { unreadable, mustReadSave: false });
  // Sheets that were never made are no fault: they are added when they are first needed.
  const notice = fault?.kind === "damaged" || fault?.kind === "conflict" ? noticeOf(fault) : before.notice;
  const addIn = becomeReady({ ...adoptSave(read, save), notice });
  return isHalfBuilt ? enqueue(addIn, setUp()) : addIn;
}

/** A ribbon button may be what loaded Hunch. */
function doWhatWasAsked(addIn: AddIn, { stage }: AddIn, now: Date): Next {
  const afterwards = stage.name === "loading" ? stage.afterwards : undefined;
  if (!afterwards) return [addIn];
  return afterwards === "resume" ? resumeGame(addIn, now) : requestStart(addIn, afterwards);
}
