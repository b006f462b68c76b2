// The word bank: marking what was used, adding to it, replacing it and bringing the old one back.

const { addWords, replaceBank, showBank, swapBanks } = require("../../src/teach/bank");
const { entryOf } = require("../../src/wordLists/bank");
const { atEveryCut, newBook, Player, withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

const listOf = (...words) => words.map((word) => entryOf([word, `hint of ${word}`]));
const wordsIn = (name) => book.table(name).map(([word]) => word);
const banks = () => [
  wordsIn("Hunch_WordBank"),
  book.names.has("hunch_oldwordbank") ? wordsIn("Hunch_OldWordBank") : [],
];
const usedWords = () =>
  book
    .table("Hunch_WordBank")
    .flatMap((row) => (row.at(-1) ? row[0] : []))
    .sort();

function typeBank(...rows) {
  book.rearrange("Word Bank", () => []);
  book.fill("Hunch_WordBank", rows);
}

describe("used marks", () => {
  beforeEach(() => {
    typeBank(["one", "1"], ["two", "2"], ["three", "3", "", "", "x"], ["four", "4"]);
    book.set({ Rounds: 2 });
  });

  test.each([
    ["rows are inserted in the bank", () => book.insertRows("Word Bank", 1, 2)],
    ["a column is inserted in it", () => book.insertColumns("Word Bank", 1)],
    ["it is sorted", () => book.rearrange("Word Bank", (rows) => rows.reverse())],
    [
      "it is sorted, and one read fails",
      () => [book.rearrange("Word Bank", (rows) => rows.reverse()), player.failing({ failAt: 0 })],
    ],
  ])("go beside their words when, in mid-game, %s", async (_, edit) => {
    await player.start("Word");
    edit();
    await player.play("one");
    await player.settle();
    expect(usedWords()).toEqual(["one", "three"]);
    await player.play("two");
    expect(usedWords()).toEqual(["one", "three", "two"]);
  });

  test.each(["in mid-game", "after the game"])("that Ctrl+Z took away %s come back", async (when) => {
    await player.start("Word");
    await player.play("one");
    if (when === "after the game") await player.play("two");
    while (usedWords().includes("one")) book.undo();
    await player.play("two");
    book.set({ Rounds: 1 });
    await player.start("Word");
    expect([usedWords(), player.prompt().clues[0].text]).toEqual([["one", "three", "two"], "4"]);
  });

  test("are not made in a bank that was replaced in mid-game", async () => {
    await player.start("Word");
    await player.teach(replaceBank(listOf("a", "b")));
    await player.play("one", "two");
    expect([usedWords(), book.results()]).toEqual([[], ["Won", "Won"]]);
  });

  test("begin afresh in a used-up bank, and a hand-edited one says what was skipped", async () => {
    typeBank(["1/2", "half", "", "", "x"], [""], ["lonely"], [" tall ", "high", "", "", "x"]);
    book.set({ Rounds: 1 });
    await player.start("Word");
    expect(player.notices()).toContain("row 4 (no hint)");
    await player.play("1/2");
    expect([usedWords(), book.log()[0].Secret]).toEqual([["1/2"], "1/2"]);
  });
});

test("an empty bank is refused, and a deleted one is made anew by Repair", async () => {
  typeBank();
  await player.start("Word");
  expect(player.notices()).toContain("no usable words");
  book.deleteSheet("Word Bank");
  await player.start("Word");
  expect(player.notices()).toContain("cannot find the Word Bank sheet");
  await player.repair();
  expect([player.notices(), banks()[0].length]).toEqual([expect.stringContaining("Word Bank sheet was gone"), 20]);
});

test("the bank is shown and hidden", async () => {
  await player.teach(showBank(true));
  expect(book.active.title).toBe("Word Bank");
  await player.teach(showBank(false));
  expect([book.active.title, book.titles().at(-1)]).toEqual(["Word Game", "Word Bank (hidden)"]);
});

test("words are added once, though the write is applied but reports failure", async () => {
  player.failing({}, { failAt: 1 });
  await player.teach(addWords(listOf("HAPPY", "naïve")));
  expect(banks()[0].slice(20)).toEqual(["naïve"]);
});

test("the largest bank goes in requests that Excel on the web takes, starts as quickly as any, and takes no more", async () => {
  const entries = Array.from({ length: 10_000 }, (_, row) => entryOf([`word${row}`, "名".repeat(500)]));
  const batches = await player.batchesOf(() => player.teach(replaceBank(entries)));
  expect(Math.max(...batches.map((calls) => Buffer.byteLength(JSON.stringify(calls))))).toBeLessThan(3_000_000);
  expect(banks()[0]).toEqual(entries.map(({ word }) => word));
  expect(await player.batchesOf(() => player.start("Word", 10_000))).toHaveLength(3);
  await player.teach(addWords(listOf("extra")));
  expect(player.notices()).toContain("That would make 10,001 words, and the bank holds 10,000");
});

describe("replacing", () => {
  test("keeps the old bank whole, a teacher's own column too, and bringing it back swaps the two", async () => {
    typeBank(["007", "=spy", "", "", "x", "Unit 1"], ["two", "2", "", "", "", "Unit 2"]);
    book.type("Word Bank", "F1", "Notes");
    const before = book.valuesOn("Word Bank");
    await player.teach(replaceBank(listOf("a")));
    expect(book.valuesOn("Word Bank")).not.toContain("Unit 1");
    await player.teach(addWords(listOf("later")));
    await player.teach(swapBanks());
    expect(book.valuesOn("Word Bank")).toEqual(before);
    await player.teach(swapBanks());
    expect([banks()[0], book.valuesOn("Old Word Bank")]).toEqual([["a", "later"], before]);
  });

  test.each([
    [{ protectedSheet: "Word Bank" }, "“Word Bank” is protected"],
    [{ protectedSheet: "Old Word Bank" }, "“Old Word Bank” is protected"],
    [{ protectedStructure: true }, "Review > Protect Workbook"],
    [{ readOnly: "refuses" }, "read-only"],
  ])("with %j is refused, and both banks stay", async (switches, words) => {
    typeBank(["first", "1"]);
    await player.teach(replaceBank(listOf("a")));
    book.switches = switches;
    await player.teach(replaceBank(listOf("b")));
    expect([player.notices(), banks()]).toEqual([expect.stringContaining(words), [["a"], ["first"]]]);
  });

  test("is refused when the user has a sheet called Old Word Bank, which stops no game", async () => {
    book.addSheet("Old Word Bank");
    await player.teach(replaceBank(listOf("a")));
    expect([player.notices(), banks()[0].length]).toEqual([
      expect.stringContaining("its own sheet “Old Word Bank”"),
      20,
    ]);
    await player.start("Word");
    expect(player.phase()).toBe("playing");
  });

  describe.each([
    ["Replace", () => replaceBank(listOf("b")), [["b"], ["a"]]],
    ["Bring back", swapBanks, [["first"], ["a"]]],
  ])("%s, cut short anywhere,", (_, task, done) => {
    test.each([false, true])("happens whole or not at all; with a reload: %s", (isReloaded) =>
      atEveryCut({
        async prepare() {
          player = await Player.opening((book = await newBook()));
          typeBank(["first", "1"]);
          await player.teach(replaceBank(listOf("a")));
          return player;
        },
        act: () => player.teach(task()),
        then: {
          isReloaded,
          check(_, cut) {
            expect([done, ...(isReloaded ? [[["a"], ["first"]]] : [])].map((pair) => [cut, pair])).toContainEqual([
              cut,
              banks(),
            ]);
            expect([cut, book.titles().slice(8).sort()]).toEqual([
              cut,
              ["Old Word Bank (hidden)", "Word Bank (hidden)"],
            ]);
          },
        },
      }),
    );
  });
});

test("a cell that Excel made a number of plays as the sheet shows it", async () => {
  typeBank([{ value: 0.5, text: "50%" }, "half"]);
  book.set({ Rounds: 1 });
  await player.start("Word");
  await player.play("50%");
  expect([book.results(), usedWords()]).toEqual([["Won"], [0.5]]);
});

test("a teacher is told when Rounds is more than the new words", async () => {
  await player.teach(replaceBank(listOf("kır", "kir")));
  expect(player.notices()).toContain("Rounds is 3, but the word bank has only 2 usable words");
});
