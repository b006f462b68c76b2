// The one list of games. A new game adds its folder and a line here.

import type { Game } from "../core/game";
import { multiplayerGame } from "./multiplayer";
import { numberGame } from "./number";
import { practiceGame } from "./practice";
import { teamsGame } from "./teams";
import { wordGame } from "./words";

export const GAMES: readonly [Game, ...Game[]] = [numberGame, wordGame, multiplayerGame, teamsGame, practiceGame];
