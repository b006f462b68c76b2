// Makes a game for the page, which has no sheets.

import type { Game, GameBasics, Gameplay } from "../../core/game";
import type { Palette } from "../../core/style";

/** It has no board, and of a layout only its colours. Only code for a workbook asks for more, and the page has none. */
export const withoutSheets = (
  basics: GameBasics,
  palette: Palette,
  load: () => Promise<Omit<Gameplay, "board">>,
): Game => ({ ...basics, layout: { palette }, loadGameplay: load }) as Game;
