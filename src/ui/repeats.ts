// One press should do one thing, even though the control under the finger changes as the game moves on.

/** Without this, Enter held down on a winning guess would go on to press Play again. */
export function ignoreRepeats(): void {
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const isButton = ({ target }: Event) => target instanceof Element && target.closest("button") !== null;
  const isTypingLines = ({ target }: Event) => target instanceof HTMLTextAreaElement;

  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && !isTypingLines(event) && swallow(event),
    true,
  );
  addEventListener("click", (event) => event.detail > 1 && isButton(event) && swallow(event), true);
}
