// What the Multiplayer sheet shows of a game.

import type { Board } from "../../core/game";
import type { PaintedRows } from "../../core/layout";
import { responseCell } from "../../core/style";
import { joined, type Rows } from "../../core/text";
import { ranking, rules, type MultiState, type Player } from "./rules";
import { NO_RANK } from "./scoring";
import { leavingText, openingText, responseTo, winnerText } from "./wording";

const leavingRow = (player: Player) => [
  player.guesses.length + 1,
  player.name,
  "",
  responseCell({ text: leavingText(player), tone: player.ending === "out of guesses" ? "miss" : "plain" }),
];

function turnRows({ players }: MultiState): PaintedRows {
  const mostGuesses = Math.max(...players.map(({ guesses }) => guesses.length));
  const rows: PaintedRows[number][] = [];
  for (let round = 0; round <= mostGuesses; round++) {
    for (const player of players) {
      const guess = player.guesses[round];
      if (guess !== undefined) rows.push([round + 1, player.name, guess, responseCell(responseTo(guess, player))]);
      else if (player.ending === "gave up" && round === player.guesses.length) rows.push(leavingRow(player));
    }
  }
  const cutShort = players.filter(({ ending }) => ending === "quit" || ending === "out of guesses");
  return [...rows, ...cutShort.map(leavingRow)];
}

const resultRows = (state: MultiState): Rows =>
  ranking(state).map(({ rank = NO_RANK, name, guesses, secret }) => [
    rank,
    name,
    guesses.length,
    guesses.filter((guess) => guess !== secret).join(", "),
  ]);

export const board: Board<MultiState> = {
  message: (state) => joined("\n", openingText(state.setup), rules.isOver(state) && winnerText(state)),
  paint: (state) => ({
    cells: {},
    tables: { MultiResults: rules.isOver(state) ? resultRows(state) : [], MultiOutput: turnRows(state) },
  }),
  blank: { cells: {}, tables: { MultiResults: [], MultiOutput: [] } },
};
