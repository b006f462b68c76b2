// What the parts that show a game are given.

import type { GameView, PlayerInput } from "../play/messages";

export interface GameProps {
  readonly game: GameView;
  readonly turn: number;
  readonly send: (input: PlayerInput) => void;
}
