// A game that is played in the pane.

import type { GameView } from "../play/messages";
import { GameButtons } from "../ui/GameButtons";
import { GamePanel } from "../ui/GamePanel";
import type { PaneProps } from "./props";

export function PlayHere({ game, view: { turn }, dispatch, onPress }: PaneProps & { readonly game: GameView }) {
  return (
    <div class="stack" onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && onPress("close")}>
      <GamePanel game={game} turn={turn} send={dispatch} />
      <div class="buttons">
        <GameButtons game={game} turn={turn} onPress={onPress} />
      </div>
    </div>
  );
}
