const fc = require("fast-check");
const { replay } = require("../../src/core/rules");
const { FORMAT_VERSION } = require("../../src/log/format");
const { NOTHING_SAVED } = require("../../src/save");
const { readSave, writeSave } = require("../../src/save/stored");
const { rowsToLog } = require("../../src/play/match");
const { paintOf } = require("../../src/addin/painting");
const { begin, multi, number, words, wordsBank } = require("../support/games");
const { gameOf } = require("../support/player");

function savedWith({ id, rules, record, board, presenter }, inputs, draws, moves, endedAt) {
  const { setup } = begin(rules, inputs, draws, { bank: wordsBank(3) });
  const played = {
    game: gameOf(id),
    gameplay: { rules, record, board, presenter },
    ...replay(rules, setup, moves),
  };
  return { ...NOTHING_SAVED, match: { ...played, id: "g1", setup, notes: [], endedAt } };
}

const SAMPLES = [
  savedWith(number, { Coach: "On" }, [7], [10, 4, 7], 46_000),
  savedWith(words, {}, [], ["oops", "word0"]),
  savedWith(multi, { PlayerCount: 2 }, [5, 6], [5, 50, { leave: "give up" }], 46_000),
];

test.each(SAMPLES)("a saved $match.game.id game comes back whole", async (saved) => {
  expect(await readSave(writeSave(saved))).toEqual(saved);
});

test.each([
  [undefined, NOTHING_SAVED],
  ["", "damaged"],
  ["null", "damaged"],
  ['{"format":1}', "damaged"],
  [`{"format":${FORMAT_VERSION + 1},"anything":[]}`, "newer"],
  ['{"format":1,"revision":0,"carried":{},"hasAskedName":false,"later":1}', NOTHING_SAVED],
  [writeSave(SAMPLES[1]).replace('"Word"', '"Chess"'), "newer"],
  [
    writeSave(SAMPLES[0]).replace('"Number"', '"Chess"').replace('"isSettled":false', '"isSettled":true'),
    NOTHING_SAVED,
  ],
  [writeSave(SAMPLES[0]).replace('"secret":7', '"secret":70'), "damaged"],
  [writeSave(SAMPLES[0]).replace("[10,4,7]", "[10,10,7]"), "damaged"],
  [writeSave(SAMPLES[0]).replace("[10,4,7]", "[10,4]"), "damaged"],
])("case %# is read as it should be", async (stored, expected) => expect(await readSave(stored)).toEqual(expected));

test("the longest game there can be fits in the 2 MB that Excel keeps", () => {
  const moves = Array.from({ length: 100_000 }, (_, turn) => -999_999_999 + Math.floor(turn / 100));
  const PlayerNames = Array.from({ length: 100 }, (_, seat) => String(seat).padEnd(100, "名"));
  const saved = savedWith(multi, { PlayerNames, MultiLow: -1e9 }, [], moves, 46_000);
  expect(Buffer.byteLength(writeSave(saved))).toBeLessThan(2_000_000);
});

/** Replaces the value that a random walk ends at. */
function mutated(json, [step, ...steps], value) {
  const keys = json && typeof json === "object" ? Object.keys(json) : [];
  if (keys.length === 0 || step === undefined) return value;
  const key = keys.includes("match") && step % 4 > 0 ? "match" : keys[step % keys.length];
  return Object.assign(Array.isArray(json) ? [...json] : { ...json }, { [key]: mutated(json[key], steps, value) });
}

test("whatever is done to a saved game, it is refused or can be shown, painted and logged", async () => {
  const outcomes = new Set();
  const damage = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
    fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -1, max: 30 })),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES.map(writeSave)),
      damage,
      fc.option(fc.nat(400), { freq: 2 }),
      async (sample, [walk, value], cut) => {
        const text = JSON.stringify(mutated(JSON.parse(sample), walk, value));
        const saved = await readSave(text.slice(0, cut ?? undefined));
        outcomes.add(typeof saved === "string" ? saved : "read");
        if (typeof saved === "string" || !saved.match) return;
        expect(JSON.stringify(saved.match.gameplay.presenter.prompt(saved.match.state))).not.toMatch(/undefined|NaN/);
        expect(JSON.stringify([paintOf(saved.match), rowsToLog(saved.match) ?? ""])).not.toMatch(/undefined|NaN/);
      },
    ),
    { numRuns: 4000 },
  );
  expect(outcomes).toEqual(new Set(["damaged", "newer", "read"]));
});
