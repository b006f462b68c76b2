// The one list of games, and the sheets that follow from it. A new game adds its folder and a line here.

import type { Game } from "../core/game";
import type { Layout } from "../core/layout";
import { homeworkSetLayout } from "../log/homeworkLayout";
import { logLayout } from "../log/layout";
import { reportLayout } from "../log/report";
import { multiplayerGame } from "./multiplayer";
import { numberGame } from "./number";
import { practiceGame } from "./practice";
import { teamsGame } from "./teams";
import { wordGame } from "./words";

export const GAMES: readonly [Game, ...Game[]] = [numberGame, wordGame, multiplayerGame, teamsGame, practiceGame];

/** Those with a tab and a ribbon button of their own. */
export const MAIN_GAMES = GAMES.filter(({ sequel }) => !sequel);

export const sequelTo = (game: Game): Game | undefined => GAMES.find(({ sequel }) => sequel?.to === game);

/** Every sheet that Hunch makes, in the order of their tabs. */
export const LAYOUTS: readonly Layout[] = [
  ...MAIN_GAMES.map(({ layout }) => layout),
  ...new Set(GAMES.flatMap(({ otherSheets }) => otherSheets)),
  reportLayout,
  logLayout,
  homeworkSetLayout,
]
  .flatMap((layout: Layout) => [layout, ...(layout.backup ? [layout.backup] : [])])
  .sort((one, other) => Number(one.isHidden ?? false) - Number(other.isHidden ?? false));

/** The sheets that must be there, and writable, for a game to be played and logged. */
export const layoutsOf = ({ layout, otherSheets }: Game): Layout[] => [layout, ...otherSheets, logLayout, reportLayout];
