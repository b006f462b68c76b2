// A short game of each kind, for tests that try all three under the same fault.

/** `game` names the ribbon button and the sheet. The three guesses end the game, and leave `results` in the log. */
const THREE_GAMES = [
  {
    game: "Number Game",
    prefix: "Number",
    inputs: {},
    draws: [7],
    guesses: [10, 4, 7],
    responses: ["Too high", "Too low", "Correct!"],
    results: ["Won"],
  },
  {
    game: "Word Game",
    prefix: "Word",
    inputs: { Rounds: 2 },
    draws: [1, 1],
    guesses: ["joy", "happy", "aggressive"],
    responses: ["Wrong", "You win round 1!", "You win round 2!"],
    results: ["Won", "Won"],
  },
  {
    game: "Multiplayer",
    prefix: "Multi",
    inputs: { PlayerCount: 2 },
    draws: [5, 6],
    guesses: [9, 6, 5],
    responses: ["Too high", "Correct!", "Correct!"],
    results: ["Found", "Found"],
  },
];

/** Declares the same tests for each game, with the pane hidden. `expectWhole` checks the board and the log. */
function describeEachGame(excel, declare) {
  describe.each(THREE_GAMES)("$game, with the pane hidden", (script) => {
    const { game, prefix, inputs, draws, guesses, responses, results } = script;
    beforeEach(async () => {
      await excel.set(inputs);
      await excel.closePane();
    });

    /** The first `count` rows must be as they were answered. */
    async function expectBoard(count) {
      const rows = (await excel.table(`${prefix}Output`)).slice(0, count);
      const expected = guesses.map((guess, at) => expect.arrayContaining([guess, responses[at]]));
      expect(rows).toEqual(expected.slice(0, count));
    }

    async function expectWhole() {
      await excel.settled();
      await expectBoard(guesses.length + 1);
      expect((await excel.log()).map(({ Result }) => Result)).toEqual(results);
    }

    declare({ ...script, start: () => excel.start(game, ...draws), expectBoard, expectWhole });
  });
}

module.exports = { describeEachGame };
