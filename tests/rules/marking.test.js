// More kinds of cell than cases/marking.json has. These cases are model-labelled.

const fc = require("fast-check");
const { cluesFor } = require("../../src/wordLists/clues");
const { acceptedBy } = require("../../src/wordLists/forms");
const { judge, puzzlesOf } = require("../../src/wordLists/marking");

const entry = (word, more) => ({ word, hint: "a hint", synonym: "", antonym: "", ...more });
const verdictOn = (word, typed, spelling = "exact", more = {}) =>
  judge({ ...entry(word, more), lookalikes: [] }, typed, spelling);

test.each([
  ["allé(e)(s)", "allées", "right"],
  ["étudiant·e·s", "étudiantes", "right"],
  ["petit/te", "petite", "right"],
  ["bon/ne", "bone", "spelling"],
  ["heureux, -euse", "heureuse", "right"],
  ["alemán/a", "alemana", "right"],
  ["alemão/ã", "alemã", "right"],
  ["attore/trice", "attrice", "right"],
  ["o/a aluno/a", "a aluna", "right"],
  ["o aluno/a aluna", "a aluna", "right"],
  ["ο φίλος/η φίλη", "η φίλη", "right"],
  ["warten auf + Akk.", "warten auf", "right"],
  ["کتاب، دفتر", "دفتر", "right"],
  ["I like to sing.", "I like to", "wrong"],
  ["Lehrer*in", "Lehrerin", "right"],
  ["bonus, -a, -um", "bonum", "right"],
  ["καλός, -ή, -ό", "καλή", "right"],
  ["der Hund, -e", "der Hund", "right"],
  ["Katze (e)", "die Katze", "right"],
  ["der Baum", "r Baum", "right"],
  ["Hund (der)", "die Hund", "article"],
  ["vacances (f. pl.)", "les vacances", "right"],
  ["maison nf", "la maison", "right"],
  ["élève (m/f)", "une élève", "right"],
  ["dog", "the dog", "article"],
  ["him/me", "me", "right"],
  ["km/s", "km", "wrong"],
  ["I like it/I love it", "I love it", "right"],
  ["give sb sth", "give someone something", "right"],
  ["食(た)べる", "たべる", "right"],
  ["勉強（する）", "する", "wrong"],
  ["nǚ'ér", "nv3'er2", "right"],
  ["ni3 hao3", "nǐ hǎo", "right"],
  ["mā", "ma3", "accents"],
  ["l'eau", "leau", "apostrophe"],
  ["パン", "ぱん", "kana"],
])("under Exact, %s with %s is %s", (word, typed, verdict) => expect(verdictOn(word, typed)).toBe(verdict));

describe("a filled Accepts cell", () => {
  const more = { accepts: "settee; couch;" };

  test("gives the forms in force", () =>
    expect(acceptedBy(entry("sofa/divan", more))).toEqual(["settee", "couch", "sofa/divan"]));

  test("ends the cell's own forms", () => expect(verdictOn("sofa/divan", "divan", "forgiving", more)).toBe("wrong"));

  test("is masked", () =>
    expect(cluesFor(entry("sofa", { ...more, hint: "a long couch" }))[0].text).toBe("a long ____"));

  test("gives other words their look-alikes", () =>
    expect(puzzlesOf([entry("pouch")], [entry("sofa", more)])[0].lookalikes).toEqual(["couch"]));
});

test.each([
  ["beau", "very beautiful", "very beautiful"],
  ["chat", "chat (male)", "chat (male)"],
  ["cat", "cats catch mice", "____s catch mice"],
  ["run", "go running", "go ____ning"],
])("for %s, the hint %s shows as %s", (word, hint, shown) =>
  expect(cluesFor(entry(word, { hint }))[0].text).toBe(shown),
);

test("no cell with a word in it accepts a bare ending, tag or article, and none refuses its own text", () => {
  const word = fc.constantFrom("actif", "der Motor", "maison", "alto", "puella", "σπίτι", "to run");
  const bare = fc.constantFrom(
    "-e",
    "-ve",
    "-en",
    "-ae",
    "-a",
    "f",
    "m.",
    "pl",
    "adv",
    "adj.",
    "der",
    "la",
    "het",
    "το",
  );
  const note = fc.tuple(bare, fc.constantFrom(", _", "; _", "/_", " / _", " (_)", " [_]", " {_}"));
  fc.assert(
    fc.property(word, fc.array(note, { minLength: 1, maxLength: 3 }), (start, notes) => {
      const cell = start + notes.map(([text, frame]) => frame.replace("_", text)).join("");
      expect(verdictOn(cell, cell)).toBe("right");
      for (const [text] of notes) expect(verdictOn(cell, text, "forgiving")).not.toContain("right");
    }),
    { seed: 22, numRuns: 2000 },
  );
});
