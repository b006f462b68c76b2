// The buttons beneath a game.

import type { Action, GameView } from "../play/messages";
import { useStrayKeyGuard } from "./keys";
import { useFocus } from "./useFocus";

interface Props {
  readonly game: GameView;
  readonly turn: number;
  readonly onPress: (action: Action) => void;
  readonly canClose?: boolean;
}

export function GameButtons({ game, turn, onPress, canClose = true }: Props) {
  // After homework the main thing is to hand it in.
  const isMain = game.isOver && !game.standing?.marked;
  const playAgain = useFocus<HTMLButtonElement>(isMain, turn);
  useStrayKeyGuard(game.isOver);
  return (
    <>
      {!game.isOver && game.canGiveUp && <button onClick={() => onPress("give up")}>Give up</button>}
      {!game.isOver && <button onClick={() => onPress("quit")}>Quit</button>}
      {canClose && <button onClick={() => onPress("close")}>{game.isOver ? "Close" : "Pause"}</button>}
      {game.isOver && (
        <button
          class={isMain ? "primary again" : ""}
          ref={playAgain}
          aria-describedby="prompt"
          onClick={() => onPress("again")}
        >
          {game.standing?.isUnderWay ? "Next game" : "Play again"}
        </button>
      )}
    </>
  );
}
