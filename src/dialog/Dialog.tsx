// The dialog: one game, or one question, with its buttons always in view.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../addin/messages";
import type { Action, PlayerInput } from "../play/messages";
import { GameButtons } from "../ui/GameButtons";
import { GamePanel } from "../ui/GamePanel";
import { scrollToParts } from "../ui/inView";
import { Notices } from "../ui/Notices";
import { coloursOf } from "../ui/theme";
import { Question } from "../ui/Question";
import { useFocus } from "../ui/useFocus";
import { MoreBelow } from "./MoreBelow";

interface Props {
  readonly view: View;
  readonly send: (input: PlayerInput) => void;
}

export function Dialog({ view: { turn, palette, isProjected, game, question, notices, activity }, send }: Props) {
  const onPress = (action: Action) => send({ type: "press", turn, action });
  const close = useFocus<HTMLButtonElement>(!game && !question && activity === "");
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollToParts(main.current, game?.isOver ? [] : [".acts", "#guess", ".status:not(.above)"]);
  }, [turn, game?.refusal?.count, notices.length]);
  useLayoutEffect(() => {
    const onKey = ({ key, isComposing }: KeyboardEvent) => key === "Escape" && !isComposing && onPress("close");
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <div class={`page themed ${isProjected && game ? "projected" : ""}`} style={coloursOf(palette)}>
      <main ref={main} tabIndex={game?.isOver ? 0 : undefined}>
        <h1 class="unseen">{game?.title ?? "Hunch"}</h1>
        {question && (
          <Question
            {...question}
            onPause={question.canPause ? () => onPress("close") : undefined}
            takesFocus
            onAnswer={(isYes) => onPress(isYes ? "yes" : "no")}
          />
        )}
        {game && <GamePanel game={game} turn={turn} send={send} />}
      </main>
      <Notices notices={notices} onPress={onPress} />
      <footer class="buttons">
        <span class="activity">{activity}</span>
        {game?.isOver && <MoreBelow scrolled={main} />}
        {game && <GameButtons game={game} turn={turn} onPress={onPress} />}
        {!game && !question?.canPause && (
          <button ref={close} onClick={() => onPress("close")}>
            Close
          </button>
        )}
      </footer>
    </div>
  );
}

/** For when the pane has stopped answering. It has no buttons, since nobody would hear them. */
export const CutOff = () => (
  <main>
    <h1 class="unseen">Hunch</h1>
    <p role="alert" class="notice warning">
      This window has lost touch with Hunch. Close it, and play on in the pane: choose Open Hunch on the Home tab.
    </p>
  </main>
);
