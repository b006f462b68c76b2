// All that the add-in knows, in parts that each have one concern, and the small changes that many of its steps share.

import type { Game, LogRow, Statistics } from "../core/game";
import type { Paint } from "../core/layout";
import type { Match } from "../play/match";
import type { Notice } from "../play/messages";
import { nextTurn, NO_PLAY, type Play } from "../play/turns";
import { NOTHING_SAVED, type Save, type SavedFacts, type Unreadable } from "../save";
import type { Click } from "../workbook/port";
import type { Survey } from "../workbook/survey";
import type { HandOut } from "./handOut";
import type { Queue } from "./tasks";

export interface AddIn {
  readonly stage: Stage;
  /** The game itself, which knows nothing of all the rest. */
  readonly play: Play;
  readonly display: Display;
  readonly saving: Saving;
  readonly board: BoardState;
  readonly queue: Queue;
  readonly seen: Seen;
  /** Only in a workbook that holds a homework. */
  readonly handOut?: HandOut;
  readonly notice?: Notice;
}

export interface StartRequest {
  readonly game: Game;
  /** Set when it came from the board, whose button may since have moved. */
  readonly click?: Click;
  /** Practice over all of a homework's words. */
  readonly isLearning?: boolean;
}

export interface Starting {
  readonly name: "starting";
  readonly request: StartRequest;
  /** What the new game should say of the one that was quit for it. */
  readonly notes: readonly string[];
}

/** What must happen before there can be play. Only at "ready" is the game on show. */
export type Stage =
  | { readonly name: "loading"; readonly afterwards?: StartRequest | "resume" }
  | { readonly name: "no boards" }
  | Starting
  | { readonly name: "asking"; readonly about: "the open game" | "the unreadable game"; readonly request: StartRequest }
  | { readonly name: "ready" };

/** Where a request came from. Only a request from the pane proves that the pane is in view. */
export type Source = "pane" | "elsewhere";

/** Where the game is shown. */
export interface Display {
  readonly place:
    | { readonly name: "nowhere" | "pane" }
    | { readonly name: "dialog"; readonly isLarge: boolean; readonly isReady: boolean };
  /** The player has chosen the pane for later games too. */
  readonly prefersPane: boolean;
  /** Where the latest request came from. */
  readonly source: Source;
}

export interface Saving {
  readonly facts: SavedFacts;
  /** The save that the workbook was last known to have. */
  readonly stored: { readonly text?: string; readonly revision: number; readonly match?: Match };
  /** Set while that save must not be overwritten. */
  readonly unreadable?: Unreadable;
  /** When the player last moved, unless they have paused or finished since. */
  readonly activeAt?: number;
  /** A co-author may have had a turn, so the save must be read before the game is written. */
  readonly mustReadSave: boolean;
}

/** The board of the latest game. */
export interface BoardState {
  /** How often it has been asked to be painted, and how many of those requests have been met. */
  readonly paintsAsked: number;
  readonly paintsDone: number;
  /** What it is known to show. */
  readonly painted?: Paint;
  /** It was found disturbed, and is being painted a second time. */
  readonly isRepainting?: boolean;
  /** How many of the game's words are known to be marked as used. */
  readonly usedCount?: number;
  /** Says where to play on, while the dialog is gone and the pane may be hidden. */
  readonly directions?: "paused" | "in the pane";
  /** The latest event on a board's button. */
  readonly lastPress?: { readonly time: number; readonly isByPointer: boolean };
}

/** What was last seen in the workbook. Each is missing until it has been read. */
export interface Seen {
  readonly survey?: Survey;
  readonly playerName?: string;
  readonly selection?: Click;
  /** A new object each time that a sheet comes into view, even the same sheet. */
  readonly sheetInView?: { readonly id: string };
  /** By a game's id: the ids of the logged games in which it has found nothing to play. */
  readonly usedUp?: Readonly<Partial<Record<string, ReadonlySet<string>>>>;
  /** By each game's id. */
  readonly scores?: Readonly<Partial<Record<string, Scores>>>;
}

export interface Scores {
  readonly statistics?: Statistics;
  readonly canStart: boolean;
  /** It was on offer until its start found nothing to play. */
  readonly isWithdrawn?: boolean;
  readonly lastGame: readonly LogRow[];
}

export const firstState = (prefersPane = false): AddIn => ({
  stage: { name: "loading" },
  play: NO_PLAY,
  display: { place: { name: "nowhere" }, prefersPane, source: "pane" },
  saving: { facts: NOTHING_SAVED, stored: { revision: 0 }, mustReadSave: false },
  board: { paintsAsked: 0, paintsDone: 0 },
  queue: { tasks: [] },
  seen: {},
});

export type Effect = "open dialog" | "close dialog" | "show pane" | "reload";

/** The state after an event, and what must be done about it. */
export type Next = readonly [AddIn, ...Effect[]];

type Part = "display" | "saving" | "board" | "queue" | "seen";

/** Changes some fields of one part of the state. */
export const change = <Name extends Part>(addIn: AddIn, part: Name, fields: Partial<AddIn[Name]>): AddIn => ({
  ...addIn,
  [part]: { ...addIn[part], ...fields },
});

/** Inputs that answered the stage before no longer count. */
export const enterStage = (addIn: AddIn, stage: Stage): AddIn => ({ ...addIn, stage, play: nextTurn(addIn.play) });

/** Ends any loading, starting or asking. The add-in is then ready, unless the workbook still needs its boards. */
export function becomeReady(addIn: AddIn): AddIn {
  const { seen, handOut, play } = addIn;
  const hasNoGame = play.phase === "idle" || play.phase === "over";
  const needsSetUp = seen.survey?.fault?.kind === "no boards" && !handOut && hasNoGame;
  return enterStage(addIn, { name: needsSetUp ? "no boards" : "ready" });
}

export const saveOf = ({ saving, play }: AddIn): Save => ({ ...saving.facts, match: play.match });

/** Asks for the save to be written, perhaps with some of its facts changed. */
export function requestSave(addIn: AddIn, changes: Partial<SavedFacts> = {}): AddIn {
  const { facts } = addIn.saving;
  return change(addIn, "saving", { facts: { ...facts, ...changes, revision: facts.revision + 1 } });
}

/** Asks for the board to be brought up to date. */
export const requestPaint = (addIn: AddIn, changes: Partial<BoardState> = {}): AddIn =>
  change(addIn, "board", { ...changes, paintsAsked: addIn.board.paintsAsked + 1 });

/** Asks for the workbook's save to be read before it is next written over. */
export const requestSaveCheck = (addIn: AddIn): AddIn => change(addIn, "saving", { mustReadSave: true });
