const fc = require("fast-check");
const { playMove, QUIT } = require("../../src/core/rules");
const { numberAt, totalSize } = require("../../src/core/spans");
const { keyOf } = require("../../src/core/lists");
const { hintFor, possibleNow, reach, rules } = require("../../src/games/number/rules");
const { CLOSENESS, HINTS } = require("../../src/games/number/setup");
const { outcomeOf, possibleText, responseTo } = require("../../src/games/number/wording");
const closeness = require("../cases/closeness.json");
const { after, begin, explainSettings, number, plan, within } = require("../support/games");

const outcomeText = (state) => outcomeOf(state)?.text;
const responseText = (hint) => responseTo(hint).text;
const responses = (state) => state.turns.map(({ hint }) => responseText(hint));
const numbersIn = (spans) => Array.from({ length: totalSize(spans) }, (_, place) => numberAt(spans, place));

describe("settings", () => {
  test.each([
    [{}, { low: 0, high: 20, guesses: 5, hints: "direction" }],
    [
      { Level: "Easy", Low: "junk" },
      { low: 1, high: 10, guesses: 3, hints: "heat" },
    ],
    [{ Level: " medium " }, { low: 1, high: 20, guesses: 4 }],
    [
      { Level: "Hard", Hints: "Both" },
      { low: 1, high: 30, guesses: 5, hints: "both" },
    ],
    [
      { Low: "1 000", High: 5 },
      { low: 5, high: 1000 },
    ],
    [
      { Low: -1e9, High: 1e9, Guesses: 1000 },
      { low: -1e9, high: 1e9, guesses: 1000 },
    ],
    [
      { Low: 3, High: 3, Guesses: 1 },
      { low: 3, high: 3, guesses: 1 },
    ],
  ])("%j gives %j", (inputs, setup) => expect(begin(rules, inputs).setup).toMatchObject(setup));

  test.each([
    [{ Low: "" }, "Low (cell Low1) is blank. It needs a whole number from -1,000,000,000 to 1,000,000,000."],
    [{ High: 2.125 }, "High (cell High1) holds “2.125”"],
    [{ High: 1e9 + 1 }, "to 1,000,000,000"],
    [{ Low: -1e9 - 1 }, "from -1,000,000,000"],
    [{ Guesses: 0 }, "from 1 to 1,000"],
    [{ Guesses: 1001 }, "from 1 to 1,000"],
    [{ Guesses: "#DIV/0!" }, "holds “#DIV/0!”"],
    [{ Level: "Expert" }, "one of these: Custom, Easy, Medium, Hard"],
  ])("%j is refused", (inputs, message) => expect(explainSettings(number, inputs)).toContain(message));

  test("a range typed backwards gets a note", () => {
    expect(explainSettings(number, { Low: 9, High: 1 })).toContain("other way round");
  });
});

describe("a game", () => {
  const game = begin(rules, { Guesses: 3 }, [7, 2]);

  test("is won by a right last guess", () => {
    const end = after(rules, game, "10", "4", "7");
    expect(responses(end)).toEqual(["Too high", "Too low", "Correct!"]);
    expect(outcomeText(end)).toBe("You win! You found 7 in 3 guesses. Nicely done!");
  });

  test("is lost when the guesses run out, or by quitting", () => {
    expect(outcomeText(after(rules, game, "1", "2"))).toBeUndefined();
    expect(outcomeText(after(rules, game, "1", "2", "3"))).toBe("Out of guesses. The number was 7.");
    expect(outcomeText(after(rules, game, "1", QUIT))).toBe("You quit. The number was 7.");
  });

  test.each([
    ["", "blank"],
    ["seven", "not a number"],
    ["21", "out of range"],
    ["-1", "out of range"],
    ["010", "already tried"],
    ["7".padStart(101, "0"), "too long"],
  ])("refuses %p as %s", (typed, code) => expect(playMove(rules, after(rules, game, "10"), typed).problem).toBe(code));

  test("takes a guess of 100 characters, and none after the end", () => {
    expect(playMove(rules, after(rules, game, "7".padStart(100, "0")), "3").problem).toBe("game over");
  });
});

describe("hot, warm and cold", () => {
  test.each(closeness)("$low to $high by $closeness", ({ hotUpTo, warmUpTo, ...given }) => {
    const settings = { ...given, closeness: keyOf(CLOSENESS, given.closeness) };
    expect(reach(settings)).toEqual({ hot: hotUpTo, warm: warmUpTo });
    const heatAt = (distance) => hintFor({ ...settings, hints: "heat" }, 0, distance).heat;
    expect([hotUpTo, hotUpTo + 1, -warmUpTo, warmUpTo + 1].map(heatAt)).toEqual(["hot", "warm", "warm", "cold"]);
  });

  test("the hints called Both give the direction and the nearness", () => {
    expect(responses(after(rules, begin(rules, { Hints: "Both" }, [7]), "8", "5"))).toEqual([
      "Too high (Hot)",
      "Too low (Warm)",
    ]);
  });
});

const games = fc.record({
  inputs: fc.record({
    Low: fc.integer({ min: -5, max: 5 }),
    High: fc.integer({ min: 5, max: 40 }),
    Guesses: fc.integer({ min: 1, max: 8 }),
    Hints: fc.constantFrom(...Object.values(HINTS)),
    Closeness: fc.constantFrom(...Object.values(CLOSENESS)),
    Cheating: fc.constant("On"),
  }),
  chance: fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
  picks: fc.array(fc.nat(), { minLength: 8, maxLength: 8 }),
});

/** Plays to the end, always guessing a number that is still possible, so that the secret is often hit. */
function playOut({ inputs, chance, picks }, honestGames, isRigged) {
  const draws = plan(rules, inputs).value.draws.map((span, index) => within(span, chance[index]));
  if (isRigged !== undefined) draws[2] = Number(isRigged);
  let state = begin(rules, inputs, draws, { honestGames });
  while (!rules.isOver(state)) state = after(rules, state, numberAt(possibleNow(state), picks[state.turns.length]));
  return state;
}

describe("the coach", () => {
  test("keeps exactly the numbers that fit every response", () => {
    fc.assert(
      fc.property(games, (game) => {
        const { setup, turns } = playOut(game, 0);
        const fits = (secret, { guess, hint }) =>
          responseText(guess === secret ? undefined : hintFor(setup, guess, secret)) === responseText(hint);
        turns.forEach(({ possible }, index) => {
          const soFar = turns.slice(0, index + 1);
          expect(numbersIn(possible)).toEqual(
            numbersIn([setup]).filter((secret) => soFar.every((turn) => fits(secret, turn))),
          );
        });
      }),
    );
  });

  test("names up to three spans, and then counts", () => {
    const state = after(rules, begin(rules, { High: 40, Hints: "Hot / warm / cold" }, [40]), "3", "20");
    expect(possibleText(possibleNow(state))).toBe("0, 6 to 17 and 23 to 40");
    expect(possibleText(possibleNow(after(rules, state, "30")))).toBe("26 numbers");
  });

  test("keeps two billion numbers as one span", () => {
    const state = after(rules, begin(rules, { Low: -1e9, High: 1e9 }, [5]), "0");
    expect(possibleNow(state)).toEqual([{ low: 1, high: 1e9 }]);
  });
});

describe("the cheating computer", () => {
  test("gives only responses that are true of the secret finally shown, under every kind of hint", () => {
    fc.assert(
      fc.property(games, (game) => {
        const rigged = playOut(game, 4, true);
        const honest = after(
          rules,
          begin(rules, game.inputs, [rigged.secret]),
          ...rigged.turns.map(({ guess }) => guess),
        );
        expect(rigged.setup.rigged).toBe(true);
        expect(honest.turns).toEqual(rigged.turns);
        expect(honest.outcome).toEqual(rigged.outcome);
      }),
      { numRuns: 1000 },
    );
  });

  test("rigs at most 20% of the games so far, yet does rig some and changes outcomes", () => {
    let [riggedGames, stolenWins] = [0, 0];
    fc.assert(
      fc.property(fc.array(games, { minLength: 30, maxLength: 30 }), (run) => {
        let [honestGames, rigged] = [0, 0];
        run.forEach((game, index) => {
          const end = playOut(game, honestGames);
          honestGames = rules.honestGamesAfter(end);
          rigged += Number(end.setup.rigged);
          expect(rigged * 5).toBeLessThanOrEqual(index + 1);
          if (end.setup.rigged && end.outcome === "lost" && playOut(game, 0).outcome === "won") stolenWins++;
        });
        riggedGames += rigged;
      }),
      { numRuns: 40 },
    );
    expect(riggedGames).toBeGreaterThan(100);
    expect(stolenWins).toBeGreaterThan(10);
  });

  test("loses to a player who has cornered the number", () => {
    const game = begin(rules, { Low: 1, High: 3, Cheating: "On" }, [2, 0, 1], { honestGames: 4 });
    expect(responses(after(rules, game, "1", "3", "2"))).toEqual(["Too low", "Too high", "Correct!"]);
  });

  test.each([
    ["Cheating is off", { Cheating: "Off" }, 9],
    ["the game is practice", { Cheating: "On", ShowSecret: "Yes" }, 9],
  ])("neither rigs nor counts when %s", (_, inputs, honestGames) => {
    const end = after(rules, begin(rules, inputs, [7, 0, 1], { honestGames }), "7");
    expect(end.outcome).toBe("won");
    expect(rules.honestGamesAfter(end)).toEqual(honestGames);
  });

  test("does not count a game that was quit before any guess", () => {
    expect(rules.honestGamesAfter(after(rules, begin(rules, { Cheating: "On" }, [], { honestGames: 3 }), QUIT))).toBe(
      3,
    );
  });

  test("asks for the same draws whether or not it may rig", () => {
    const drawsAfter = (honestGames) => plan(rules, { Cheating: "On" }, { honestGames }).value.draws;
    expect(drawsAfter(4)).toEqual(drawsAfter(0));
  });
});
