const { review } = require("../../src/games/number/review");
const { rules } = require("../../src/games/number/rules");
const { gameVerdict, guessVerdict, lesson, percentText } = require("../../src/games/number/verdicts");
const { after, begin } = require("../support/games");

const [DIRECTION, HEAT, BOTH] = ["Too high / too low", "Hot / warm / cold", "Both"];
const range = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const played = (inputs, secret, ...guesses) => after(rules, begin(rules, inputs, [secret]), ...guesses);

/** Plays to the end. A strategy is given the numbers that are still possible, and those not yet tried. */
function playedBy(strategy, inputs, secret) {
  let state = begin(rules, inputs, [secret]);
  const all = range(state.setup.low, state.setup.high);
  while (!rules.isOver(state)) {
    const possible = state.turns.at(-1)?.possible.flatMap(({ low, high }) => range(low, high)) ?? all;
    const untried = all.filter((number) => !state.turns.some(({ guess }) => guess === number));
    state = after(rules, state, strategy(possible, untried));
  }
  return state;
}

const halving = (possible) => possible[Math.floor((possible.length - 1) / 2)];

function strategies(seed) {
  const pick = (numbers) => {
    seed = (seed * 48271) % 2147483647;
    return numbers[seed % numbers.length];
  };
  return [halving, (possible) => possible[0], (possible) => pick(possible), (_, untried) => pick(untried)];
}

/** Tries every strategy, with hints of its own and no short cuts. */
function bruteForce({ High, Hints, Closeness }) {
  const [hot, warm] = Closeness === "10% or 20%" ? [Math.floor(High / 10), Math.floor(High / 5)] : [1, 2];
  function response(guess, secret) {
    if (guess === secret) return "hit";
    const distance = Math.abs(guess - secret);
    return `${Hints !== HEAT && guess > secret} ${Hints !== DIRECTION && [distance <= hot, distance <= warm]}`;
  }
  const known = new Map();
  function mostWins(secrets, guesses) {
    if (guesses === 0) return 0;
    const key = `${secrets} ${guesses}`;
    if (!known.has(key)) known.set(key, Math.max(...range(1, High).map((guess) => winsWith(guess, secrets, guesses))));
    return known.get(key);
  }
  function winsWith(guess, secrets, guesses) {
    const groups = {};
    for (const secret of secrets) (groups[response(guess, secret)] ??= []).push(secret);
    const { hit = [], ...missed } = groups;
    return Object.values(missed).reduce((wins, group) => wins + mostWins(group, guesses - 1), hit.length);
  }
  return { response, mostWins, winsWith };
}

function expectTrueReview(state, { response, mostWins, winsWith }) {
  let secrets = range(1, state.setup.high);
  let wasCertain = true;
  let hasWaste = false;
  review(state).forEach((reviewed, index) => {
    const { guess, odds } = reviewed;
    const left = state.setup.guesses - index;
    const remaining = secrets.filter((other) => response(guess, other) === response(guess, state.secret));
    const before = { wins: mostWins(secrets, left), of: secrets.length };
    const chosen = { wins: winsWith(guess, secrets, left), of: secrets.length };
    const answered = { wins: guess === state.secret ? 1 : mostWins(remaining, left - 1), of: remaining.length };
    const isLucky = answered.wins * chosen.of > chosen.wins * answered.of;
    expect(odds).toMatchObject({ before, chosen, after: answered });
    expect(winsWith(odds.bestGuess, secrets, left)).toBe(before.wins);
    expect(guessVerdict(reviewed).includes("Lucky")).toBe(isLucky);
    expect(guessVerdict(reviewed).includes("Lucky")).toBe(isLucky);
    wasCertain &&= chosen.wins === chosen.of;
    hasWaste ||= !secrets.includes(guess);
    secrets = remaining;
  });
  const verdict = gameVerdict(state);
  expect(verdict.includes("stroke of luck")).toBe(state.outcome === "won" && !wasCertain);
  if (hasWaste || !wasCertain) expect(verdict).not.toContain("skill");
}

describe.each([DIRECTION, HEAT, BOTH])("with the hints %s", (Hints) => {
  test.each([
    [1, 1, "1 or 2 away"],
    [5, 6, "1 or 2 away"],
    [7, 2, "1 or 2 away"],
    [10, 3, "1 or 2 away"],
    [13, 4, "1 or 2 away"],
    [20, 3, "10% or 20%"],
  ])("1 to %i in %i guesses, %s, agrees with brute force for every secret", (High, Guesses, Closeness) => {
    const inputs = { Low: 1, High, Guesses, Hints, Closeness };
    const truth = bruteForce(inputs);
    for (const strategy of strategies(2026)) {
      for (const secret of range(1, High)) expectTrueReview(playedBy(strategy, inputs, secret), truth);
    }
  });

  test.each(["1 or 2 away", "10% or 20%"])("Hard, %s, has odds after any first guess", (Closeness) => {
    for (const guess of range(1, 30)) {
      expect(review(played({ Level: "Hard", Hints, Closeness }, 17, guess))[0].odds).toBeDefined();
    }
  });
});

test.each([
  ["Easy", "90%"],
  ["Medium", "70%"],
  ["Hard", "63%"],
])("best play wins %s %s of the time", (Level, percent) => {
  expect(percentText(review(played({ Level }, 1, 5))[0].odds.before)).toBe(percent);
});

test.each(range(0, 20))("halving 0 to 20 owes nothing to luck when the secret is %i", (secret) => {
  const state = playedBy(halving, {}, secret);
  const said = [gameVerdict(state), ...review(state).map(guessVerdict)];
  expect(said.join(" ")).not.toMatch(/luck/i);
});

test.each([
  ["a fluke", { Level: "Hard" }, 2, [1, 2]],
  ["a fluke in a certain win", { Level: "Hard", Hints: BOTH }, 14, [15, 14]],
  ["wasted guesses", { Guesses: 10 }, 4, [10, 11, 12, 13, 4]],
  ["counting up", { Low: 1, High: 7, Guesses: 7 }, 3, [1, 2, 3]],
])("a win with %s is not skill", (_, inputs, secret, guesses) => {
  expect(gameVerdict(played(inputs, secret, ...guesses))).not.toContain("skill");
});

test("it stays exact at the limits", () => {
  const [{ odds }] = review(played({ Low: -1e9, High: 1e9, Guesses: 1000 }, 5, 5));
  expect(odds).toMatchObject({ bestGuess: 0, before: { wins: 2e9 + 1, of: 2e9 + 1 } });
});

describe.each([
  ["a range too large to search", { Low: -1e9, High: 1e9, Guesses: 1000, Hints: BOTH }],
  ["a search that is given up", { Low: 1, High: 100, Guesses: 12, Hints: HEAT }],
])("%s", (_, inputs) => {
  const state = played(inputs, 5, 50, 5);
  test("has a plain verdict", () => expect(gameVerdict(state)).toBe("You found it in 2 guesses."));
  test("has no lucky hit", () => expect(guessVerdict(review(state)[1])).toBe("You found it."));
});

test.each([
  [{}, "Halving always finds 0 to 20 in 5 guesses."],
  [{ Low: 1, High: 31 }, "Halving always finds 1 to 31 in 5 guesses."],
  [{ Low: 1, High: 32 }, "Halving always finds 1 to 32 in 6 guesses, so with 5 you need luck too."],
  [{ Low: 4, High: 4 }, "Halving always finds 4 to 4 in 1 guess."],
])("the lesson for %j", (inputs, sentence) => expect(lesson(begin(rules, inputs))).toBe(sentence));

test.each([
  [0, 5, "0%"],
  [1, 1000, "under 1%"],
  [999, 1000, "99%"],
  [7, 7, "100%"],
])("%i of %i is %s", (wins, of, text) => expect(percentText({ wins, of })).toBe(text));

test.each([
  [{ Low: 1, High: 7, Guesses: 3 }, 5, [4, 6, 5], "That was skill: your win was never in doubt."],
  [{ Low: 1, High: 7, Guesses: 3 }, 5, [4, 7, 6], "Guess 2 (7) cost you the game: until then, a win was certain."],
  [{ Low: 1, High: 9, Guesses: 2 }, 5, [1, 2], "Guess 1 (1) cost you the most."],
  [{ Low: 1, High: 9, Guesses: 2 }, 1, [5, 2], "No guess was a mistake. That was bad luck."],
  [{ Low: 1, High: 9, Guesses: 2 }, 2, [5, 2], "Guess 2 (2) was your stroke of luck."],
  [{}, 10, [10], "With best play, a win was certain all along."],
  [{ Level: "Hard" }, 2, [1, 2], "Guess 1 (1) was your stroke of luck."],
  [{ High: 500, Guesses: 2, Hints: BOTH }, 9, [50, 60], "Guess 2 (60) cost you a turn: it was already ruled out."],
  [{ High: 500, Guesses: 1, Hints: BOTH }, 9, [50], "You ran out of guesses with 48 still possible."],
])("with %j and the secret %i, the verdict on %j", (inputs, secret, guesses, verdict) => {
  expect(gameVerdict(played(inputs, secret, ...guesses))).toBe(verdict);
});

test("each guess is told apart into choice and luck", () => {
  expect(review(played({ Guesses: 3 }, 7, 2, 1, 7)).map(guessVerdict)).toEqual([
    "It cut your chance to win from 33% to 28%; 10 was best. It left 18 of 21 numbers. Unlucky: your chance became 16%.",
    "Already ruled out. It cut your chance to win from 16% to 5%; 11 was best.",
    "A good guess. Lucky: it was 1 of 18 still possible.",
  ]);
});

test("there is advice about Cold only if a response was cold", () => {
  expect(lesson(played({ Level: "Easy" }, 6, 5, 7, 6))).not.toContain("Cold");
  expect(lesson(played({ Level: "Easy" }, 6, 1, 7, 6))).toContain("Cold");
});
