// Everything that the play loop knows, and the small changes to it that many of its steps share.

import type { Game, LogRow, Statistics } from "../core/game";
import type { Paint } from "../core/layout";
import type { BadGuess, Sources } from "../core/rules";
import type { Click } from "../workbook/port";
import type { Sheets } from "../workbook/sheets";
import type { Survey } from "../workbook/survey";
import type { Standing } from "../classroom/doing";
import type { Notice } from "./messages";
import type { Trouble } from "./notices";
import { isRunning, isUnsettled, NOTHING_SAVED, type Match, type Save, type Unreadable } from "../save";

/** Where a request came from. Only a request from the pane proves that the pane is in view. */
export type Source = "pane" | "elsewhere";

export interface StartRequest {
  readonly game: Game;
  /** Set when it came from the board, whose button may since have moved. */
  readonly click?: Click;
}

export type Question =
  | { readonly about: "quitting" }
  | { readonly about: "the open game" | "the unreadable game"; readonly request: StartRequest };

export interface Starting {
  readonly name: "starting";
  readonly request: StartRequest;
  /** What the new game should say of the one that was quit for it. */
  readonly notes: readonly string[];
}

export type Phase =
  | { readonly name: "loading"; readonly request?: StartRequest; readonly resumes?: boolean }
  | { readonly name: "no boards" }
  | { readonly name: "idle" }
  | Starting
  | { readonly name: "playing" }
  | { readonly name: "asking"; readonly question: Question }
  | { readonly name: "over" };

export interface Scores {
  readonly statistics?: Statistics;
  /** Whether a game that follows on from this one is on offer. */
  readonly hasSequel: boolean;
  readonly lastGame: readonly LogRow[];
}

/** The homework in a hand-out, as far as playing it goes. */
export interface OpenHomework {
  readonly logId: string;
  readonly title: string;
  readonly task: string;
  readonly game: Game;
  /** They stand in for the board's cells. */
  readonly sources: Sources;
  isSameName(one: string, other: string): boolean;
  standingIn(save: Save): Standing | undefined;
  attemptFor(save: Save, gameId: string): Match["attempt"];
  /** The save's attempts, brought up to date with a game. */
  attemptsWith(save: Save, match: Match): Save["attempts"];
  /** Every attempt that any of these saves has. */
  merged(...saves: Save[]): Save["attempts"];
  /** `text` is the save as the workbook has it. */
  withResult(save: Save, text: string | undefined): Promise<Save>;
  renamed(save: Save, pupil: string): Partial<Save>;
}

export interface Model {
  readonly phase: Phase;
  /** Rises whenever an earlier input would no longer mean the same. */
  readonly turn: number;
  readonly source: Source;
  readonly dialog: "closed" | "opening" | "open";
  readonly isDialogLarge?: boolean;
  /** The game is on show in the pane, by the player's choice or because the dialog failed. */
  readonly isInPane?: boolean;
  /** The player has chosen the pane for later games too. */
  readonly prefersPane?: boolean;
  /** The latest event on a board's button. */
  readonly lastPress?: { readonly time: number; readonly isByPointer: boolean };

  readonly save: Save;
  /** The save that the workbook was last known to have. */
  readonly stored: { readonly text?: string; readonly revision: number; readonly match?: Match };
  /** Set while the workbook holds a save that must not be overwritten. */
  readonly unreadable?: Unreadable;
  /** When the player last moved, unless they have paused or finished since. */
  readonly activeAt?: number;
  /** Since when the match's clock has been running, if it is. */
  readonly clockSince?: number;
  /** A co-author may have had a turn, so the save must be read before the game is written. */
  readonly mustReadSave: boolean;

  /** How often the match's board has been asked to be painted, and how many of those requests have been met. */
  readonly paints: { readonly asked: number; readonly done: number };
  /** What the match's board is known to show. */
  readonly painted?: Paint;
  readonly isRepainting?: boolean;
  /** How much of its deck the match is known to have ticked off. */
  readonly usedCount?: number;
  /** Says on the board where to play on, while the dialog is gone and the pane may be hidden. */
  readonly directions?: "paused" | "in the pane";

  /** Tasks that are waiting their turn. Loading, saving and starting need no place here: they follow from the above. */
  readonly tasks: readonly Task[];
  /** Why the latest task failed, and how many in a row have. */
  readonly failure?: { readonly trouble: Trouble; readonly count: number };

  readonly homework?: OpenHomework;
  readonly survey?: Survey;
  /** As the teacher's tools last read it. */
  readonly bank?: { readonly size: number; readonly isStarter: boolean };
  /** Missing until it has been read. */
  readonly playerName?: string;
  /** Each game's by its id, as of the latest reading of the log. Missing until that has been tried. */
  readonly scores?: Readonly<Partial<Record<string, Scores>>>;
  readonly notice?: Notice;
  /** The latest guess, if it was refused, and how many have been this turn. */
  readonly badGuess?: { readonly problem: BadGuess; readonly typed: string; readonly count: number };
}

export const FIRST_MODEL: Model = {
  phase: { name: "loading" },
  turn: 0,
  source: "pane",
  dialog: "closed",
  save: NOTHING_SAVED,
  stored: { revision: 0 },
  mustReadSave: false,
  paints: { asked: 0, done: 0 },
  tasks: [],
};

export type Effect = "open dialog" | "close dialog" | "show pane" | "reload";

/** The model after an event, and what must be done about it. */
export type Step = readonly [Model, ...Effect[]];

/** Any work for Excel. One task runs at a time, and each can be run again after a failure. */
export interface Task {
  /** Shown while it runs. A task with none is done, or dropped, in silence. */
  readonly activity: string;
  /** It goes ahead of saving, since it may be what saving is waiting for. */
  readonly isUrgent?: boolean;
  /** It is never given up, since a game would be lost with it. */
  readonly isEssential?: boolean;
  run(context: TaskContext): Promise<Outcome>;
}

export interface TaskContext {
  readonly sheets: Sheets;
  readonly now: () => Date;
  /** The model as it is now. The player does not wait for a task. */
  readonly model: () => Model;
  /** Passes on what a task has learnt, before it has ended. */
  readonly update: (change: (model: Model) => Model) => void;
  /** Begins to hear clicks on the sheets, unless that has begun. */
  readonly listen: () => Promise<void>;
}

/** What a task's success does to the model. */
export type Outcome = (model: Model) => Step;

export const NO_CHANGE: Outcome = (model) => [model];

export const telling =
  (notice: Notice | undefined): Outcome =>
  (model) => [{ ...model, notice }];

/** Enters a phase. Inputs that answered the one before no longer count. */
export const inPhase = (model: Model, phase: Phase): Model => ({
  ...model,
  phase,
  turn: model.turn + 1,
  badGuess: undefined,
});

/** Goes back to whatever the workbook and the saved game amount to. */
export function atRest(model: Model): Model {
  if (isRunning(model.save.match)) return inPhase(model, { name: "playing" });
  return inPhase(model, { name: model.survey?.fault?.kind === "no boards" && !model.homework ? "no boards" : "idle" });
}

/** Changes the save, and so asks for it to be written. */
export const toBeSaved = (model: Model, changes: Partial<Save>): Model => ({
  ...model,
  save: { ...model.save, ...changes, revision: model.save.revision + 1 },
});

/** Saves a game that has begun or moved on, and with it what it adds to a pupil's result. */
export const withMatch = (model: Model, match: Match, changes: Partial<Save> = {}): Model =>
  toBeSaved(model, { ...changes, match, attempts: model.homework?.attemptsWith(model.save, match) });

/** Asks for the match's board to be brought up to date. */
export const toBePainted = (model: Model): Model => ({
  ...model,
  paints: { ...model.paints, asked: model.paints.asked + 1 },
});

/** Opens the dialog, or brings the pane forward for a player who would rather play there. */
export function inView(model: Model): Step {
  if (model.prefersPane) return [{ ...model, isInPane: true }, "show pane"];
  const isDialogLarge =
    model.phase.name === "playing"
      ? model.save.match?.game.isProjected
      : model.dialog !== "closed" && model.isDialogLarge;
  const opening: Model = { ...model, isInPane: false, dialog: "opening", isDialogLarge };
  if (model.dialog === "closed") return [opening, "open dialog"];
  // A dialog cannot be resized.
  return !isDialogLarge === !model.isDialogLarge ? [model] : [opening, "close dialog", "open dialog"];
}

/** For what cannot go on the board: unless the pane is known to be in view, the dialog must say it. */
export const toBeSeen = (model: Model): Step => (model.source === "pane" ? [model] : inView(model));

export function queued(model: Model, task: Task): Model {
  if (!task.isUrgent) return { ...model, tasks: [...model.tasks, task] };
  // A second repair would only do what the first is doing.
  return model.tasks.some(({ isUrgent }) => isUrgent) ? model : { ...model, tasks: [task, ...model.tasks] };
}

/** Whether the workbook still lacks anything of the game. */
export const isUnsaved = ({ save: { revision, match }, stored, paints, tasks }: Model): boolean =>
  revision > stored.revision ||
  paints.asked > paints.done ||
  isUnsettled(match) ||
  tasks.some(({ isEssential }) => isEssential);
