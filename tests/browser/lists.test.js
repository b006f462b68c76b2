// Named lists in the pane: importing, correcting, playing, renaming and deleting them.

const { withPreview } = require("../support/suite");

const excel = withPreview();

const field = (label) => excel.pane.getByLabel(label);
const rowsOf = async (list) => (await excel.table("Hunch_WordBank")).filter((row) => row[5] === list);
const wordsOf = async (list) => (await rowsOf(list)).map(([word]) => word);
const listItem = (name) => excel.pane.getByRole("listitem").filter({ hasText: name }).innerText();

async function press(...names) {
  for (const name of names) {
    await excel.button(name, excel.pane).click();
    await excel.settled();
  }
}

/** Plays both words of a list, chosen on the board, and gives the points of each round. */
async function playList(list, guesses) {
  const before = await excel.log();
  await excel.set({ List: list, Rounds: 2 });
  await excel.start("Word Game", 1, 1);
  await excel.play(...guesses);
  await excel.closeDialog();
  return (await excel.log()).slice(before.length).map(({ Points }) => Points);
}

test("two lists are imported, corrected and played alone, and then one is renamed and one deleted", async () => {
  await press("Teach", "Word lists");
  await field("paste your own").fill("le cahier - exercise book\nfatigué(e) - tired");
  await excel.told("Accepts: fatigué; fatiguée");
  await press("Change what le cahier accepts");
  await field("Other right answers for le cahier").fill("le carnet;le calepin;");
  await field("List name").fill("Week 1");
  await press("Add the list");
  await excel.told("Added 2 words to “Week 1”");
  expect((await rowsOf("Week 1")).map((row) => row[6])).toEqual(["le carnet; le calepin", ""]);

  const buffer = Buffer.from("Word,Hint\nle chat,cat\nle loup,wolf\nle chien,dog");
  await field("pick a CSV").setInputFiles({ name: "Week 2.csv", mimeType: "text/csv", buffer });
  await field("Include le loup").uncheck();
  await excel.told("Read 2 words from “Week 2.csv”. Left out 1 line.");
  await press("Add the list");
  await excel.told("Added 2 words to “Week 2”");
  expect(await listItem("Week 2")).toMatch(/2 words\s+In play/);
  await press("Put in play: Week 1");
  expect(await excel.cell("List")).toBe("Week 1");

  expect(await playList("Week 2", ["le chat", "le chien"])).toEqual([3, 3]);
  expect(await playList("Week 1", ["le carnet", "fatiguée"])).toEqual([3, 3]);

  await press("Teach", "Rename Week 1");
  await field("New name for Week 1").fill("School");
  await press("Save the name of Week 1");
  expect(await excel.cell("List")).toBe("School");
  await press("Delete Week 2", "Keep it");
  expect(await wordsOf("Week 2")).toEqual(["le chat", "le chien"]);
  await press("Delete Week 2");
  await excel.told("Delete “Week 2” and its 2 words?");
  await press("Delete the list");
  expect(await wordsOf("Week 2")).toEqual([]);
  expect(await wordsOf("School")).toEqual(["le cahier", "fatigué(e)"]);
});

test("a name that is taken is asked about, and what was typed outlasts a refusal and a change of side", async () => {
  await press("Teach", "Word lists");
  await field("paste your own").fill("le chat - cat\nle chien - dog");
  await field("List name").fill("All lists");
  await press("Add the list");
  await excel.told("Choose another name");
  await field("List name").fill("starter");
  await press("Play", "Teach", "Add the list");
  await excel.told("There is already a list called “Starter”, with 20 words");
  expect(await wordsOf("Starter")).toHaveLength(20);
  await press("Add to it");
  expect(await wordsOf("Starter")).toHaveLength(22);
});

test("a swap is forgotten when another list is pasted, and a long list's last row can be left out", async () => {
  await press("Teach", "Word lists");
  await field("paste your own").fill("cat - le chat\ndog - le chien");
  await press("Swap words and hints");
  await field("Include le chat").waitFor();
  await field("paste your own").fill(Array.from({ length: 30 }, (_, n) => `word${n} - clue${n}`).join("\n"));
  await press("Next rows");
  await field("Include word8").uncheck();
  await field("Find a row").fill("word29");
  await field("Include word29").uncheck();
  await press("Add the list");
  const words = await wordsOf("List 2");
  expect(words).toHaveLength(28);
  expect(words).not.toContain("word8");
  expect(words.at(-1)).toBe("word28");
});

test("a column that is read as Accepts says so", async () => {
  await press("Teach", "Word lists");
  await field("paste your own").fill("Word,Hint,Accepts,Week\nsofa,a long seat,couch,1\nlift,it goes up,elevator,1");
  await excel.told("Accepts: couch");
  expect(await excel.pane.locator("th :checked").allInnerTexts()).toEqual(["Word", "Hint", "Accepts", "Not used"]);
});
