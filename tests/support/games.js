// Sets up and plays games through the rules alone.

const { playMove } = require("../../src/core/rules");
const { GAMES } = require("../../src/games");

/** Each game by its folder, with its gameplay. */
const [number, words, multi, teams] = ["number", "words", "multiplayer", "teams"].map((folder, index) => ({
  ...GAMES[index],
  ...require(`../../src/games/${folder}/gameplay`).gameplay,
}));

/** Inputs as a board would give them. A list is a column of cells. */
const inputsOf = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      [value].flat().map((cell, row) => ({ value: cell, address: `${name}${row + 1}` })),
    ]),
  );

const DEFAULTS = { Low: 0, High: 20, Guesses: 5, Rounds: 3, PlayerCount: "", MultiLow: 1, MultiHigh: 100 };

const plan = (rules, inputs = {}, { bank = [], honestGames = 0, log } = {}) =>
  rules.plan({ inputs: inputsOf({ ...DEFAULTS, ...inputs }), rows: bank, firstRow: 2, honestGames, log });

/** What a game says of these settings: why it refuses them, or else its notes. */
function explainSettings({ rules, presenter }, inputs, sources) {
  const planned = plan(rules, inputs, sources);
  return (planned.ok ? planned.value.notes : [planned.problem]).map(presenter.explain).join(" ");
}

/** Draws that are not given take the low end of their span. */
function begin(rules, inputs, draws = [], sources = {}) {
  const planned = plan(rules, inputs, sources);
  if (!planned.ok) throw new Error(planned.problem.code);
  return rules.begin(planned.value.setUp(planned.value.draws.map(({ low }, index) => draws[index] ?? low)));
}

const after = (rules, state, ...moves) =>
  moves.reduce((current, move) => {
    const played = playMove(rules, current, move);
    if (!played.ok) throw new Error(played.problem);
    return played.value[0];
  }, state);

/** Any whole number, folded into a span. */
const within = ({ low, high }, number) => low + (Math.abs(number) % (high - low + 1));

const wordsBank = (size) =>
  Array.from({ length: size }, (_, row) => [`word${row}`, `hint ${row}`, "like", "unlike", ""]);

module.exports = { after, begin, explainSettings, multi, number, plan, teams, within, words, wordsBank };
