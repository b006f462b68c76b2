// What follows from the list of games: their boards, and every other sheet.

import type { Game } from "../core/game";
import type { Layout } from "../core/layout";
import { homeworkSetLayout, homeworksLayout, recordsLayout } from "../log/homeworkLayout";
import { logLayout } from "../log/layout";
import { reportLayout } from "../log/reportLayout";
import { GAMES } from "./list";

export { GAMES };

/** The game whose button and tab a board has. */
export const ownerOfBoard = (game: Game): Game => GAMES.find(({ layout }) => layout === game.layout) ?? game;

/** Those with a tab and a ribbon button of their own. */
export const MAIN_GAMES = GAMES.filter((game) => ownerOfBoard(game) === game);

/** Every sheet that Hunch makes, in the order of their tabs. */
export const LAYOUTS: readonly Layout[] = [
  ...MAIN_GAMES.map(({ layout }) => layout),
  ...new Set(GAMES.flatMap(({ otherSheets }) => otherSheets)),
  reportLayout,
  logLayout,
  homeworkSetLayout,
  homeworksLayout,
  recordsLayout,
].sort((one, other) => Number(one.isHidden ?? false) - Number(other.isHidden ?? false));

/** The sheets that must be there, and writable, for a game to be played and logged. */
export const layoutsOf = ({ layout, otherSheets }: Game): Layout[] => [layout, ...otherSheets, logLayout, reportLayout];
