const fc = require("fast-check");
const { play, QUIT } = require("../../src/core/rules");
const { scoreOf } = require("../../src/games/words/points");
const { currentRound, pointsFor, rules, usedWords } = require("../../src/games/words/rules");
const { cluesFor, roundOutcome, roundsWonText, scoreText } = require("../../src/games/words/wording");
const { readBank, usedCorrections } = require("../../src/wordLists/bank");
const answers = require("../cases/answers.json");
const ratings = require("../cases/ratings.json");
const { after, begin, plan, saidOf, within, words, wordsBank } = require("../support/games");

const roundOutcomeText = (round, number) => roundOutcome(round, number).text;
const deal = (bank, Rounds = 1) => begin(rules, { Rounds }, [], { bank });

function verdictOn({ word, antonym = "", otherWords = [], typed }) {
  const played = play(
    rules,
    deal([[word, "a hint", "", antonym], ...otherWords.map((other) => [other, "a hint"])]),
    typed,
  );
  if (!played.ok) return "refused";
  const { outcome, guesses } = currentRound(played.value[0]);
  return outcome === "won" ? "right" : guesses.length === 0 ? "check spelling" : "wrong";
}

test.each(ratings)("$points points in $rounds rounds is $rating", ({ points, rounds, percent, rating }) => {
  expect(scoreOf(points, rounds)).toEqual({ points, possible: rounds * 3, percent, rating });
});

describe("answers", () => {
  test.each([
    ...answers,
    { word: "café", typed: "cafe\u0301", verdict: "right" },
    { word: "Straße", typed: "STRASSE", verdict: "right" },
    { word: "colour/color", typed: "colour/color", verdict: "right" },
    { word: "I/O", typed: "I", verdict: "wrong" },
    { word: "1/2", typed: "1/2", verdict: "right" },
    { word: "Happy", typed: "hpapy", verdict: "check spelling" },
    { word: "Happy", typed: "happyy", verdict: "check spelling" },
    { word: "Happy", typed: "hap", verdict: "wrong" },
    { word: "Light", otherWords: ["night/nite"], typed: "Night", verdict: "wrong" },
    { word: "かき", typed: "がき", verdict: "wrong" },
  ])("$typed for $word is $verdict", (answer) => expect(verdictOn(answer)).toBe(answer.verdict));

  test("a misspelling is free once a round, and never scores", () => {
    const round = currentRound(after(rules, deal([["Happy", "an emotion"]]), "hapy", "hapy", "happy"));
    expect([round.guesses, pointsFor(round)]).toEqual([["hapy", "happy"], 2]);
  });

  test("a missing accent shows the right spelling", () => {
    expect(roundOutcomeText(currentRound(after(rules, deal([["café", "hint"]]), "cafe")), 1)).toBe(
      "You win round 1! It is spelled café",
    );
  });

  test("a guess that was tried in this round is refused, and may come again in the next", () => {
    const state = after(rules, deal(wordsBank(2), 2), "Oops");
    expect(play(rules, state, " oops ").problem).toBe("already tried");
    expect(play(rules, after(rules, state, "word0"), "oops").ok).toBe(true);
  });
});

test("rounds score 3, 2, 1 and 0, and unplayed ones 0", () => {
  const state = after(rules, deal(wordsBank(6), 6), "word0", "a", "word1", "a", "b", "word2", "a", "b", "c", QUIT);
  expect(state.rounds.map(pointsFor)).toEqual([3, 2, 1, 0, 0]);
  expect(roundOutcomeText(state.rounds[3], 4)).toBe("Out of guesses. The word was word3");
  expect([roundsWonText(state), scoreText(state)]).toEqual([
    "You won 3 of 6 rounds.",
    "6 of 18 points (33%). Rating: Flunky.",
  ]);
});

test.each([
  [
    ["brave", "h", "bold", "timid"],
    ["bold", "timid"],
  ],
  [
    ["brave", "h", "", ""],
    ["5 letters, starts with B", "5 letters, starts with B, ends with E"],
  ],
  [
    ["brave", "h", "bold", ""],
    ["bold", "5 letters, starts with B"],
  ],
  [
    ["brave", "h", "", "timid"],
    ["5 letters, starts with B", "timid"],
  ],
  [
    ["cat", "h", "", ""],
    ["3 letters, starts with C", "3 letters, starts with C"],
  ],
  [
    ["colour/color", "h", "", "x"],
    ["6 letters, starts with C", "x"],
  ],
  [
    ["I", "h", "", ""],
    ["1 letter", "1 letter"],
  ],
])("the later clues of %j", ([word, hint, synonym, antonym], clues) => {
  expect(
    cluesFor({ word, hint, synonym, antonym })
      .slice(1)
      .map(({ text }) => text),
  ).toEqual(clues);
});

describe("the bank", () => {
  test("is read as people leave it", () => {
    const rows = [
      [" Brave ", "a  hint"],
      ["", " "],
      ["BRAVE", "again", "", "", "x"],
      ["lonely", ""],
      ["", "orphan"],
      [true, 7],
    ];
    expect(readBank(rows)).toEqual({
      words: [
        { word: "Brave", hint: "a hint", synonym: "", antonym: "", row: 0, used: true },
        { word: "TRUE", hint: "7", synonym: "", antonym: "", row: 5, used: false },
      ],
      skipped: [
        { rowNumber: 5, flaw: "noHint" },
        { rowNumber: 6, flaw: "noWord" },
      ],
    });
    expect(saidOf(words, { Rounds: 1 }, { bank: rows })).toBe(
      "Skipped in the word bank: row 5 (no hint) and row 6 (no word).",
    );
  });

  test("takes a word of 100 characters and a clue of 500, and no more", () => {
    const text = (length) => "é".repeat(length);
    const { words, skipped } = readBank([
      [text(100), text(500)],
      [text(101), "h"],
      ["w", "h", text(501)],
    ]);
    expect([words.length, ...skipped.map(({ flaw }) => flaw)]).toEqual([1, "longWord", "longClue"]);
  });

  test.each([
    [0, 1, "no usable words"],
    [2, 3, "Rounds is 3, but the word bank has only 2 usable words"],
    [10_001, 1, "10,001 words, and the limit is 10,000"],
    [200, 101, "from 1 to 100"],
    [200, 0, "from 1 to 100"],
  ])("of %i words cannot give %i rounds", (size, Rounds, message) => {
    expect(saidOf(words, { Rounds }, { bank: wordsBank(size) })).toContain(message);
  });

  test("of 10,000 words gives 100 rounds", () => expect(deal(wordsBank(10_000), 100).setup.words).toHaveLength(100));
});

test("no word comes twice in a game, and every word comes once before any comes again", () => {
  const game = fc.record({
    rounds: fc.nat(),
    quitIn: fc.nat(12),
    chance: fc.array(fc.nat(), { minLength: 8, maxLength: 8 }),
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), fc.array(game, { minLength: 5, maxLength: 15 }), (size, games) => {
      const bank = wordsBank(size);
      const seen = [];
      for (const { rounds, quitIn, chance } of games) {
        const inputs = { Rounds: within({ low: 1, high: size }, rounds) };
        const draws = plan(rules, inputs, { bank }).value.draws.map((span, index) => within(span, chance[index]));
        let state = begin(rules, inputs, draws, { bank });
        expect(new Set(state.setup.words.map(({ word }) => word)).size).toBe(inputs.Rounds);
        while (!rules.isOver(state)) {
          const { puzzle } = currentRound(state);
          expect(usedWords(state).words).not.toContain(puzzle.word);
          // A game that is quit at once shows no word.
          if (quitIn !== 1) seen.push(puzzle.word);
          state = after(rules, state, state.rounds.length === quitIn ? QUIT : puzzle.word);
        }
        for (const [row, cells] of usedCorrections(bank, usedWords(state))) bank[row][4] = cells[4];
      }
      for (let from = 0; from < seen.length; from += size) {
        const cycle = seen.slice(from, from + size);
        expect(new Set(cycle).size).toBe(cycle.length);
      }
    }),
  );
});
