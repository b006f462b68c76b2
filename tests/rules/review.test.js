const fc = require("fast-check");
const { review } = require("../../src/games/number/review");
const { rules } = require("../../src/games/number/rules");
const { gameVerdict, guessVerdict, lesson, percentText } = require("../../src/games/number/verdicts");
const { after, begin } = require("../support/games");

const range = (low, high) => Array.from({ length: Math.max(0, high - low + 1) }, (_, index) => low + index);

/** By trying every strategy: against how many of these secrets can a player win? */
const known = new Map();
function mostWins(secrets, guesses) {
  if (guesses === 0 || secrets.length === 0) return 0;
  const key = `${secrets} ${guesses}`;
  if (!known.has(key)) known.set(key, Math.max(...secrets.map((guess) => winsWith(guess, secrets, guesses))));
  return known.get(key);
}
const winsWith = (guess, secrets, guesses) =>
  Number(secrets.includes(guess)) +
  mostWins(
    secrets.filter((secret) => secret < guess),
    guesses - 1,
  ) +
  mostWins(
    secrets.filter((secret) => secret > guess),
    guesses - 1,
  );

test("its counts, best guesses and chances agree with brute force", () => {
  const number = fc.integer({ min: 0, max: 20 });
  fc.assert(
    fc.property(
      number,
      fc.integer({ min: 1, max: 6 }),
      fc.uniqueArray(number, { minLength: 6, maxLength: 6 }),
      (secret, Guesses, guesses) => {
        let state = begin(rules, { Guesses }, [secret]);
        while (!rules.isOver(state)) state = after(rules, state, guesses[state.turns.length]);

        let secrets = range(0, 20);
        review(state).forEach(({ guess, odds, ...counts }, index) => {
          const left = Guesses - index;
          const remaining = secrets.filter((other) => Math.sign(other - guess) === Math.sign(secret - guess));
          expect(counts).toEqual({
            possibleBefore: secrets.length,
            possibleAfter: remaining.length,
            isHit: guess === secret,
            wasRuledOut: !secrets.includes(guess),
          });
          expect(odds.before).toEqual({ wins: mostWins(secrets, left), of: secrets.length });
          expect(odds.chosen).toEqual({ wins: winsWith(guess, secrets, left), of: secrets.length });
          expect(odds.after).toEqual({
            wins: guess === secret ? 1 : mostWins(remaining, left - 1),
            of: remaining.length,
          });
          expect(winsWith(odds.bestGuess, secrets, left)).toBe(mostWins(secrets, left));
          secrets = remaining;
        });
      },
    ),
    { numRuns: 500 },
  );
});

test("it stays exact at the limits", () => {
  const [{ odds }] = review(after(rules, begin(rules, { Low: -1e9, High: 1e9, Guesses: 1000 }, [5]), "5"));
  expect(odds).toMatchObject({ bestGuess: 0, before: { wins: 2e9 + 1, of: 2e9 + 1 } });
});

test("hot/warm/cold gets counts but no odds", () => {
  const reviewed = review(after(rules, begin(rules, { Level: "Easy" }, [9]), "3", "4", "9"));
  expect(reviewed[1]).toEqual({ guess: 4, possibleBefore: 5, possibleAfter: 4, isHit: false, wasRuledOut: true });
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

const played = (inputs, secret, ...guesses) => after(rules, begin(rules, inputs, [secret]), ...guesses);

test.each([
  [{ Low: 1, High: 7, Guesses: 3 }, 5, [4, 6, 5], "That was skill: you needed no luck."],
  [{ Low: 1, High: 7, Guesses: 3 }, 5, [4, 7, 6], "Guess 2 (7) cost you the game: until then, a win was certain."],
  [{ Low: 1, High: 9, Guesses: 2 }, 5, [1, 2], "Guess 1 (1) cost you the most."],
  [{ Low: 1, High: 9, Guesses: 2 }, 1, [5, 2], "No guess was a mistake. That was bad luck."],
  [{ Low: 1, High: 9, Guesses: 2 }, 2, [5, 2], "Guess 2 (2) was your stroke of luck."],
  [{ Level: "Easy" }, 9, [3, 4, 1], "Guess 2 (4) cost you a turn: it was already ruled out."],
  [{ Level: "Easy" }, 6, [5, 7, 6], "That was skill: you needed no luck."],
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
