// Things that the player should know, each with the button that deals with it, if there is one.

import type { Action, Notice } from "../play/messages";

interface Props {
  readonly notices: readonly Notice[];
  readonly onPress: (action: Action) => void;
}

export function Notices({ notices, onPress }: Props) {
  return (
    <>
      {notices.map(({ text, isWarning, button, details }) => (
        <div key={text} role="alert" class={isWarning ? "notice warning" : "notice"}>
          <p>{text}</p>
          {details && (
            <details>
              <summary>Details for a report</summary>
              <textarea
                readOnly
                rows={4}
                aria-label="Details for a report"
                value={`${details}\n${navigator.userAgent}`}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </details>
          )}
          {button && <button onClick={() => onPress(button.action)}>{button.label}</button>}
        </div>
      ))}
    </>
  );
}
