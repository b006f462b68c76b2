// The multiplayer game: each player hunts a secret of their own, one guess a round.

import type { Game } from "../../core/game";
import { layout, standingsLayout } from "./layout";
import { scoring } from "./scoring";

export const multiplayerGame: Game = {
  id: "Multiplayer",
  title: "Multiplayer",
  tab: "Multiplayer",
  about: "Take turns at one computer, each with a secret number.",
  layout,
  otherSheets: [standingsLayout],
  scoring,
  loadGameplay: async () => (await import(/* webpackChunkName: "multiplayer" */ "./gameplay")).gameplay,
};
