// The work that the model is waiting for Excel to do. A job is one attempt, and ends in an event.

import { BUTTON_LABEL } from "../boards/layout";
import { BANK } from "../boards/wordBank";
import { rowsSinceReset } from "../records/resets";
import type { Chore } from "./chores/chore";
import { enter } from "./ledger";
import { markChanges, marksDue, mendMarks } from "./marks";
import { isRunning, postingOf, type Match } from "./match";
import type { Drawing, Event, JobName, Model, ReadingSettings } from "./model";
import { changesFor, pictureOf } from "./painter";
import { writeSaved, type Saved } from "./saved";
import type { Change, Click, Workbook } from "./workbook";

export interface Job {
  readonly name: JobName;
  readonly chore?: Chore;
  run(workbook: Workbook, onClick: (click: Click) => void): Promise<Event>;
}

/** The id's share of the draws. */
const ID_DRAW = { low: 0, high: 36 ** 4 - 1 };

export const isUnsaved = ({ saved: { revision, match }, written }: Model): boolean =>
  revision > written || (match?.endedAt !== undefined && !match.isSettled);

/** Saving comes first, so that no later work can overwrite a game that Excel does not have yet. */
export function nextJob(model: Model): Job | undefined {
  const { phase, saved, chores } = model;
  const [chore] = chores;
  if (phase.name === "loading") return load(model);
  if (chore?.isUrgent) return doChore(chore, model);
  if (saved.revision > model.written) return isAwaitingFirstPrompt(model) ? undefined : save(model);
  if (saved.match && isUnsaved(model)) return record(model, saved.match);
  if (chore) return doChore(chore, model);
  if (phase.name === "reading settings") return readSettings(phase, saved);
  if (phase.name === "drawing") return draw(phase);
  return undefined;
}

/** A write in flight can break a dialog that is starting up, and a game with no moves has nothing to lose yet. */
const isAwaitingFirstPrompt = ({ dialog, phase, saved }: Model): boolean =>
  dialog === "opening" && phase.name === "playing" && saved.match?.moves.length === 0;

const load = ({ trouble }: Model): Job => ({
  name: "load",
  async run(workbook, onClick) {
    // If Excel keeps refusing the boards' buttons, the pane and the ribbon can still start a game.
    const hasGivenUp = trouble?.fault.kind === "unknown" && trouble.failures > 2;
    if (!hasGivenUp) await workbook.listen(onClick);
    return { type: "loaded", snapshot: await workbook.read() };
  },
});

/** One batch takes the saved game and all that its board lacks, however many guesses have piled up. */
const save = (model: Model): Job => ({
  name: "save",
  async run(workbook) {
    const { saved, errand } = model;
    const painted = saved.match && !saved.match.isSettled ? pictureOf(saved.match, model.directions) : undefined;
    // A finished game is painted in full, whatever was done to its board meanwhile.
    const shown = isRunning(saved.match) ? model.painted : undefined;
    const marks = painted?.marks && marksDue(painted.marks, shown?.marks);
    const changes = [
      ...saving(model),
      ...(painted ? changesFor(painted, shown) : []),
      ...(marks ? markChanges(marks) : []),
    ];
    if (errand) {
      const { layout, messageName } = errand.game.board;
      if (errand.message) changes.push({ kind: "cell", name: messageName, value: errand.message });
      changes.push({ kind: "activate", sheet: layout });
    }
    const { wasIntact, peeked } = await workbook.write(changes);
    if (marks) await mendMarks(workbook, marks, peeked);
    // An errand's words may have covered the game's own.
    return { type: "saved", from: model, painted: errand?.message ? undefined : painted, wasIntact };
  },
});

const record = (model: Model, match: Match): Job => ({
  name: "record",
  async run(workbook) {
    const { game } = match;
    const settling = saving(model, { match: { ...match, isSettled: true } });
    // A failed attempt may have settled the game after all, and this one may yet stop halfway.
    const first = model.trouble ? saving(model) : [];
    const entering = { posting: postingOf(match), games: [game], first, then: settling };
    const { log, notice } = await enter(workbook, entering);
    return { type: "recorded", notice, tally: game.presenter.tally?.(rowsSinceReset(log.rows, game.record.label)) };
  },
});

const doChore = (chore: Chore, model: Model): Job => ({
  name: "chore",
  chore,
  run: async (workbook) => ({ type: "chore done", chore, outcome: await chore.run(workbook, model.saved) }),
});

const readSettings = (phase: ReadingSettings, { match }: Saved): Job => ({
  name: "read settings",
  async run(workbook) {
    const { board, rules } = phase.request.game;
    const table = rules.usesBank ? BANK : undefined;
    const request = { board: board.layout, table, gameId: match?.id, isBeforeWriting: true };
    return { type: "settings read", phase, snapshot: await workbook.read(request) };
  },
});

/** Clears the board's output and draws the game's chance, in one batch. */
const draw = (phase: Drawing): Job => ({
  name: "draw",
  async run(workbook) {
    const { game, plan } = phase;
    const { blank, messageName, layout } = game.board;
    const drawn = await workbook.draw(
      [...plan.draws, ID_DRAW],
      [
        ...changesFor(blank),
        { kind: "cell", name: messageName, value: plan.opening },
        // A double click opens the button's cell for editing, and what is typed next goes into it.
        { kind: "cell", name: layout.button.name, value: BUTTON_LABEL },
        { kind: "activate", sheet: layout },
      ],
    );
    return { type: "drawn", phase, drawn };
  },
});

/** Nothing is saved over a game that could not be read. */
const saving = ({ saved, unreadable }: Model, changes?: Partial<Saved>): Change[] =>
  unreadable ? [] : [{ kind: "save", text: writeSaved({ ...saved, ...changes }) }];
