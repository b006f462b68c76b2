// Everything that the play loop knows, the events that change it, and the effects that it asks for.

import type { Game } from "../catalog";
import type { Plan } from "../games/rules";
import type { Listing } from "../prompts/prompt";
import type { Chore, ChoreOutcome } from "./chores/chore";
import type { GameView, Notice, PlayerInput } from "./messages";
import type { Picture } from "./painter";
import { NOTHING_SAVED, type Saved, type Unreadable } from "./saved";
import type { Click, Fault, Snapshot, Survey } from "./workbook";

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

export interface ReadingSettings {
  readonly name: "reading settings";
  readonly request: StartRequest;
  /** What the new game should say of the one that was quit for it. */
  readonly notes: readonly string[];
}

export interface Drawing {
  readonly name: "drawing";
  readonly game: Game;
  readonly plan: Plan<unknown>;
}

export type Phase =
  | { readonly name: "loading"; readonly request?: StartRequest; readonly reopens?: boolean }
  | { readonly name: "no boards" }
  | { readonly name: "idle" }
  | ReadingSettings
  | Drawing
  | { readonly name: "playing" }
  | { readonly name: "asking"; readonly question: Question }
  | { readonly name: "over" };

export interface Model {
  readonly phase: Phase;
  /** Rises whenever an earlier input would no longer mean the same. */
  readonly turn: number;
  readonly source: Source;
  readonly dialog: "closed" | "opening" | "open";
  /** Says on the board where to play on, while the dialog is gone and the pane may be hidden. */
  readonly directions?: string;
  /** The latest event on a board's button. */
  readonly lastPress?: { readonly time: number; readonly isByPointer: boolean };

  readonly saved: Saved;
  /** Set while the workbook holds a saved game that must not be overwritten. */
  readonly unreadable?: Unreadable;
  /** The revision that the workbook is known to have. */
  readonly written: number;
  /** What the match's board is known to show. */
  readonly painted?: Picture;
  readonly isRepainting?: boolean;
  /** A board to bring into view with the next write, and words to put on it. */
  readonly errand?: { readonly game: Game; readonly message?: string };
  readonly chores: readonly Chore[];

  readonly survey?: Survey;
  readonly playerName: string;
  /** Why the latest job failed, and how many in a row have. */
  readonly trouble?: { readonly fault: Fault; readonly failures: number };

  readonly notice?: Notice;
  readonly refusal?: GameView["refusal"];
  readonly tally?: Listing;
}

export const FIRST_MODEL: Model = {
  phase: { name: "loading" },
  turn: 0,
  source: "pane",
  dialog: "closed",
  saved: NOTHING_SAVED,
  written: 0,
  chores: [],
  playerName: "",
};

export type JobName = "load" | "save" | "record" | "chore" | "read settings" | "draw";

export type Event =
  // From the player.
  | PlayerInput
  | { readonly type: "start"; readonly game: Game; readonly source: Source }
  | { readonly type: "click"; readonly click: Click }
  | { readonly type: "chores"; readonly chores: readonly Chore[]; readonly source: Source }
  | { readonly type: "reopen" | "skip name" }
  // From the dialog.
  | { readonly type: "dialog ready" | "dialog closed" }
  | { readonly type: "dialog failed"; readonly reason: string }
  // From jobs.
  | { readonly type: "seen"; readonly snapshot: Snapshot }
  | { readonly type: "loaded"; readonly snapshot: Snapshot }
  | { readonly type: "settings read"; readonly snapshot: Snapshot; readonly phase: ReadingSettings }
  | { readonly type: "drawn"; readonly phase: Drawing; readonly drawn: readonly number[] }
  | { readonly type: "saved"; readonly from: Model; readonly painted?: Picture; readonly wasIntact: boolean }
  | { readonly type: "recorded"; readonly tally?: Listing; readonly notice?: Notice }
  | { readonly type: "chore done"; readonly chore: Chore; readonly outcome: ChoreOutcome }
  | { readonly type: "failed"; readonly job: JobName; readonly fault: Fault; readonly chore?: Chore }
  | { readonly type: "hung" };

export type Effect = "open dialog" | "close dialog" | "show pane" | "reload";

/** The model after an event, and what must be done about it. */
export type Step = readonly [Model, ...Effect[]];

/** After any of these, work that is waiting to be tried again is tried at once. */
export const PLAYER_EVENTS: ReadonlySet<Event["type"]> = new Set([
  "guess",
  "press",
  "start",
  "click",
  "chores",
  "reopen",
]);
