// The one list of games, and what follows from it. A new game adds its own files and a line here.

import type { Board } from "./boards/board";
import { logLayout } from "./boards/gameLog";
import type { Layout } from "./boards/layout";
import { multiBoard } from "./boards/multiplayer";
import { numberBoard } from "./boards/number";
import { reportLayout } from "./boards/report";
import { oldBankLayout } from "./boards/wordBank";
import { wordBoard } from "./boards/words";
import { multiRules } from "./games/multiplayer/rules";
import { numberRules } from "./games/number/rules";
import type { Rules } from "./games/rules";
import { wordRules } from "./games/words/rules";
import { multiPresenter } from "./prompts/multiplayer";
import { numberPresenter } from "./prompts/number";
import type { Presenter } from "./prompts/prompt";
import { wordPresenter } from "./prompts/words";
import type { LogRow } from "./records/log";
import { multiRecord } from "./records/multiplayer";
import { numberRecord } from "./records/number";
import type { GameRecord } from "./records/record";
import { RESET } from "./records/resets";
import { wordRecord } from "./records/words";

export interface Game<Setup = unknown, State = unknown> {
  readonly rules: Rules<Setup, State>;
  readonly record: GameRecord<State>;
  readonly board: Board<State>;
  readonly presenter: Presenter<State>;
}

/** Checks that a game's four parts agree on its state, which the play loop then never looks into. */
const game = <Setup, State>(parts: Game<Setup, State>): Game => parts;

export const GAMES: readonly [Game, ...Game[]] = [
  game({ rules: numberRules, record: numberRecord, board: numberBoard, presenter: numberPresenter }),
  game({ rules: wordRules, record: wordRecord, board: wordBoard, presenter: wordPresenter }),
  game({ rules: multiRules, record: multiRecord, board: multiBoard, presenter: multiPresenter }),
];

export const gameLabelled = (label: string): Game | undefined => GAMES.find(({ record }) => record.label === label);

/** Whether a row of the log names a game, and a result that such a game can have. */
export const makesSense = (row: LogRow): boolean =>
  row.game === RESET || (gameLabelled(row.game)?.record.results.includes(row.result) ?? false);

/** Every sheet that Hunch makes, in the order of their tabs. */
export const SHEETS: readonly Layout[] = [
  ...GAMES.map(({ board }) => board.layout),
  ...GAMES.flatMap(({ board }) => board.otherSheets),
  reportLayout,
  logLayout,
  oldBankLayout,
].sort((one: Layout, other: Layout) => Number(one.isHidden ?? false) - Number(other.isHidden ?? false));
