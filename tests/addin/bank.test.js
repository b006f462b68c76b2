// The word bank: marking what was used, and what people do to it by hand.

const { showBank } = require("../../src/teach/lists");
const { readBank } = require("../../src/wordLists/bank");
const { atEveryCut, newBook, Player, withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

const usedWords = () =>
  book
    .table("Hunch_WordBank")
    .flatMap((row) => (row.at(-3) ? row[0] : []))
    .sort();

function typeBank(...rows) {
  book.rearrange("Word Bank", () => []);
  book.fill("Hunch_WordBank", rows);
  book.set({ List: "My words" });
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
    expect(usedWords()).toEqual(["one", "three", "two"]);
    expect(player.prompt().clues[0].text).toBe("4");
  });

  test("begin afresh in a used-up bank, and a hand-edited one says what was skipped", async () => {
    typeBank(["1/2", "half", "", "", "x"], [""], ["lonely"], [" tall ", "high", "", "", "x"]);
    book.set({ Rounds: 1 });
    await player.start("Word");
    expect(player.notices()).toContain("row 4 (no hint)");
    await player.play("1/2");
    expect(usedWords()).toEqual(["1/2"]);
    expect(book.log()[0].Secret).toBe("1/2");
  });
});

test("an empty bank is refused, and a deleted one is made anew by Repair", async () => {
  typeBank();
  book.set({ List: "All lists" });
  await player.start("Word");
  expect(player.notices()).toContain("no usable words");
  book.deleteSheet("Word Bank");
  await player.start("Word");
  expect(player.notices()).toContain("cannot find the Word Bank sheet");
  await player.repair();
  expect(player.notices()).toContain("Word Bank sheet was gone");
  expect(book.table("Hunch_WordBank")).toHaveLength(20);
});

test("the bank is shown and hidden", async () => {
  await player.teach(showBank(true));
  expect(book.active.title).toBe("Word Bank");
  await player.teach(showBank(false));
  expect(book.active.title).toBe("Word Game");
  expect(book.titles().at(-1)).toBe("Word Bank (hidden)");
});

test("a cell that Excel made a number of plays as the sheet shows it", async () => {
  typeBank([{ value: 0.5, text: "50%" }, "half"]);
  book.set({ Rounds: 1 });
  await player.start("Word");
  await player.play("50%");
  expect(book.results()).toEqual(["Won"]);
  expect(usedWords()).toEqual([0.5]);
});

describe("a bank that was sorted with its header row", () => {
  const words = Array.from({ length: 60 }, (_, row) => [`word${row}`, `hint ${row}`, "", "", "", "Week 1", ""]);

  async function sorted(headerRow) {
    player = await Player.opening((book = await newBook()));
    typeBank(...words);
    book.set({ List: "Week 1" });
    const { rows } = book.find("Word Bank");
    rows.splice(headerRow, 0, rows.shift());
    return player;
  }

  test.each([3, 60])("is noticed with the header in row %i, and loses no word", async (headerRow) => {
    await sorted(headerRow);
    await player.start("Word");
    expect(player.notices()).toContain("Word Bank");
    await player.repair();
    expect(player.notices()).toContain("is back on top");
    expect(book.table("Hunch_WordBank").filter(([word]) => word)).toEqual(words);
  });

  test("loses none wherever its repair is cut short", () =>
    atEveryCut({
      prepare: () => sorted(3),
      act: () => player.repair(),
      stride: 30,
      then: { check: () => expect(readBank(book.table("Hunch_WordBank"), "Week 1").words).toHaveLength(60) },
    }));
});
