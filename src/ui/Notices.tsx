// Things that the player should know, each with the button that deals with it, if there is one.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, Notice } from "../play/messages";

interface Props {
  readonly notices: readonly Notice[];
  readonly onPress: (action: Action) => void;
  readonly children?: ComponentChildren;
}

/** They rise from the foot of the page, so that they move nothing that the player is about to click. */
export function Notices({ notices, onPress, children }: Props) {
  const texts = notices.map(({ text }) => text).join();
  // They take room from the page, which must not cost the player the sight of the control in use.
  useLayoutEffect(() => {
    if (texts) document.querySelector("main :focus")?.scrollIntoView({ block: "nearest" });
  }, [texts]);
  if (notices.length === 0 && !children) return null;
  return (
    <aside class="notices" aria-label="Notices" tabIndex={0}>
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
      {children}
    </aside>
  );
}
