// What the Multiplayer sheet shows of a game.

import type { Board } from "../../core/game";
import type { PaintedRows } from "../../core/layout";
import { COLOURS, responseCell, TONES, withSymbol, type Style } from "../../core/style";
import { joined, numberText, type Cell } from "../../core/text";
import { layout } from "./layout";
import { currentPlayer, ranking, rules, verdictOn, type MultiState, type Player } from "./rules";
import { NO_RANK, STAR } from "./scoring";
import { endingOf, ENDINGS, lastTurn, leavingText, openingText, responseTo, wrongGuessesText } from "./wording";

/** As many as fit in a lane. The turn-by-turn rows have them all. */
const MOST_IN_LANE = 5;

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

const laneOf = (cells: readonly Cell[], style: Style, symbol = "") =>
  cells.map((value, column) => ({ value, style, numberFormat: withSymbol(column === 1 ? symbol : "") }));

function liveLane(player: Player, isCurrent: boolean): PaintedRows[number] {
  const { name, guesses, ending } = player;
  const wrong = guesses.filter((guess) => guess !== player.secret);
  const latest = wrong.slice(-MOST_IN_LANE).map((guess) => numberText(guess) + TONES[verdictOn(guess, player)].symbol);
  const text =
    ending && ending !== "found" ? ENDINGS[ending] : joined("  ", wrong.length > MOST_IN_LANE && "…", ...latest);
  const cells = ["", name, guesses.length, text];
  if (isCurrent) return laneOf(cells, { fill: layout.palette.tint, colour: layout.palette.dark }, "►");
  if (ending === "found") {
    return laneOf(cells, { fill: TONES.right.fill, colour: TONES.right.colour }, TONES.right.symbol);
  }
  return laneOf(cells, { colour: ending ? COLOURS.greyedInk : COLOURS.ink });
}

const finalLanes = (state: MultiState): PaintedRows =>
  ranking(state).map((player) => {
    const { rank, name, guesses } = player;
    const cells = [rank ?? NO_RANK, name, guesses.length, wrongGuessesText(player)];
    return rank === 1 ? laneOf(cells, { fill: COLOURS.gold, isBold: true }, STAR) : laneOf(cells, {});
  });

const blank = { cells: {}, tables: { MultiResults: [], MultiOutput: [] } };

export const board: Board<MultiState> = {
  message(state) {
    if (rules.isOver(state)) return endingOf(state);
    const { name, guesses } = currentPlayer(state);
    const text = `${lastTurn(state)?.text ?? openingText(state.setup)}\nRound ${numberText(guesses.length + 1)}: ${name}’s turn.`;
    return { text, tone: "plain" };
  },
  paint(state) {
    if (rules.isOver(state) && !rules.hasGuesses(state)) return blank;
    const lanes = rules.isOver(state)
      ? finalLanes(state)
      : state.players.map((player, seat) => liveLane(player, seat === state.seat));
    return { cells: {}, tables: { MultiResults: lanes, MultiOutput: turnRows(state) } };
  },
  blank,
};
