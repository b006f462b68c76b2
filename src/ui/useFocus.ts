// Keeps the keyboard where the player needs it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Focuses an element when it appears, and again at each new `turn`; or only if nothing in the page has the focus. */
export function useFocus<Target extends HTMLElement>(
  isWanted: boolean,
  turn?: number | string,
  when?: "if lost",
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    // Scrolling now would move whatever is being clicked.
    const refocus = () => document.activeElement === document.body && target.current?.focus({ preventScroll: true });
    if (when && document.hasFocus()) refocus();
    // Arrowing through the pane's tabs must not be cut short by what each tab shows.
    if (!when && !document.activeElement?.matches("[role=tab]")) target.current?.focus();
    // A page may be given the keyboard only after it has loaded. If a click gave it, that must land first, or Firefox drops it.
    const onFocus = () => setTimeout(refocus);
    addEventListener("focus", onFocus);
    return () => removeEventListener("focus", onFocus);
  }, [isWanted, turn]);
  return target;
}
