// Random games, written out in advance so that they can be played twice: with faults and without.

const fc = require("fast-check");
const { gameLabelled } = require("../../src/catalog");
const { GIVE_UP, play, QUIT } = require("../../src/games/rules");
const { within } = require("./games");

const NUMBERS = [1, 2, 3, 4, 5, 6];
const WORDS = ["word0", "word1", "word2", "word3", "word4", "wordx", "=1+1"];

const small = (max) => fc.integer({ min: 1, max });
const movesFrom = (guesses) =>
  fc.array(fc.oneof({ weight: 20, arbitrary: fc.constantFrom(...guesses) }, fc.constant(GIVE_UP)), {
    minLength: 2,
    maxLength: 14,
    size: "max",
  });
const scriptFor = (game, inputs, guesses) =>
  fc.record({
    game: fc.constant(game),
    inputs: fc.record(inputs),
    chance: fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
    moves: movesFrom(guesses),
  });

const offOn = fc.constantFrom("Off", "On");

const scripts = fc.oneof(
  scriptFor(
    "Number",
    { Low: fc.constant(1), High: fc.constant(6), Guesses: small(5), Coach: offOn, Cheating: fc.constant("On") },
    NUMBERS,
  ),
  scriptFor("Word", { Rounds: small(4) }, WORDS),
  scriptFor(
    "Multiplayer",
    { PlayerNames: fc.constant(["Ada", "Bo"]), PlayerCount: small(3), MultiHigh: fc.constant(6) },
    NUMBERS,
  ),
);

/** The last draw, which ends the game's id, is the script's number. So a resumed game says which script it follows. */
const drawsFor = ({ chance }, index, spans) => [
  ...spans.slice(0, -1).map((span, at) => within(span, chance[at])),
  index,
];
const scriptNumberOf = (match) => (match ? parseInt(match.id.at(-1), 36) : -1);

/** The move that comes next in a game, passing over any that the rules would refuse. A script that runs out quits. */
function nextMove({ game, moves }, { setup, moves: made }) {
  const { rules } = gameLabelled(game);
  let [state, accepted] = [rules.begin(setup), 0];
  for (const move of moves) {
    const played = move === GIVE_UP && !rules.giveUp ? { ok: false } : play(rules, state, move);
    if (played.ok && accepted++ === made.length) return move;
    if (played.ok) [state] = played.value;
  }
  return QUIT;
}

module.exports = { drawsFor, nextMove, scriptNumberOf, scripts };
