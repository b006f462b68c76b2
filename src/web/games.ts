// The games that the page plays. Its build takes this list in place of the add-in's.

import type { Game } from "../core/game";
import { numberGame } from "../games/number";
import { practiceGame } from "../games/practice";
import { wordGame } from "../games/words";

export { numberGame, practiceGame, wordGame };

export const GAMES: readonly [Game, ...Game[]] = [numberGame, wordGame, practiceGame];
