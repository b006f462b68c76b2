// Things that the player should know, each with the button that deals with it, if there is one.

import type { Action, Notice } from "../play/messages";

interface Props {
  readonly notices: readonly Notice[];
  readonly onPress: (action: Action) => void;
}

export function Notices({ notices, onPress }: Props) {
  return (
    <>
      {notices.map(({ text, isWarning, button }) => (
        <div key={text} role="alert" class={isWarning ? "notice warning" : "notice"}>
          <p>{text}</p>
          {button && <button onClick={() => onPress(button.action)}>{button.label}</button>}
        </div>
      ))}
    </>
  );
}
