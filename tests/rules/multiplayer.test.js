const fc = require("fast-check");
const { GIVE_UP, playMove, QUIT } = require("../../src/core/rules");
const { board } = require("../../src/games/multiplayer/board");
const { currentPlayer, rules } = require("../../src/games/multiplayer/rules");
const { endingOf } = require("../../src/games/multiplayer/wording");
const { after, begin, explainSettings, multi } = require("../support/games");

const names = (amount) => Array.from({ length: amount }, (_, index) => `Pupil ${index}`);
const lanesOf = (state) => board.paint(state).tables.MultiResults.map((cells) => cells.map(({ value }) => value));
const seated = (inputs) => begin(rules, inputs).players.map(({ name, isGuest }) => (isGuest ? `(${name})` : name));

describe("who plays", () => {
  test.each([
    [{ PlayerNames: [" Ada ", "", "Bo", 7] }, ["Ada", "Bo", "7"]],
    [{ PlayerNames: ["Ada", "Bo", "Cy"], PlayersAway: [" ", 0] }, ["Ada", "Cy"]],
    [{ PlayerNames: ["Ada", "Bo"], PlayerCount: 3 }, ["Ada", "Bo", "(Player 3)"]],
    [{ PlayerNames: ["Ada", "Bo"], PlayerCount: "1" }, ["Ada"]],
    [{ PlayerNames: ["player 2"], PlayerCount: 2 }, ["player 2", "(Player 3)"]],
    [{ PlayerNames: ["Ada", "ada"], PlayersAway: ["x"] }, ["ada"]],
    [{ PlayerCount: 2 }, ["(Player 1)", "(Player 2)"]],
    [{ PlayerNames: ["😀".repeat(100)] }, ["😀".repeat(100)]],
    [{ PlayerNames: names(100) }, names(100)],
  ])("case %#", (inputs, players) => expect(seated(inputs)).toEqual(players));

  test.each([
    [{ PlayerCount: 0 }, "from 1 to 100"],
    [{ PlayerCount: 101 }, "from 1 to 100"],
    [{ PlayerCount: 2.5 }, "holds “2.5”"],
    [{ PlayerNames: names(101) }, "101 players, and the limit is 100"],
    [{ PlayerNames: ["Zoë", "", " ZOE\u0308"] }, "both cell PlayerNames1 and cell PlayerNames3"],
    [{ PlayerNames: ["a".repeat(101)] }, "cell PlayerNames1 is too long"],
    [{ PlayerCount: 2, MultiHigh: "" }, "MultiHigh (cell MultiHigh1) is blank"],
  ])("refusal %#", (inputs, message) => expect(explainSettings(multi, inputs)).toContain(message));

  test("two guests, with neither names nor a count", () => {
    expect(begin(multi.rules).players.map(({ name }) => name)).toEqual(["Player 1", "Player 2"]);
  });

  test("not those who are away, whom the start names", () => {
    expect(explainSettings(multi, { PlayerNames: ["Ada", "Bo", "Cy"], PlayersAway: ["", "x"] })).toBe("Away: Bo.");
  });

  test("a count says who is left out", () => {
    expect(explainSettings(multi, { PlayerNames: ["Ada", "Bo", "Cy"], PlayerCount: 1 })).toContain(
      "Left out: Bo and Cy.",
    );
  });
});

test("turns go round in order, one guess each, and skip whoever has finished", () => {
  // A player finds the secret n by counting up from 1, or gives up when that many guesses have failed.
  const player = fc.record({ secret: fc.integer({ min: 1, max: 6 }), patience: fc.integer({ min: 0, max: 9 }) });
  fc.assert(
    fc.property(fc.array(player, { minLength: 1, maxLength: 12 }), (players) => {
      let state = begin(
        rules,
        { PlayerCount: players.length },
        players.map(({ secret }) => secret),
      );
      const turns = [];
      while (!rules.isOver(state)) {
        const made = currentPlayer(state).guesses.length;
        turns.push([made + 1, `Player ${state.seat + 1}`]);
        state = after(rules, state, made === players[state.seat].patience ? GIVE_UP : made + 1);
      }
      const expected = [1, 2, 3, 4, 5, 6].flatMap((round) =>
        players.flatMap(({ secret, patience }, seat) =>
          round <= Math.min(secret, patience + 1) ? [[round, `Player ${seat + 1}`]] : [],
        ),
      );
      expect(turns).toEqual(expected);
      expect(board.paint(state).tables.MultiOutput.map((row) => row.slice(0, 2))).toEqual(
        rules.hasGuesses(state) ? expected : [],
      );
    }),
  );
});

describe("a game", () => {
  const game = begin(rules, { PlayerNames: ["Ada", "Bo", "Cy", "Di"] }, [10, 20, 30, 40]);

  test("lets another player try the same number, but not the same player", () => {
    expect(playMove(rules, after(rules, game, 50, 50, 50, 50), "50").problem).toBe("already tried");
  });

  test("ranks ties alike, skips the next rank, and puts the unfinished last", () => {
    const end = after(rules, game, 9, 5, 50, 50, GIVE_UP, 60, 30, 40, 20);
    expect(lanesOf(end)).toEqual([
      [1, "Cy", 2, "50"],
      [1, "Di", 2, "50"],
      [3, "Bo", 3, "5, 60"],
      ["–", "Ada", 1, "9"],
    ]);
    expect(endingOf(end).text).toBe("Cy and Di tie for first with 2 guesses!");
  });

  test("has a live lane for each player, and says whose turn it is in which round", () => {
    const state = after(rules, game, 9, 20, 50, GIVE_UP, 11);
    expect(lanesOf(state)).toEqual([
      ["", "Ada", 2, "9▼  11▲"],
      ["", "Bo", 1, ""],
      ["", "Cy", 1, "50▲"],
      ["", "Di", 0, "Gave up"],
    ]);
    expect(board.paint(state).tables.MultiResults.map(([, name]) => name.numberFormat.includes("►"))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(board.message(state).text).toBe("Ada guessed 11: Too high.\nRound 2: Cy’s turn.");
  });

  test("ends with its winner, not with whoever guessed last", () => {
    const { response, recap } = multi.presenter.prompt(after(rules, game, 9, 20, GIVE_UP, GIVE_UP, 10));
    expect(response.text).toBe("Bo wins with 1 guess!");
    expect(recap[0].label).toBe("1. Bo");
    expect(recap[1].text).toBe("The number was 10. Wrong: 9");
  });

  test("keeps the results of those who finished before a Quit", () => {
    expect(after(rules, game, 10, 1, QUIT).players.map(({ ending }) => ending)).toEqual([
      "found",
      "quit",
      "quit",
      "quit",
    ]);
  });

  test("gives a player 1,000 guesses", () => {
    const wrong = Array.from({ length: 999 }, (_, index) => index + 2);
    const nearly = after(rules, begin(rules, { PlayerCount: 1, MultiHigh: 5000 }, [1]), ...wrong);
    expect([1, 4000].map((guess) => after(rules, nearly, guess).players[0].ending)).toEqual([
      "found",
      "out of guesses",
    ]);
  });
});
