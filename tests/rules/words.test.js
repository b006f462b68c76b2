const fc = require("fast-check");
const { playMove, QUIT, replay } = require("../../src/core/rules");
const { scoreOf } = require("../../src/games/words/points");
const { grading } = require("../../src/games/words/grading");
const { currentRound, pointsFor, rules, usedWords } = require("../../src/games/words/rules");
const { roundOutcome, roundsWonText, scoreText } = require("../../src/games/words/wording");
const { entryOf, readBank, usedCorrections } = require("../../src/wordLists/bank");
const { cluesFor } = require("../../src/wordLists/clues");
const { formsOf } = require("../../src/wordLists/forms");
const { judge } = require("../../src/wordLists/marking");
const marking = require("../cases/marking.json");
const answers = require("../cases/answers.json");
const ratings = require("../cases/ratings.json");
const { after, begin, explainSettings, plan, within, words, wordsBank } = require("../support/games");

const roundOutcomeText = (round, number) => roundOutcome(round, number).text;
const deal = (bank, Rounds = 1) => begin(rules, { Rounds }, [], { bank });

function verdictOn({
  word,
  synonym = "",
  antonym = "",
  otherWords = [],
  otherWordsWithItsHint = [],
  spelling = "",
  typed,
}) {
  const others = [
    ...otherWords.map((other) => [other, "another hint"]),
    ...otherWordsWithItsHint.map((other) => [other, "a hint"]),
  ];
  const state = begin(rules, { Rounds: 1, Spelling: spelling }, [], {
    bank: [[word, "a hint", synonym, antonym], ...others],
  });
  const played = playMove(rules, state, typed);
  if (!played.ok) return "refused";
  const { outcome, guesses } = currentRound(played.value[0]);
  return outcome === "won" ? "right" : guesses.length === 0 ? "try again" : "wrong";
}

test.each(ratings)("$points points in $rounds rounds is $rating", ({ points, rounds, percent, rating }) => {
  expect(scoreOf(points, rounds)).toEqual({ points, possible: rounds * 3, percent, rating });
});

describe("answers", () => {
  test.each([
    ...answers.map((answer) => ({ ...answer, verdict: answer.verdict.replace("check spelling", "try again") })),
    ...marking,
    ...[
      ["Haus, das, -er", "das Haus", "right"],
      ["Haus, das, -er", "Haus", "right"],
      ["Haus, das, -er", "das", "wrong"],
      ["Haus, das, -er", "er", "wrong"],
      ["der Hund, -e", "der Hund", "right"],
      ["heureux/euse", "heureuse", "right"],
      ["sportif/ive", "sportive", "right"],
      ["boulanger/ère", "boulangère", "right"],
      ["profesor/a", "profesora", "right"],
      ["Lehrer/in", "Lehrerin", "right"],
      ["el/la alumno/a", "la alumna", "right"],
      ["un/une ami(e)", "une amie", "right"],
      ["le/l'ami", "l'ami", "right"],
      ["(to) run", "to run", "right"],
      ["(to) run", "to", "wrong"],
      ["bank (n.; finance)", "finance", "wrong"],
      ["abate v.", "abate", "right"],
      ["a/an", "an", "right"],
      ["he/she", "she", "right"],
      ["I am", "am", "wrong"],
      ["COVID-19", "covid 19", "right"],
      ["3,5", "35", "wrong"],
      ["молоко́", "молоко", "right"],
      ["мой", "мои", "wrong"],
      ["καλημέρα", "ΚΑΛΗΜΕΡΑ", "right"],
      ["كِتَاب", "كتاب", "right"],
      ["ข้าว", "ขาว", "wrong"],
      ["किताब", "कताब", "wrong"],
      ["łódź", "lodz", "right"],
      ["İstanbul", "istanbul", "right"],
      ["ねこ", "ﾈｺ", "try again"],
      ["猫（ねこ）", "猫", "right"],
      ["l'eau", "eau", "right"],
      ["its", "it's", "wrong"],
      ["dog", "the dog", "right"],
      ["feo/a", "fea", "right"],
      ["el/la tío/a", "el tío", "right"],
      ["ami/e", "amie", "right"],
      ["out/in", "in", "right"],
      ["italien/ne", "italienne", "right"],
      ["bon/ne", "ne", "wrong"],
      ["gentil/le", "gentille", "right"],
      ["tú/te", "te", "right"],
      ["il/elle est", "il est", "right"],
      ["il/elle est", "il", "wrong"],
      ["er/sie/es hat", "sie hat", "right"],
      ["heureux(-euse)", "heureuse", "right"],
      ["sportif (-ive)", "sportive", "right"],
      ["acteur(trice)", "actrice", "right"],
      ["alto(a)", "alta", "right"],
      ["Hund (der)", "der Hund", "right"],
      ["eau (l')", "l'eau", "right"],
      ["listen (to)", "listen to", "right"],
      ["de l'eau", "eau", "right"],
      ["de la confiture", "confiture", "right"],
      ["Me llamo ___", "me llamo", "right"],
      ["__init__", "init", "wrong"],
      ["puella, -ae f.", "puella", "right"],
    ].map(([word, typed, verdict]) => ({ word, typed, verdict })),
    { word: "kır", typed: "KIR", spelling: "Exact", verdict: "right" },
    { word: "Maße", typed: "Masse", otherWords: ["Masse"], verdict: "wrong" },
    { word: "der See", typed: "die See", otherWords: ["die See"], verdict: "wrong" },
    { word: "café", typed: "cafe\u0301", verdict: "right" },
    { word: "Straße", typed: "STRASSE", verdict: "right" },
    { word: "colour/color", typed: "colour/color", verdict: "right" },
    { word: "I/O", typed: "I", verdict: "wrong" },
    { word: "1/2", typed: "1/2", verdict: "right" },
    { word: "Happy", typed: "hpapy", verdict: "try again" },
    { word: "Happy", typed: "happyy", verdict: "try again" },
    { word: "Happy", typed: "hap", verdict: "wrong" },
    { word: "Light", otherWords: ["night/nite"], typed: "Night", verdict: "wrong" },
    { word: "かき", typed: "がき", verdict: "wrong" },
  ])("$typed for $word is $verdict", (answer) => expect(verdictOn(answer)).toBe(answer.verdict));

  test("a misspelling is free once a round, and never scores", () => {
    const round = currentRound(after(rules, deal([["Happy", "an emotion"]]), "hapy", "hapy", "happy"));
    expect(round.guesses).toEqual(["hapy", "happy"]);
    expect(pointsFor(round)).toBe(2);
  });

  test("I don't know takes the next clue at the cost of a guess, and a synonym that is on show is no near miss", () => {
    const round = currentRound(after(rules, deal([["Ancient", "h", "old"]]), { act: "pass" }, "old", "ancient"));
    expect(round.guesses).toEqual(["", "old", "ancient"]);
    expect(pointsFor(round)).toBe(1);
  });

  test("a game of format 1 is marked as it was then", async () => {
    const { setup } = deal([["le/la professeur", "h"]]);
    const marker = await grading.loadEarlierMarker();
    const outcomeOf = (spelling) => currentRound(replay(rules, { ...setup, spelling }, ["le"], marker).state).outcome;
    expect(outcomeOf(undefined)).toBe("won");
    expect(outcomeOf("forgiving")).toBeUndefined();
  });

  test("a missing accent shows the right spelling", () => {
    expect(roundOutcomeText(currentRound(after(rules, deal([["café", "hint"]]), "cafe")), 1)).toBe(
      "You win round 1! It is spelled café",
    );
  });

  test("a guess that was tried in this round is refused, and may come again in the next", () => {
    const state = after(rules, deal(wordsBank(2), 2), "Oops");
    expect(playMove(rules, state, " oops ").problem).toBe("already tried");
    expect(playMove(rules, after(rules, state, "word0"), "oops").ok).toBe(true);
  });
});

test("rounds score 3, 2, 1 and 0, and unplayed ones 0", () => {
  const state = after(rules, deal(wordsBank(6), 6), "word0", "a", "word1", "a", "b", "word2", "a", "b", "c", QUIT);
  expect(state.rounds.map(pointsFor)).toEqual([3, 2, 1, 0, 0]);
  expect(roundOutcomeText(state.rounds[3], 4)).toBe("Out of guesses. The word was word3");
  expect(roundsWonText(state)).toBe("You won 3 of 6 rounds.");
  expect(scoreText(state)).toBe("6 of 18 points (33%). Rating: Flunky.");
});

test.each([
  ["brave|no fear|bold|timid", "no fear|bold|timid"],
  ["brave|h||", "h|b _ _ _ _|b _ _ _ e"],
  ["brave|h|bold|", "h|bold|b _ _ _ _"],
  ["brave|h||timid", "h|b _ _ _ _|timid"],
  ["cat|a party cat||", "a party ____|c _ _|c _ _"],
  ["le/la chanteur (m)|h||x", "h|le c _ _ _ _ _ _ _|x"],
  ["犬/いぬ|犬です||", "____です|_|_"],
  ["happy|Happy days|happy|unhappy", "____ days|h _ _ _ _|unhappy"],
  ["le café|un CAFE noir|x|y", "un ____ noir|x|y"],
  ["le taxi|taxi|x|y", "taxi|x|y"],
  ["l'hôtel|hotel|x|y", "hotel|x|y"],
  ["le restaurant|the restaurant|x|y", "the restaurant|x|y"],
  ["le chocolat|chocolate|x|y", "chocolate|x|y"],
  ["犬|子犬|x|y", "子____|x|y"],
])("the clues of %s", (entry, clues) => {
  expect(
    cluesFor(entryOf(entry.split("|")))
      .map(({ text }) => text)
      .join("|"),
  ).toBe(clues);
});

describe("any word", () => {
  const pieces = fc.constantFrom(
    "le ",
    "to ",
    "l'",
    "chat",
    "Öl",
    "alto",
    "a",
    "I",
    "e",
    "犬",
    "ß",
    "1",
    "/",
    ", ",
    "; ",
    "(",
    ")",
    " ",
    "-",
    ".",
    "?",
    "+",
  );
  const anyWord = fc
    .oneof(
      fc.array(pieces, { minLength: 1, maxLength: 8 }).map((parts) => parts.join("")),
      fc.string({ unit: "grapheme", minLength: 1 }),
    )
    .map((word) => entryOf([word]).word)
    .filter(Boolean);

  test("accepts itself as it is written, and each of its forms, whatever else is in the bank", () => {
    fc.assert(
      fc.property(anyWord, anyWord, fc.constantFrom("Forgiving", "Exact"), (word, other, spelling) => {
        for (const typed of [word, ...formsOf(word)]) {
          expect(verdictOn({ word, typed, spelling, otherWords: [other] })).toBe("right");
        }
      }),
      { numRuns: 1000 },
    );
  });

  test("is given away by no clue, a hint that is the word itself aside", () => {
    fc.assert(
      fc.property(
        anyWord.filter((word) => /[\p{Ll}\p{Lu}\p{Lo}]/u.test(word)),
        fc.boolean(),
        (word, hasMore) => {
          const entry = {
            word,
            hint: `quiz ${word} quiz`,
            synonym: hasMore ? word : "",
            antonym: hasMore ? `${word} quiz` : "",
          };
          for (const part of cluesFor(entry)
            .flatMap(({ text }) => [text, ...text.split(/ ?quiz ?/)])
            .filter(Boolean)) {
            const verdict = judge({ ...entry, lookalikes: [] }, part, "forgiving");
            expect({ part, verdict }).toEqual({ part, verdict: expect.not.stringContaining("right") });
          }
        },
      ),
      { numRuns: 1000 },
    );
  });

  test("has the same accent keys as every other word of its bank", () => {
    fc.assert(
      fc.property(fc.array(anyWord, { minLength: 1, maxLength: 5 }), (given) => {
        const bank = [...given, "Été", "łąka"].map((word) => [word, "hint"]);
        const keysAt = (place) => begin(rules, { Rounds: 1 }, [place], { bank }).setup.keys;
        expect(keysAt(1)).toEqual(keysAt(2));
        expect(keysAt(1)).toEqual(expect.arrayContaining(["é", "ł", "ą"]));
      }),
    );
  });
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
        { rowNumber: 4, flaw: "repeat" },
        { rowNumber: 5, flaw: "noHint" },
        { rowNumber: 6, flaw: "noWord" },
      ],
    });
    expect(explainSettings(words, { Rounds: 1 }, { bank: rows })).toBe(
      "Skipped in the word bank: row 4 (a repeated word), row 5 (no hint) and row 6 (no word).",
    );
  });

  test("takes a word of 100 characters and a clue of 500, and no more", () => {
    const text = (length) => "é".repeat(length);
    const { words, skipped } = readBank([
      [text(100), text(500)],
      [text(101), "h"],
      ["w", "h", text(501)],
    ]);
    expect(words).toHaveLength(1);
    expect(skipped.map(({ flaw }) => flaw)).toEqual(["longWord", "longClue"]);
  });

  test.each([
    [0, 1, "no usable words"],
    [2, 3, "Rounds is 3, but the word bank has only 2 usable words"],
    [10_001, 1, "10,001 words in the word bank, and the limit is 10,000"],
    [200, 101, "from 1 to 100"],
    [200, 0, "from 1 to 100"],
  ])("of %i words cannot give %i rounds", (size, Rounds, message) => {
    expect(explainSettings(words, { Rounds }, { bank: wordsBank(size) })).toContain(message);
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
