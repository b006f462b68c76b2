// A short game of each kind, for tests that try all three under the same fault.

/** The three guesses end the game, and leave `results` in the log. */
const THREE_GAMES = [
  {
    id: "Number",
    title: "Number Game",
    prefix: "Number",
    inputs: {},
    draws: [7],
    guesses: [10, 4, 7],
    responses: ["Too high", "Too low", "Correct!"],
    results: ["Won"],
  },
  {
    id: "Word",
    title: "Word Game",
    prefix: "Word",
    inputs: { Rounds: 2 },
    draws: [1, 1],
    guesses: ["joy", "happy", "aggressive"],
    responses: ["Wrong", "You win round 1!", "You win round 2!"],
    results: ["Won", "Won"],
  },
  {
    id: "Multiplayer",
    title: "Multiplayer",
    prefix: "Multi",
    inputs: { PlayerCount: 2 },
    draws: [5, 6],
    guesses: [9, 6, 5],
    responses: ["Too high", "Correct!", "Correct!"],
    results: ["Found", "Found"],
  },
];

/** Declares the same tests for each game. `expectWhole` checks the board and the log. */
function describeEachGame(currentPlayer, declare) {
  describe.each(THREE_GAMES)("$title", (script) => {
    const { id, prefix, inputs, draws, guesses, responses, results } = script;
    beforeEach(() => currentPlayer().book.set(inputs));

    /** The first `count` rows must be as they were answered. */
    function expectBoard(count) {
      const expected = guesses.map((guess, at) => expect.arrayContaining([guess, responses[at]]));
      expect(currentPlayer().book.table(`${prefix}Output`, count)).toEqual(expected.slice(0, count));
    }

    async function expectWhole() {
      await currentPlayer().settle();
      expectBoard(guesses.length + 1);
      expect(currentPlayer().book.results()).toEqual(results);
    }

    declare({ ...script, start: () => currentPlayer().start(id, ...draws), expectBoard, expectWhole });
  });
}

module.exports = { describeEachGame };
