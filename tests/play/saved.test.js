const fc = require("fast-check");
const { GAMES } = require("../../src/catalog");
const { replay } = require("../../src/games/rules");
const { postingOf } = require("../../src/play/match");
const { pictureOf } = require("../../src/play/painter");
const { NOTHING_SAVED, readSaved, writeSaved } = require("../../src/play/saved");
const { begin, wordsBank } = require("../support/games");

const [number, words, multi] = GAMES;

function savedWith(game, inputs, draws, moves, endedAt) {
  const { setup } = begin(game.rules, inputs, draws, { bank: wordsBank(3) });
  const state = replay(game.rules, setup, moves).value;
  return { ...NOTHING_SAVED, match: { game, id: "g1", setup, moves, state, notes: [], endedAt, isSettled: false } };
}

const SAMPLES = [
  savedWith(number, { Coach: "On" }, [7], [10, 4, 7], 46_000),
  savedWith(words, {}, [], ["oops", "word0"]),
  savedWith(multi, { PlayerCount: 2 }, [5, 6], [5, 50, { leave: "give up" }], 46_000),
];

test.each(SAMPLES)("a saved $match.game.record.label game comes back whole", (saved) => {
  expect(readSaved(writeSaved(saved))).toEqual(saved);
});

test.each([
  [undefined, NOTHING_SAVED],
  ["", "damaged"],
  [null, "damaged"],
  ['{"format":1}', "damaged"],
  ['{"format":2,"anything":[]}', "newer"],
  [writeSaved(SAMPLES[0]).replace('"secret":7', '"secret":70'), "damaged"],
  [writeSaved(SAMPLES[0]).replace("[10,4,7]", "[10,10,7]"), "damaged"],
  [writeSaved(SAMPLES[0]).replace("[10,4,7]", "[10,4]"), "damaged"],
])("case %# is read as it should be", (stored, expected) => expect(readSaved(stored)).toEqual(expected));

test("the longest game there can be fits in the 2 MB that Excel keeps", () => {
  const moves = Array.from({ length: 100_000 }, (_, turn) => -999_999_999 + Math.floor(turn / 100));
  const PlayerNames = Array.from({ length: 100 }, (_, seat) => String(seat).padEnd(100, "名"));
  const saved = savedWith(multi, { PlayerNames, MultiLow: -1e9 }, [], moves, 46_000);
  expect(Buffer.byteLength(writeSaved(saved))).toBeLessThan(2_000_000);
});

/** Replaces the value that a random walk ends at. */
function mutated(json, [step, ...steps], value) {
  const keys = json && typeof json === "object" ? Object.keys(json) : [];
  if (keys.length === 0 || step === undefined) return value;
  const key = keys.includes("match") && step % 4 > 0 ? "match" : keys[step % keys.length];
  return Object.assign(Array.isArray(json) ? [...json] : { ...json }, { [key]: mutated(json[key], steps, value) });
}

test("whatever is done to a saved game, it is refused or can be shown, painted and logged", () => {
  const outcomes = new Set();
  const damage = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
    fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -1, max: 30 })),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...SAMPLES.map(writeSaved)),
      damage,
      fc.option(fc.nat(400), { freq: 2 }),
      (sample, [walk, value], cut) => {
        const text = JSON.stringify(mutated(JSON.parse(sample), walk, value));
        const saved = readSaved(text.slice(0, cut ?? undefined));
        outcomes.add(typeof saved === "string" ? saved : "read");
        if (typeof saved === "string" || !saved.match) return;
        expect(saved.match.game.presenter.prompt(saved.match.state).lead).not.toMatch(/undefined|NaN/);
        expect(JSON.stringify([pictureOf(saved.match, false), postingOf(saved.match) ?? ""])).not.toMatch(
          /undefined|NaN/,
        );
      },
    ),
    { numRuns: 10_000 },
  );
  expect(outcomes).toEqual(new Set(["damaged", "newer", "read"]));
});
