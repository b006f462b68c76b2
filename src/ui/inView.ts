// Scrolling, for a game that has little room.

/** Scrolls to the top, and then just far enough to show each of these parts. If they do not all fit, the last is shown. */
export function scrollToParts(scrolled: Element | Window | null, parts: readonly string[]): void {
  scrolled?.scrollTo(0, 0);
  for (const part of parts) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
}
