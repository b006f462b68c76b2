// The dialog: one game, or one question, with its buttons always in view.

import { useLayoutEffect } from "preact/hooks";
import type { Action, PlayerInput, View } from "../play/messages";
import { GameButtons, GamePanel } from "../ui/GamePanel";
import { Notices } from "../ui/Notices";
import { Question } from "../ui/Question";
import { useFocus } from "../ui/useFocus";

interface Props {
  readonly view: View;
  readonly send: (input: PlayerInput) => void;
}

export function Dialog({ view: { turn, game, question, notices, activity }, send }: Props) {
  const onPress = (action: Action) => send({ type: "press", turn, action });
  const onGuess = (text: string) => send({ type: "guess", turn, text });
  const close = useFocus<HTMLButtonElement>(!game && !question && activity === "");
  // In a small dialog the top comes first, and then as much scrolling as the response needs. A notice stays in view.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (notices.length === 0) document.querySelector(".status")?.scrollIntoView({ block: "nearest" });
  }, [turn, game?.refusal?.count, notices.length]);
  return (
    <>
      <main>
        <h1>{game?.title ?? "Hunch"}</h1>
        <Notices notices={notices} onPress={onPress} />
        {question && <Question {...question} takesFocus onAnswer={(isYes) => onPress(isYes ? "yes" : "no")} />}
        {game && <GamePanel game={game} turn={turn} isInFront onGuess={onGuess} />}
      </main>
      <footer class="buttons">
        <span class="activity">{activity}</span>
        {game && <GameButtons game={game} turn={turn} isInFront onPress={onPress} />}
        {(!game || game.isOver) && (
          <button ref={close} onClick={() => onPress("close")}>
            Close
          </button>
        )}
      </footer>
    </>
  );
}

/** For when the pane has stopped answering. It has no buttons, since nobody would hear them. */
export const CutOff = () => (
  <main>
    <h1>Hunch</h1>
    <p role="alert" class="notice warning">
      This window has lost touch with Hunch. Close it, and play on in the pane: choose Open Hunch on the Home tab.
    </p>
  </main>
);
