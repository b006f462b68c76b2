// The list of games for free play. It opens in a number game, so words are fetched only when they are chosen.

import { basics as practiceBasics } from "../../games/practice/basics";
import { basics, palette } from "../../games/words/basics";
import { statistics } from "../../games/words/statistics";
import { numberGame } from "./number";
import { withoutSheets } from "./withoutSheets";

const words = () => import(/* webpackChunkName: "words" */ "./words");

export { numberGame };

export const wordGame = withoutSheets({ ...basics, scoring: { ...basics.scoring, statistics } }, palette, async () =>
  (await words()).wordGame.loadGameplay(),
);

export const practiceGame = withoutSheets(practiceBasics, palette, async () =>
  (await words()).practiceGame.loadGameplay(),
);

export const GAMES = [numberGame, wordGame, practiceGame];
