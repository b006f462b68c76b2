// Teams: a word game for a whole class, on a projector and against the clock.

import type { Game } from "../../core/game";
import { RESULTS } from "../../log/format";
import { bankLayout } from "../../wordLists/bankLayout";
import { layout } from "./layout";

export const teamsGame: Game = {
  id: "Teams",
  title: "Teams",
  tab: "Teams",
  about: "Your class, in two to six teams, races the clock for the words of the bank. Made for a projector.",
  layout,
  otherSheets: [bankLayout],
  isProjected: true,
  scoring: { name: "team scores", results: Object.values(RESULTS), namesPlayers: true },
  loadGameplay: async () => (await import(/* webpackChunkName: "teams" */ "./gameplay")).gameplay,
};
