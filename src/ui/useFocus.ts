// Keeps the keyboard where the player needs it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Focuses an element when it appears, and again at each new `turn`. */
export function useFocus<Target extends HTMLElement>(isWanted: boolean, turn?: number): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const focus = () => target.current?.focus();
    // A new dialog may be given the keyboard only after it has loaded.
    const refocus = () => document.activeElement === document.body && focus();
    // Arrowing through the pane's tabs must not be cut short by what each tab shows.
    if (!document.activeElement?.matches("[role=tab]")) focus();
    addEventListener("focus", refocus);
    return () => removeEventListener("focus", refocus);
  }, [isWanted, turn]);
  return target;
}
