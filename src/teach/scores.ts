// Starts a game's scores afresh.

import { addToLog } from "../addin/logging";
import type { Game } from "../core/game";
import { excelDate, newId } from "../log/format";
import { resetMarker } from "../log/rows";
import { info } from "../play/messages";
import type { TeachTask } from "./task";

export const resetScores = (game: Game, now: Date): TeachTask => ({
  activity: `Resetting the ${game.scoring.name}…`,
  async run(context) {
    await addToLog(context, [game], resetMarker(newId(now), excelDate(now), game));
    return info(`Reset the ${game.scoring.name}. The Game Log still has every game.`);
  },
});
