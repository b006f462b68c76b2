// One press should do one thing, even though the control under the finger changes as the game moves on.

import { useLayoutEffect } from "preact/hooks";

/** For how many milliseconds after an ending, or after the last stray key, a key may still be meant for the game. */
const READING_TIME = 900;

const swallow = (event: Event) => {
  event.preventDefault();
  event.stopPropagation();
};

/** Passes over Enter that is held down, and the second click of a double click. */
export function ignoreRepeats(): void {
  function onKeyDown(event: KeyboardEvent) {
    const isTypingLines = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !isTypingLines) swallow(event);
  }
  function onClick(event: MouseEvent) {
    const isOnButton = event.target instanceof Element && event.target.closest("button") !== null;
    if (event.detail > 1 && isOnButton) swallow(event);
  }
  addEventListener("keydown", onKeyDown, true);
  addEventListener("click", onClick, true);
}

/** Play again takes the focus from the guess box. It must not take a second Enter, or a guess typed ahead, for a press. */
export function useStrayKeyGuard(isOver: boolean): void {
  useLayoutEffect(() => {
    if (!isOver) return undefined;
    let lastStray = performance.now();
    let hasTyped = false;
    function guard(event: KeyboardEvent) {
      const isTyping = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      const isStray = isTyping || hasTyped || performance.now() - lastStray < READING_TIME;
      const isOnPlayAgain = (event.target as Element).matches(".again");
      const isPartOfGuess = isTyping || ["Enter", " "].includes(event.key);
      if (!isOnPlayAgain || !isStray || !isPartOfGuess) return;
      lastStray = performance.now();
      // A guess that is typed ahead may have spaces in it, and ends with Enter.
      hasTyped = isTyping || (hasTyped && event.key === " ");
      swallow(event);
    }
    addEventListener("keydown", guard, true);
    return () => removeEventListener("keydown", guard, true);
  }, [isOver]);
}
