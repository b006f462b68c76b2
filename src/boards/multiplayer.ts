// The Multiplayer sheet.

import { leavingText, responseTo, results, winnerText } from "../games/multiplayer/outcome";
import { multiRules, type MultiState, type Player } from "../games/multiplayer/rules";
import { multiOpening, PLAYER_BOUNDS } from "../games/multiplayer/setup";
import { NUMBER_BOUNDS } from "../games/settings";
import { joined, type Cell } from "../games/text";
import { READY_MESSAGE, type Board } from "./board";
import { BOARD_HEIGHTS, buttonHint, titleTexts } from "./layout";
import { NO_RANK, standingsLayout, standingsRows } from "./standings";

const layout = {
  key: "Multi",
  name: "Multiplayer",
  widths: [10, 170, 104, 8, 44, 112, 68, 116, 10, 52, 112, 86, 106],
  heights: BOARD_HEIGHTS,
  texts: [
    ...titleTexts(
      "Multiplayer",
      "List the players, or just say how many. Take turns to guess your own secret; the fewest guesses wins.",
    ),
    { at: "B5", text: "SETTINGS", style: "heading" },
    buttonHint("B12:C12"),
  ],
  inputs: [
    {
      name: "PlayerCount",
      at: "C6",
      label: "How many players?",
      initial: "",
      accepts: PLAYER_BOUNDS,
      help: "Leave this blank for everyone listed below. Seats beyond the list go to guests.",
    },
    { name: "MultiLow", at: "C7", label: "Low", initial: 1, accepts: NUMBER_BOUNDS },
    { name: "MultiHigh", at: "C8", label: "High", initial: 100, accepts: NUMBER_BOUNDS },
    { name: "PlayerNames", at: "B14:B113", label: "PLAYERS", initial: "", accepts: "text" },
    { name: "PlayersAway", at: "C14:C113", label: "AWAY (type x)", initial: "", accepts: "text" },
  ],
  button: { name: "MultiStart", at: "B10:C11" },
  fields: [{ name: "MultiMessage", at: "E5:M5", initial: READY_MESSAGE }],
  tables: [
    {
      name: "MultiResults",
      at: "E6",
      columns: [
        { header: "Rank", align: "Center" },
        { header: "Player" },
        { header: "Guesses", align: "Center" },
        { header: "Wrong guesses" },
      ],
    },
    {
      name: "MultiOutput",
      at: "J6",
      columns: [
        { header: "Round", align: "Center" },
        { header: "Player" },
        { header: "Guess", align: "Center", shrinks: true },
        { header: "Response", isResponse: true },
      ],
    },
  ],
} satisfies Board<MultiState>["layout"];

const leavingRow = (player: Player): Cell[] => [player.guesses.length + 1, player.name, "", leavingText(player)];

function turnRows({ players }: MultiState): Cell[][] {
  const mostGuesses = Math.max(...players.map(({ guesses }) => guesses.length));
  const rows: Cell[][] = [];
  for (let round = 0; round <= mostGuesses; round++) {
    for (const player of players) {
      const guess = player.guesses[round];
      if (guess !== undefined) rows.push([round + 1, player.name, guess, responseTo(guess, player)]);
      else if (player.ending === "Gave up" && round === player.guesses.length) rows.push(leavingRow(player));
    }
  }
  const cutShort = players.filter(({ ending }) => ending === "Quit" || ending === "Out of guesses");
  return [...rows, ...cutShort.map(leavingRow)];
}

const resultRows = (state: MultiState): Cell[][] =>
  results(state).map(({ rank = NO_RANK, name, guesses, secret }) => [
    rank,
    name,
    guesses.length,
    guesses.filter((guess) => guess !== secret).join(", "),
  ]);

export const multiBoard: Board<MultiState> = {
  layout,
  otherSheets: [standingsLayout],
  messageName: "MultiMessage",
  message: (state) => joined("\n", multiOpening(state.setup), multiRules.isOver(state) && winnerText(state)),
  paint: (state) => ({
    cells: {},
    tables: { MultiResults: multiRules.isOver(state) ? resultRows(state) : [], MultiOutput: turnRows(state) },
  }),
  blank: { cells: {}, tables: { MultiResults: [], MultiOutput: [] } },
  tally: (rows) => ({ cells: {}, tables: { Standings: standingsRows(rows) } }),
};
