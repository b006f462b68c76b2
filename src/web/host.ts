// Play in a browser: one save and one log in storage, for a homework or for a game of free play.

import * as v from "valibot";
import type { Game, LogRow } from "../core/game";
import type { Sources } from "../core/rules";
import type { Rows } from "../core/text";
import { GAMES } from "../games";
import { missingRows, readLog } from "../log/rows";
import { beginMatch, drawsFor, rowsToLog, type Match } from "../play/match";
import { warning, type Notice, type PlayerInput } from "../play/messages";
import { NO_PLAY, restoreMatch, takeInput, type Play } from "../play/turns";
import { NOTHING_SAVED, type Save, type SavedFacts } from "../save";
import { readSave, writeSave } from "../save/stored";
import { drawFrom } from "./chance";
import { NOT_LOADED } from "./notLoaded";
import { Slot } from "./storage";

const NOT_KEPT = warning("This browser is not saving your work. You can play on, but closing the page would lose it.");

const UNREADABLE: Notice = {
  ...warning("What was saved here cannot be read. You can play on, but nothing is saved until you discard it."),
  button: { label: "Discard it", action: "repair" },
};

const logSchema = v.pipe(v.string(), v.parseJson(), v.array(v.array(v.union([v.string(), v.number()]))));

export class Host {
  play: Play = NO_PLAY;
  facts: SavedFacts = NOTHING_SAVED;
  log: readonly LogRow[] = [];
  /** Undefined until storage has been read. */
  notices: readonly Notice[] | undefined;
  onChange?: () => void;
  private cells: Rows = [];
  private queue = Promise.resolve();
  private readonly saveSlot: Slot;
  private readonly logSlot: Slot;

  /** `record` adds a game that has begun or moved on to the facts that are saved with it. */
  constructor(
    key: string,
    private readonly record: (facts: SavedFacts, match: Match) => SavedFacts = (facts) => facts,
  ) {
    this.saveSlot = new Slot(`${key}.save`);
    this.logSlot = new Slot(`${key}.log`);
  }

  /** Takes up what other tabs have stored, and then does some work, which may have something to say. */
  run(work?: () => Promise<Notice | void> | Notice | void): void {
    this.queue = this.queue.then(async () => {
      const notice = await this.refresh()
        .then(work)
        .catch((error: unknown) => {
          console.error(error);
          return NOT_LOADED;
        });
      const slots = [this.saveSlot, this.logSlot];
      this.notices = [
        ...(notice ? [notice] : []),
        ...(slots.some(({ isUnreadable }) => isUnreadable) ? [UNREADABLE] : []),
        ...(slots.some(({ isBehind }) => isBehind) ? [NOT_KEPT] : []),
      ];
      this.onChange?.();
    });
  }

  /** An input for a turn that another tab has played meanwhile is dropped. */
  send(input: PlayerInput): void {
    this.run(() => {
      if (input.type === "press" && input.action === "repair") this.discardUnreadable();
      else this.keep(takeInput(this.play, input, new Date()));
    });
  }

  /** A new match, or the reason why there can be none. */
  async deal(game: Game, sources: Sources): Promise<Match | string> {
    const gameplay = await game.loadGameplay();
    // Another tab may have started while that was fetched.
    await this.refresh();
    const plan = gameplay.rules.plan(sources);
    if (!plan.ok) return gameplay.presenter.explain(plan.problem);
    return beginMatch({ game, gameplay, plan: plan.value, drawn: drawsFor(plan.value).map(drawFrom) }, new Date());
  }

  /** Saves a game that has begun or moved on, and logs one that has ended. */
  keep(play: Play): void {
    const { match } = play;
    const hasMoved = match !== this.play.match;
    this.play = play;
    if (!match || !hasMoved) return;
    this.facts = this.record(this.facts, match);
    this.store();
    const rows = rowsToLog(match);
    if (!rows) return;
    this.takeLog([...this.cells, ...missingRows(this.cells, rows, this.facts.pupil ?? "")]);
    this.logSlot.write(JSON.stringify(this.cells));
  }

  adopt({ match, ...facts }: Save): void {
    this.facts = facts;
    this.play = restoreMatch(this.play, match);
  }

  store(): void {
    this.saveSlot.write(writeSave({ ...this.facts, match: this.play.match }));
  }

  private takeLog(cells: Rows): void {
    this.cells = cells;
    this.log = readLog(cells, GAMES).rows;
  }

  private async refresh(): Promise<void> {
    const { saveSlot, logSlot } = this;
    if (logSlot.refresh()) {
      const cells = v.safeParse(logSchema, logSlot.text ?? "[]");
      logSlot.isUnreadable = !cells.success;
      if (cells.success) this.takeLog(cells.output);
    }
    while (saveSlot.refresh()) {
      const save = await readSave(saveSlot.text).catch((error: unknown) => {
        // Its game could not be fetched, which is no fault of the save's.
        saveSlot.forget();
        throw error;
      });
      if (typeof save === "string") saveSlot.isUnreadable = true;
      else this.adopt(save);
    }
  }

  private discardUnreadable(): void {
    this.saveSlot.isUnreadable = this.logSlot.isUnreadable = false;
    this.store();
    this.logSlot.write(JSON.stringify(this.cells));
  }
}
