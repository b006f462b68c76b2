const fc = require("fast-check");
const { playMove } = require("../../src/core/rules");
const { answeringTeam, placesOf, rules } = require("../../src/games/teams/rules");
const { after, begin, explainSettings, plan, teams, within, wordsBank } = require("../support/games");

const TIME_UP = { act: "time up" };

const [RIGHT, WRONG, TAKE_BACK] = ["right", "wrong", "take back"].map((act) => ({ act }));
const NAMES = ["Red", "Blue", "C", "D", "E", "F"];

const settings = (count) => ({ TeamNames: NAMES.slice(0, count), TeamMinutes: 5 });
const game = (count, size = 9) => begin(rules, settings(count), [], { bank: wordsBank(size) });

test.each([
  [{ TeamMinutes: 61 }, 9, "from 1 to 60"],
  [{ TeamNames: ["Red", ""] }, 9, "lists 1 team. It needs 2 to 6"],
  [{ TeamNames: [...NAMES, "G"] }, 9, "lists 7 teams"],
  [{ TeamNames: ["Red", "Blue", " RED"] }, 9, "“Red” is in cells TeamNames1 and TeamNames3"],
  [{ TeamNames: NAMES }, 5, "has 5 usable words, and 6 teams need one each"],
])("%j, with %i words, is refused", (inputs, size, words) => {
  expect(explainSettings(teams, { ...settings(2), ...inputs }, { bank: wordsBank(size) })).toContain(words);
});

test("a miss passes on, for fewer points, and ties share a place", () => {
  const state = after(rules, game(3), "oops", "WORD0", WRONG, WRONG, WRONG, WRONG, RIGHT);
  expect(placesOf(state).map(({ rank, name, points }) => [rank, name, points])).toEqual([
    [1, "Red", 2],
    [1, "Blue", 2],
    [3, "C", 0],
  ]);
  expect(answeringTeam(state)).toBe(0);
  expect(playMove(rules, state, "like").problem).toBe("near miss");
});

const games = fc.record({
  count: fc.integer({ min: 2, max: 6 }),
  size: fc.oneof(fc.integer({ min: 6, max: 20 }), fc.constant(130)),
  chance: fc.infiniteStream(fc.nat()),
  moves: fc.array(fc.constantFrom(RIGHT, RIGHT, WRONG, WRONG, "oops", "word1", TAKE_BACK, TIME_UP), { maxLength: 40 }),
});

function playedSoFar({ count, size, chance, moves }) {
  const sources = { bank: wordsBank(size) };
  const draws = plan(rules, settings(count), sources).value.draws.map((span) => within(span, chance.next().value));
  return moves.reduce(
    (state, move) => playMove(rules, state, move).value?.[0] ?? state,
    begin(rules, settings(count), draws, sources),
  );
}

test("every team opens equally many words, and no word comes twice", () => {
  fc.assert(
    fc.property(games, (given) => {
      let state = playedSoFar(given);
      while (!rules.isOver(state)) state = after(rules, state, RIGHT);
      const opened = state.setup.teams.map((_, team) => state.words.filter(({ opener }) => opener === team).length);
      expect(new Set(opened).size).toBe(1);
      expect(new Set(state.words.map(({ puzzle }) => puzzle.word)).size).toBe(state.words.length);
      expect(state.words.length).toBeLessThanOrEqual(100);
    }),
  );
});

test("taking back a verdict restores the state", () => {
  fc.assert(
    fc.property(games, fc.constantFrom(RIGHT, WRONG, "oops"), (given, verdict) => {
      const before = playedSoFar(given);
      const next = playMove(rules, before, verdict).value?.[0];
      fc.pre(next !== undefined && !rules.isOver(next));
      expect(after(rules, next, TAKE_BACK)).toEqual(before);
    }),
  );
});
