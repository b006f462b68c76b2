// What a game's board should show.

import type { Game, Gameplay } from "../core/game";
import { mergePaints, type Paint } from "../core/layout";
import { messageCell, type Tone } from "../core/style";
import { joined } from "../core/text";
import { READY_MESSAGE } from "../core/labels";
import { hasGuesses, leavesRecord, type Match } from "../play/match";
import { forfeitOf } from "../play/view";
import { writesFor, type Write } from "../workbook/writing";
import type { BoardState } from "./state";

const DIRECTIONS = {
  paused: "Paused. Click Start Game to carry on.",
  "paused unplayed":
    "Paused before any guess. Start Game begins a new game; Resume, in the Hunch pane, goes on with this one.",
  "in the pane": "Guess in the Hunch pane. To show it, choose Open Hunch on the Home tab.",
};

export function paintOf(match: Match, directions?: BoardState["directions"]): Paint {
  const { game, gameplay, state, notes } = match;
  const isHomework = match.attempt !== undefined;
  const { text, tone } = forfeitOf(match) ?? gameplay.board.message(state, isHomework);
  const where = directions === "paused" && !leavesRecord(match) ? "paused unplayed" : directions;
  // Notes are about how the game began, and give way to its guesses.
  const message = joined("\n", text, ...(hasGuesses(match) ? [] : notes), where && DIRECTIONS[where]);
  return mergePaints([gameplay.board.paint(state, isHomework), messagePaint(game, message, tone)]);
}

export const messagePaint = ({ layout }: Game, text: string, tone: Tone = "plain"): Paint => ({
  cells: { [layout.messageName]: messageCell({ text, tone }, layout.palette) },
  tables: {},
});

/** Clears a board's output. */
export const wipeWrites = (game: Game, { board }: Gameplay, message = READY_MESSAGE): Write[] =>
  writesFor(mergePaints([board.blank, messagePaint(game, message)]));
