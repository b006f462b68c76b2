const { formsOf: alternatives } = require("../../src/wordLists/forms");
const { cellsOf, readBank } = require("../../src/wordLists/bank");
const { PACKS } = require("../../src/wordLists/packs");
const { areAlike, areOpposite } = require("../support/wordnet");

/** Pairs that WordNet does not join, and why they stand. */
const EXCEPTIONS = {
  "Happy Glee": "glee is a noun, and the feeling of being happy",
  "Aggressive Passive": "everyday opposites; WordNet opposes passive to active only",
  "Whisper Murmur": "both are quiet speech; WordNet files them side by side, two links apart",
};

const SIZES = { "For children": 100, "Hard words": 100, Starter: 20 };

test("the check against WordNet refuses words that are not alike, or not opposite", () => {
  expect(areAlike("big", "wet")).toBe(false);
  expect(areAlike("big", "small")).toBe(false);
  expect(areOpposite("big", "large")).toBe(false);
});

describe.each(PACKS)("$name", ({ name, load }) => {
  test("has enough words, all playable and each once", async () => {
    const entries = await load();
    expect(entries.length).toBeGreaterThanOrEqual(SIZES[name]);
    expect(readBank(entries.map(cellsOf)).words).toHaveLength(entries.length);
  });

  test("has synonyms and antonyms that WordNet agrees with", async () => {
    const unconfirmed = (await load()).flatMap(({ word, synonym, antonym }) => [
      ...(alternatives(word).some((form) => areAlike(form, synonym)) ? [] : [`${word} ${synonym}`]),
      ...(alternatives(word).some((form) => areOpposite(form, antonym)) ? [] : [`${word} ${antonym}`]),
    ]);
    expect(unconfirmed).toEqual(name === "Starter" ? Object.keys(EXCEPTIONS) : []);
  });

  test("has no clue with its word's stem in it", async () => {
    const stem = (word) => word.toLowerCase().slice(0, Math.max(4, word.length - 2));
    const giveaways = (await load()).filter(({ word, ...clues }) =>
      alternatives(word).some((form) => Object.values(clues).join(" ").toLowerCase().includes(stem(form))),
    );
    expect(giveaways).toEqual([]);
  });
});
