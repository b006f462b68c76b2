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
  const isButton = ({ target }: Event) => target instanceof Element && target.closest("button") !== null;
  const isTypingLines = ({ target }: Event) => target instanceof HTMLTextAreaElement;

  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && !isTypingLines(event) && swallow(event),
    true,
  );
  addEventListener("click", (event) => event.detail > 1 && isButton(event) && swallow(event), true);
}

/** Play again takes the focus from the guess box. It must not take a second Enter, or a guess typed ahead, for a press. */
export function useStrayKeyGuard(isOver: boolean): void {
  useLayoutEffect(() => {
    if (!isOver) return undefined;
    let [lastStray, hasTyped] = [performance.now(), false];
    function guard(event: KeyboardEvent) {
      const isTyping = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      const isStray = isTyping || hasTyped || performance.now() - lastStray < READING_TIME;
      if (
        !(event.target as Element).matches(".again") ||
        !isStray ||
        !(isTyping || ["Enter", " "].includes(event.key))
      ) {
        return;
      }
      [lastStray, hasTyped] = [performance.now(), isTyping || (hasTyped && event.key === " ")];
      swallow(event);
    }
    addEventListener("keydown", guard, true);
    return () => removeEventListener("keydown", guard, true);
  }, [isOver]);
}
