// Puts a screen on the page, in the device's light or dark look.

import { render, type ComponentChild } from "preact";
import { ignoreRepeats } from "../ui/keys";
import { applyTheme, DARK_DEVICE } from "../ui/theme";

export function show(screen: ComponentChild, root: HTMLElement): void {
  applyTheme(undefined);
  matchMedia(DARK_DEVICE).addEventListener("change", () => applyTheme(undefined));
  ignoreRepeats();
  render(screen, root);
}
