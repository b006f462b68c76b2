const fc = require("fast-check");
const { review } = require("../../src/games/number/review");
const { rules } = require("../../src/games/number/rules");
const { lesson, percentText } = require("../../src/games/number/wording");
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
  expect(reviewed[1]).toEqual({ guess: 4, possibleBefore: 5, possibleAfter: 4, wasRuledOut: true });
});

test.each([
  [{}, "Halving always finds 0 to 20 in 5 guesses."],
  [{ Low: 1, High: 31 }, "Halving always finds 1 to 31 in 5 guesses."],
  [{ Low: 1, High: 32 }, "Halving always finds 1 to 32 in 6 guesses, so with 5 you need luck too."],
  [{ Low: 4, High: 4 }, "Halving always finds 4 to 4 in 1 guess."],
])("the lesson for %j", (inputs, sentence) => expect(lesson(begin(rules, inputs))).toBe(sentence));

test.each([
  [0, 5, "0%"],
  [1, 1000, "<1%"],
  [999, 1000, "99%"],
  [7, 7, "100%"],
])("%i of %i is %s", (wins, of, text) => expect(percentText({ wins, of })).toBe(text));
