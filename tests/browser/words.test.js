const path = require("node:path");
const { withPreview } = require("../support/suite");

const excel = withPreview();

const bank = () => excel.table("Hunch_WordBank", 11_000);
const usedWords = async () => (await bank()).filter((row) => row.at(-1)).map(([word]) => word);
const press = async (name) => {
  await excel.button(name, excel.pane).click();
  await excel.settled();
};
const emptyTheBank = () =>
  excel.byHand((book) => void book.getSheetByName("Word Bank").getRange("A2:E21").clearContent());

test("two rounds, the first won on the third guess and the second lost", async () => {
  await excel.set({ Rounds: 2 });
  await excel.nextDraws(1, 1);
  await excel.clickCell("WordStart");
  expect(await excel.prompt()).toMatch(/Round 1 of 2[^]*Hint\s+an emotion$/);
  await excel.play("joy", "smile");
  expect(await excel.prompt()).toMatch(/an emotion\s+Synonym\s+Glee\s+Antonym\s+Sad/);
  expect(await usedWords()).toEqual([]);
  expect(await excel.guess("hapy")).toContain("Check your spelling");
  expect(await excel.guess(" HAPPY ")).toBe("You win round 1!");
  expect(await excel.prompt()).toContain("ready to attack");
  await excel.play("=1+1", "007", "TRUE");

  expect(await excel.dialog.getByRole("main").innerText()).toMatch(
    /You won 1 of 2 rounds[^]*The word was Aggressive[^]*1 of 6 points\s+16%\s+Flunky/,
  );
  expect(await excel.cell("WordMessage")).toBe("You won 1 of 2 rounds.\n1 of 6 points (16%). Rating: Flunky.");
  expect(await Promise.all(["WordScore", "WordPossible", "WordRating"].map(excel.cell))).toEqual([1, 6, "Flunky"]);
  expect(await excel.table("WordOutput")).toEqual([
    [1, "Hint", "an emotion", "joy", "Wrong", ""],
    [1, "Synonym", "Glee", "smile", "Wrong", ""],
    [1, "Antonym", "Sad", "HAPPY", "You win round 1!", 1],
    [2, "Hint", "ready to attack", "=1+1", "Wrong", ""],
    [2, "Synonym", "Hostile", "007", "Wrong", ""],
    [2, "Antonym", "Passive", "TRUE", "Out of guesses. The word was Aggressive", 0],
  ]);
  expect(await excel.log()).toMatchObject([
    { Secret: "Happy", Result: "Won", Points: 1, Part: "1 of 2" },
    { Secret: "Aggressive", Result: "Lost", Points: 0, Part: "2 of 2" },
  ]);
  expect(await usedWords()).toEqual(["Happy", "Aggressive"]);
  expect(await excel.table("Hunch_ReportMissed", 7)).toEqual([["Aggressive", 1]]);
});

test("a used-up bank begins afresh, and a hand-edited one says what was skipped", async () => {
  await emptyTheBank();
  await excel.fill("Hunch_WordBank", [
    ["1/2", "<b>half</b>", "", "", "x"],
    ["", "", "", "", ""],
    ["lonely", "", "", "", ""],
    [" tall ", "high", "", "", "x"],
  ]);
  await excel.set({ Rounds: 1 });
  await excel.start("Word Game", 1);
  expect(await excel.prompt()).toContain("<b>half</b>");
  await excel.told("row 4 (no hint)", excel.dialog);
  await excel.play("1/2");
  expect([await usedWords(), (await excel.log())[0].Secret]).toEqual([["1/2"], "1/2"]);
});

test.each([
  ["rows are inserted in it", (sheet) => sheet.insertRowsBefore(1, 2)],
  ["a column is inserted in it", (sheet) => sheet.insertColumnBefore(1)],
  ["it is sorted", (sheet) => sheet.getRange("A2:E5").setValues(sheet.getRange("A2:E5").getDisplayValues().reverse())],
])("a word is marked where it is, though the game is open when %s", async (_, act) => {
  await emptyTheBank();
  await excel.fill("Hunch_WordBank", [
    ["one", "1", "", "", ""],
    ["two", "2", "", "", ""],
    ["three", "3", "", "", "x"],
    ["four", "4", "", "", ""],
  ]);
  await excel.set({ Rounds: 2 });
  await excel.start("Word Game", 1, 1);
  await excel.onSheet("Word Bank", act);
  await excel.play("one");
  expect((await usedWords()).sort()).toEqual(["one", "three"]);
  await excel.play("two");
  expect((await usedWords()).sort()).toEqual(["one", "three", "two"]);
});

test("a bank that is replaced in mid-game gets no marks from it", async () => {
  await excel.set({ Rounds: 1 });
  await excel.start("Word Game", 1);
  for (const name of ["Hard words", "Replace the bank", "Replace"]) await press(name);
  await excel.play("happy");
  expect([await usedWords(), (await excel.log())[0].Result]).toEqual([[], "Won"]);
});

test("an empty bank is refused, and a deleted one is made anew by Repair", async () => {
  await emptyTheBank();
  await excel.ribbon("Word Game");
  await excel.told("no usable words");
  await excel.byHand((book) => book.deleteSheet(book.getSheetByName("Word Bank")));
  await excel.ribbon("Word Game");
  await excel.told("cannot find the Word Bank sheet", excel.dialog);
  await excel.button("Repair").click();
  await excel.told("The Word Bank sheet was gone, so it starts afresh");
  expect(await bank()).toHaveLength(20);
});

test("a bank of 10,000 words takes no more round trips than one of 20", async () => {
  const small = await excel.tripsOf(() => excel.start("Word Game"));
  await excel.fill(
    "Hunch_WordBank",
    Array.from({ length: 10_000 }, (_, row) => [`word${row}`, `the hint of word ${row}`, "like", "unlike"]),
  );
  const large = await excel.tripsOf(async () => {
    await excel.start("Word Game", 10_000);
    await excel.told("the hint of word 9999", excel.dialog);
  });
  expect([small.length, large.length]).toEqual([3, 3]);
  expect(await excel.tripsOf(() => excel.guess("word9999"))).toHaveLength(1);
  expect(await usedWords()).toEqual(["word9999"]);

  await excel.pane.getByLabel("paste your own").fill("extra - one too many");
  await press("Add to the bank");
  await excel.told("That would make 10,001 words, and the bank holds 10,000");
});

test("the pane shows and hides the bank", async () => {
  await excel.tab("Words");
  await press("Show the word bank");
  expect(await excel.activeSheet()).toBe("Word Bank");
  await press("Hide the word bank");
  expect([await excel.activeSheet(), (await excel.sheets()).at(-1)]).toEqual(["Word Game", "Word Bank (hidden)"]);
});

test("a pack replaces the bank after asking, and the old bank comes back", async () => {
  await excel.fill("Hunch_WordBank", [["007", "=spy", "", "", "x"]]);
  const before = await bank();
  await excel.tab("Words");
  await press("Hard words");
  await press("Replace the bank");
  await press("Cancel");
  expect(await bank()).toEqual(before);

  await press("Replace the bank");
  await press("Replace");
  expect((await bank()).map((row) => row.slice(0, 4))).toEqual(require("../../assets/packs/hard.json"));
  await press("Bring back the old bank");
  await press("Bring it back");
  expect(await bank()).toEqual(before);
});

test("a teacher's own words are shown, with what was left out, and then added once", async () => {
  await excel.tab("Words");
  await excel.pane
    .getByLabel("pick a CSV")
    .setInputFiles(path.join(__dirname, "../cases/word-lists/title-and-other-order.csv"));
  await excel.told("Read 2 words from “title-and-other-order.csv”. Left out 1 line.");
  await excel.told("“Unit 4 vocabulary”: above the header");
  await press("Add to the bank");
  await excel.told("Added 1 word. The bank now has 21. It already had 1 of them.");
  expect((await bank()).at(-1)).toEqual(["naïve", "too quick to trust", "gullible", "worldly", ""]);

  await excel.pane
    .getByLabel("pick a CSV")
    .setInputFiles({ name: "a.xlsx", mimeType: "application/zip", buffer: Buffer.from("PK\x03\x04") });
  await excel.told("open it and paste the cells");
});

test("a pack is brought into view, and a question about another list is dropped", async () => {
  await excel.start("Word Game");
  await press("Hard words");
  await press("Replace the bank");
  await press("For children");
  await excel.told("from the pack “For children”");
  const { y, height } = await excel.button("Replace the bank", excel.pane).boundingBox();
  expect(y + height).toBeLessThan(768);
});
