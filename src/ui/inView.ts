// Scrolling, for a game that has little room.

/** The top comes first, and then as much scrolling as these parts need, the last above all. */
export function bringIntoView(scrolled: Element | Window | null, parts: readonly string[]): void {
  scrolled?.scrollTo(0, 0);
  for (const part of parts) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
}
