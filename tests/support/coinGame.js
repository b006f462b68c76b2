// A toy game, as docs/architecture.md teaches it: call three coins, for a point each.

const v = require("valibot");
const { bannerBlocks, boardBlocks } = require("../../src/core/design");
const { accept, refuse } = require("../../src/core/result");
const { HOUSE_PALETTE } = require("../../src/core/style");

const SIDES = ["heads", "tails"];
const COINS = 3;

const pointsIn = ({ coins, calls }) => calls.filter((call, index) => call === coins[index]).length;

const rules = {
  plan: () =>
    accept({
      draws: Array(COINS).fill({ low: 0, high: 1 }),
      opening: "I have tossed three coins.",
      notes: [],
      setUp: (drawn) => drawn.map((side) => SIDES[side]),
    }),
  begin: (coins) => ({ coins, calls: [], hasQuit: false }),
  readGuess: (_, typed) => (SIDES.includes(typed) ? accept(typed) : refuse("out of range")),
  guess: (state, call) => ({ ...state, calls: [...state.calls, call] }),
  quit: (state) => ({ ...state, hasQuit: true }),
  isOver: ({ calls, hasQuit }) => hasQuit || calls.length === COINS,
  hasGuesses: ({ calls }) => calls.length > 0,
};

const record = {
  setupSchema: v.array(v.picklist(SIDES)),
  entries(state) {
    const [secret, guesses] = [state.coins.join(), state.calls.join()];
    return [{ settings: "", secret, guesses, tries: state.calls.length, result: "Played", points: pointsIn(state) }];
  },
  grade: (rows) => ({ "Coins called": rows.reduce((total, row) => total + row.points, 0) }),
};

const scoreOf = (state) => ({ text: `${pointsIn(state)} right.`, tone: "plain" });

const board = {
  message: scoreOf,
  paint: ({ coins, calls }) => ({
    cells: {},
    tables: { CoinOutput: calls.map((call, index) => [call, coins[index]]) },
  }),
  blank: { cells: {}, tables: { CoinOutput: [] } },
};

const presenter = {
  explain: (note) => note,
  explainGuess: () => "Type heads or tails.",
  costOfQuitting: () => "The other coins score nothing.",
  prompt(state) {
    const response = scoreOf(state);
    if (rules.isOver(state)) return { kind: "ending", progress: "Coins", response, isWon: pointsIn(state) === COINS };
    const clues = [{ label: "Hint", text: "Heads or tails?" }];
    return { kind: "word", progress: `Coin ${state.calls.length + 1}`, response, clues, keys: [], acts: [], aside: "" };
  },
};

const layout = {
  key: "Coins",
  title: "Coins",
  version: 1,
  palette: HOUSE_PALETTE,
  widths: [16, 240, 240],
  button: { name: "CoinStart", at: "B3:C3" },
  messageName: "CoinMessage",
  fields: [{ name: "CoinMessage", at: "B5:C5" }],
  tables: [{ name: "CoinOutput", at: "B6", columns: [{ header: "Call" }, { header: "Coin" }] }],
  loadDesign: async () => ({ blocks: [...bannerBlocks(layout, "Call each coin."), ...boardBlocks(layout)] }),
};

exports.coinGame = {
  id: "Coins",
  title: "Coins",
  tab: "Coins",
  about: "Call three coins.",
  layout,
  otherSheets: [],
  scoring: { name: "coin scores", results: ["Played"] },
  loadGameplay: async () => ({ rules, record, board, presenter }),
};
