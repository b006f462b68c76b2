// The game on show, or the question in its place, with its buttons.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, Afterwards, PlayerInput } from "../play/messages";
import { gameView, questionView } from "../play/view";
import { GameButtons } from "../ui/GameButtons";
import { GamePanel } from "../ui/GamePanel";
import { scrollToParts } from "../ui/inView";
import { Question } from "../ui/Question";
import type { Host } from "./host";

interface Props {
  readonly host: Host;
  readonly afterwards?: Afterwards;
  readonly onAgain: () => void;
  readonly onOtherGame: () => void;
  readonly onClose?: () => void;
  /** In place of the usual buttons. */
  readonly buttons?: ComponentChildren;
}

/** A phone puts its keyboard away when a button takes the focus from the box. */
function keepKeyboard(event: MouseEvent) {
  if ((event.target as Element).closest(".entry button, .acts button")) event.preventDefault();
}

export function Playing({ host, afterwards, onAgain, onOtherGame, onClose, buttons }: Props) {
  const { turn } = host.play;
  const [view, question] = [gameView(host.play), questionView(host.play)];
  const handlers: Partial<Record<Action, () => void>> = { again: onAgain, "other game": onOtherGame, close: onClose };
  function send(input: PlayerInput) {
    const handler = input.type === "press" && handlers[input.action];
    if (handler) handler();
    else host.send(input);
  }
  const onPress = (action: Action) => send({ type: "press", turn, action });
  useLayoutEffect(
    () => scrollToParts(window, view?.isOver ? [] : ["#guess", ".status:not(.above)"]),
    [turn, view?.refusal?.count],
  );

  if (question) {
    return <Question {...question} onPause={onClose} takesFocus onAnswer={(isYes) => onPress(isYes ? "yes" : "no")} />;
  }
  if (!view) return null;
  const game = { ...view, ...afterwards };
  return (
    <>
      <div onMouseDown={keepKeyboard}>
        <GamePanel game={game} turn={turn} send={send} />
      </div>
      <div class="buttons">
        {buttons || <GameButtons game={game} turn={turn} onPress={onPress} canClose={onClose !== undefined} />}
      </div>
    </>
  );
}
