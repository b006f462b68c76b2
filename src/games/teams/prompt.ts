// What the projector shows of Teams. It is plain data, like any prompt, and Panel.tsx draws it.

import type { Clue, OwnPrompt, Reply } from "../../core/prompt";

export interface TeamScore {
  readonly name: string;
  readonly points: number;
  readonly colour: string;
}

/** A verdict that the teacher gives by a button or its key. */
export interface KeyedAct {
  readonly act: string;
  readonly label: string;
  readonly key: "ArrowUp" | "ArrowDown" | "ArrowLeft";
}

export interface TurnPrompt extends OwnPrompt {
  readonly isOver: false;
  readonly progress: string;
  readonly lead: string;
  readonly clues: readonly Clue[];
  readonly response?: Reply;
  /** The last word has just been told, so the next clue is held back for a moment. */
  readonly isReveal: boolean;
  readonly teams: readonly (TeamScore & { readonly isCurrent: boolean })[];
  /** In milliseconds. */
  readonly timeLimit: number;
  readonly acts: readonly KeyedAct[];
}

export interface PodiumPrompt extends OwnPrompt {
  readonly isOver: true;
  readonly response: Reply;
  /** The best first. It is empty if no word was played. */
  readonly podium: readonly (TeamScore & { readonly rank: number })[];
}

export type TeamsPrompt = TurnPrompt | PodiumPrompt;
