// A page's colours: light or dark, and those of the game on show.

import { HOUSE_PALETTE, type Palette, type Theme } from "../core/style";

export const DARK_DEVICE = "(prefers-color-scheme: dark)";

/** With none given, it follows the device. */
export function applyTheme(theme: Theme | undefined): void {
  const systemTheme = matchMedia(DARK_DEVICE).matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme ?? systemTheme;
}

/** For an element of the class "themed", which picks the one that suits the theme. */
export const coloursOf = ({ main, light }: Palette = HOUSE_PALETTE) => ({ "--on-light": main, "--on-dark": light });
