// Named lists: adding, choosing, renaming and deleting them.

const { addList, deleteList, renameList } = require("../../src/teach/lists");
const { entryOf, readBank } = require("../../src/wordLists/bank");
const { dropDownOf, listsIn } = require("../../src/wordLists/lists");
const { atEveryCut, newBook, Player, withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

const entriesOf = (...words) => words.map((word) => entryOf([word, `hint of ${word}`]));
const lists = () => Object.fromEntries(listsIn(book.table("Hunch_WordBank")).map(({ name, size }) => [name, size]));
const usedIn = (list) =>
  readBank(book.table("Hunch_WordBank"), list).words.flatMap(({ word, used }) => (used ? word : []));
const hint = () => player.prompt().clues[0].text;

async function addTwoWeeks() {
  await player.teach(addList("Week 1", entriesOf("one", "two")));
  await player.teach(addList("Week 2", entriesOf("two", "three")));
  book.set({ Rounds: 2 });
}

test("an import adds a list, removes no word, and puts both boards on it", async () => {
  await addTwoWeeks();
  expect(lists()).toEqual({ Starter: 20, "Week 1": 2, "Week 2": 2 });
  expect(book.cell("List")).toBe("Week 2");
  expect(book.cell("TeamList")).toBe("Week 2");
});

test("a game draws from its own list, and marks only there", async () => {
  await addTwoWeeks();
  await player.start("Word");
  await player.play("two", "three");
  expect(book.results()).toEqual(["Won", "Won"]);
  expect(usedIn("Week 2")).toEqual(["two", "three"]);
  expect(usedIn("Week 1")).toEqual([]);
});

test("All lists has a word of two lists once, and a list that is not there is named with those that are", async () => {
  await addTwoWeeks();
  book.set({ List: "all LISTS", Rounds: 24 });
  await player.start("Word");
  expect(player.notices()).toBe(
    "Rounds is 24, but the word bank has only 23 usable words. Lower Rounds, or add words.",
  );
  book.set({ List: "Week 3" });
  await player.start("Word");
  expect(player.notices()).toContain("holds “Week 3”. It needs one of these: All lists, Starter, Week 1, Week 2");
});

test("a row with no list is in the list above it, or at the top in My words", () => {
  const rows = [["a", "1"], ["b", "2", "", "", "", "Week 1"], [], ["c", "3"], ["d", "4", "", "", "", "week 1"]];
  expect(listsIn(rows)).toEqual([
    { name: "My words", size: 1 },
    { name: "Week 1", size: 3 },
  ]);
});

test.each([
  ["Word", "List"],
  ["Teams", "TeamList"],
])("a pack that is chosen for %s is added to the bank, once", async (id, input) => {
  book.set({ [input]: "Hard words" });
  await player.start(id);
  const { "Hard words": size } = lists();
  await player.start(id);
  expect(size).toBeGreaterThan(20);
  expect(lists()).toEqual({ Starter: 20, "Hard words": size });
});

test("the drop-down has the newest lists that Excel has room for, and a comma in a name splits nothing", async () => {
  const choices = dropDownOf(Array.from({ length: 50 }, (_, week) => `Week ${week}, food`));
  expect(choices.join().length).toBeLessThanOrEqual(255);
  expect(choices.join().split(",")).toEqual(choices);
  await player.teach(addList("Week 49, food", entriesOf("egg")));
  book.set({ List: choices[1], Rounds: 1 });
  await player.start("Word");
  expect(hint()).toBe("hint of ____");
});

test("adding to a list adds only its new words, though the write is applied but reports failure", async () => {
  player.failing({}, { failAt: 1 });
  await player.teach(addList("starter", entriesOf("HAPPY", "naïve")));
  expect(lists()).toEqual({ Starter: 21 });
  expect(player.notices()).toBe("Added 1 word to “Starter”, which is now in play. It already had 1 of them.");
});

test("a teacher is told when Rounds is more than the new words", async () => {
  await player.teach(addList("Short", entriesOf("kır", "kir")));
  expect(player.notices()).toContain("Rounds is 3, but the list “Short” has only 2 usable words");
});

test.each([
  ["", "Give the list a name"],
  ["all lists", "means every list"],
  ["WEEK 2", "There is a list called"],
])("a list is not renamed %j", async (name, reason) => {
  await addTwoWeeks();
  await player.teach(renameList("Week 1", name));
  expect(player.notices()).toContain(reason);
  expect(Object.keys(lists())).toEqual(["Starter", "Week 1", "Week 2"]);
});

test("the boards follow a list that is renamed, and leave one that is deleted", async () => {
  await addTwoWeeks();
  await player.teach(renameList("Week 2", "007"));
  expect(book.cell("List")).toBe("007");
  await player.teach(deleteList("007"));
  expect(book.cell("List")).toBe("All lists");
  expect(lists()).toEqual({ Starter: 20, "Week 1": 2 });
});

test.each([
  ["Adding", () => addList("Week 3", entriesOf("x", "y"))],
  ["Renaming", () => renameList("Week 1", "Food")],
  ["Deleting", () => deleteList("Week 1")],
])("%s, cut short anywhere by a reload, changes no other list", (_, task) =>
  atEveryCut({
    async prepare() {
      player = await Player.opening((book = await newBook()));
      await addTwoWeeks();
      // Typed by hand, with a gap, so it is in Week 1 only by standing beneath it.
      book.insertRows("Word Bank", 23, 2);
      book.fill("Hunch_WordBank", [["typed", "by hand"]], 23);
      return player;
    },
    act: () => player.teach(task()),
    then: { isReloaded: true, check: () => expect(lists()).toMatchObject({ Starter: 20, "Week 2": 2 }) },
  }),
);

test("the largest bank goes in requests that Excel on the web takes, starts as quickly as any, and takes no more", async () => {
  const entries = Array.from({ length: 9980 }, (_, row) => entryOf([`word${row}`, "名".repeat(500)]));
  const batches = await player.batchesOf(() => player.teach(addList("Long", entries)));
  expect(Math.max(...batches.map((calls) => Buffer.byteLength(JSON.stringify(calls))))).toBeLessThan(3_000_000);
  expect(lists()).toEqual({ Starter: 20, Long: 9980 });
  expect(await player.batchesOf(() => player.start("Word", 9980))).toHaveLength(3);
  await player.teach(addList("More", entriesOf("extra")));
  expect(player.notices()).toContain("That would make 10,001 words, and the bank holds 10,000");
});
