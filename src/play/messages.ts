// What passes between the play loop and the pages that show it: a view one way, a player's input the other.

import * as v from "valibot";
import type { Standing } from "../classroom/doing";
import type { CaptionedTable, Prompt } from "../core/prompt";
import type { Palette } from "../core/style";

const ACTIONS = ["quit", "give up", "again", "sequel", "yes", "no", "close", "repair", "reload"] as const;
export type Action = (typeof ACTIONS)[number];

/** An input names the turn that it answers, so that a late or doubled one can be dropped. */
export const inputSchema = v.union([
  v.object({ type: v.literal("guess"), turn: v.number(), text: v.string() }),
  v.object({ type: v.literal("act"), turn: v.number(), act: v.string() }),
  v.object({ type: v.literal("press"), turn: v.number(), action: v.picklist(ACTIONS) }),
]);
export type PlayerInput = v.InferOutput<typeof inputSchema>;

export interface Button {
  readonly label: string;
  readonly action: Action;
}

export interface Notice {
  readonly text: string;
  readonly isWarning: boolean;
  readonly button?: Button;
  /** For the player to copy into a report. */
  readonly details?: string;
}

export interface QuestionView {
  readonly text: string;
  /** The answer that loses nothing. */
  readonly no: string;
  readonly yes: string;
  readonly canPause: boolean;
}

export interface GameView {
  readonly title: string;
  readonly prompt: Prompt;
  readonly isOver: boolean;
  readonly canGiveUp: boolean;
  /** The latest guess, if it was refused, and how many have been this turn. */
  readonly refusal?: { readonly text: string; readonly typed: string; readonly count: number };
  readonly scores?: CaptionedTable;
  readonly standing?: Standing;
  /** The name of a game that is offered after this one. */
  readonly sequel?: string;
  /** The milliseconds that were left, and since when they have been running out, if they are. */
  readonly clock?: { readonly left: number; readonly since?: number };
}

export interface View {
  readonly turn: number;
  readonly palette?: Palette;
  readonly isProjected?: boolean;
  readonly game?: GameView;
  readonly question?: QuestionView;
  readonly notices: readonly Notice[];
  /** Such as "Saving…"; empty when Excel has everything. */
  readonly activity: string;
}

export type Theme = "light" | "dark" | "contrast";

export interface DialogMessage {
  readonly view: View;
  readonly theme?: Theme;
}

/** What the dialog sends once it is listening. */
export const READY = "ready";
