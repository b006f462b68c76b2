// The save: what Hunch keeps when the workbook or the page is closed.

import { hasEnded, type Match } from "../play/match";
import type { Attempt } from "./result";

/** All that a save holds beside the latest game. */
export interface SavedFacts {
  /** Rises with every change, so that a co-author's newer game can be told from an undone older one. */
  readonly revision: number;
  /** For each game that can cheat, by its id: how often it has been honest since it last did. */
  readonly honestGames: Readonly<Partial<Record<string, number>>>;
  readonly hasAskedName: boolean;
  /** The highest No. that the log has had, whatever has been undone or deleted since. */
  readonly highestNumber: number;
  /** The latest game whose board is painted and whose rows are logged, and the No. of the first of those rows. */
  readonly logged?: { readonly id: string; readonly firstNumber?: number };
  /** For homework: the pupil's result. Format 2 kept no attempts. */
  readonly pupil?: string;
  readonly attempts?: readonly Attempt[];
  /** The games that were open when another pupil took over, each waiting for its own pupil. */
  readonly waiting?: readonly Match[];
  /** Set while the workbook is being prepared for students, so that this is finished if it is cut short. */
  readonly isBeingPrepared?: boolean;
}

export interface Save extends SavedFacts {
  readonly match?: Match;
}

export type Unreadable = "damaged" | "newer";

export const NOTHING_SAVED: Save = { revision: 0, honestGames: {}, hasAskedName: false, highestNumber: 0 };

export const isLogged = ({ match, logged }: Save): boolean => match !== undefined && match.id === logged?.id;

/** The game has ended, but its board or the log may still lack it. Until they have it, no other game starts. */
export const isWaitingToBeLogged = (save: Save): boolean => hasEnded(save.match) && !isLogged(save);
