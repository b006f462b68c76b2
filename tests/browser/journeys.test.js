// Whole journeys, as a player or a teacher makes them.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { writeXlsx } = require("hucre/xlsx");
const { gradebookOf } = require("../support/hunch");
const { withPreview } = require("../support/suite");

const excel = withPreview();

const bank = () => excel.table("Hunch_WordBank");
const usedWords = async () => (await bank()).filter((row) => row[4]).map(([word]) => word);

async function press(...names) {
  for (const name of names) {
    await excel.button(name, excel.pane).click();
    await excel.settled();
  }
}

test("the sheet's button plays a win, and then a loss on a cleared board", async () => {
  await excel.set({ High: 30, Guesses: 3 });
  await excel.nextDraws(7);
  await excel.clickCell("NumberStart");
  await excel.box().waitFor();
  expect(await excel.prompt()).toMatch(/Guess 1 of 3\s+I am thinking of a number between 0 and 30/);
  expect(await excel.cell("NumberMessage")).toBe("I am thinking of a number between 0 and 30.");
  expect(await excel.guess(10)).toBe("10: Too high");
  expect(await excel.guess("ten")).toContain("Type a whole number from 0 to 30");
  expect(await excel.guess(10)).toContain("already tried 10");
  expect(await excel.guess(4)).toBe("4: Too low");
  expect(await excel.guess(7)).toContain("You found 7 in 3 guesses");
  await excel.settled();
  expect(await excel.table("NumberOutput")).toEqual([
    ["Guess 1 of 3", 10, "Too high"],
    ["Guess 2 of 3", 4, "Too low"],
    ["Guess 3 of 3", 7, "Correct!"],
  ]);

  await excel.set({ Guesses: 1 });
  await excel.nextDraws(29);
  await excel.button("Play again").click();
  await excel.box().waitFor();
  await excel.settled();
  expect(await excel.table("NumberOutput")).toEqual([["Guess 1 of 1", "", ""]]);
  expect(await excel.cell("High")).toBe(30);
  await excel.play(1);
  expect(await excel.cell("NumberMessage")).toContain("Out of guesses. The number was 29.");
  expect(await excel.cell("Wins")).toBe(1);
  expect(await excel.cell("Losses")).toBe(1);
  expect(await excel.log()).toMatchObject([
    { "No.": 1, Game: "Number", Secret: 7, Result: "Won", Guesses: "10 → Too high; 4 → Too low; 7 → Correct!" },
    { "No.": 2, Game: "Number", Secret: 29, Result: "Lost" },
  ]);
});

test("two rounds, the first won on the third guess and the second lost", async () => {
  await excel.set({ Rounds: 2 });
  await excel.nextDraws(1, 1);
  await excel.clickCell("WordStart");
  expect(await excel.prompt()).toMatch(/Round 1 of 2[^]*Hint\s+an emotion$/);
  await excel.play("joy", "smile");
  expect(await excel.prompt()).toMatch(/an emotion\s+Synonym\s+Glee\s+Antonym\s+Sad/);
  expect(await usedWords()).toEqual([]);
  expect(await excel.guess("hapy")).toContain("Check your spelling");
  expect(await excel.guess(" HAPPY ")).toMatch(/^You win round 1!\s+Just in time! 1 point\.$/);
  expect(await excel.prompt()).toContain("ready to attack");
  await excel.play("=1+1", "007", "TRUE");

  expect(await excel.dialog.getByRole("main").innerText()).toMatch(
    /Flunky\s+1 of 6 points · 16%\s+You won 1 of 2 rounds[^]*The word was Aggressive[^]*Happy\s+1 point/,
  );
  expect(await excel.cell("WordMessage")).toBe("You won 1 of 2 rounds.\n1 of 6 points (16%). Rating: Flunky.");
  expect(await Promise.all(["WordScore", "WordPossible", "WordRating"].map(excel.cell))).toEqual([1, 6, "Flunky"]);
  expect(await excel.table("WordOutput")).toEqual([
    [1, "Hint", "an emotion", "joy", "Wrong", ""],
    [1, "Synonym", "Glee", "smile", "Wrong", ""],
    [1, "Antonym", "Sad", "HAPPY", "You win round 1!", 1],
    [2, "Hint", "ready to attack", "=1+1", "Wrong", ""],
    [2, "Synonym", "Hostile", "007", "Wrong", ""],
    [2, "Antonym", "Passive", "TRUE", "Wrong", ""],
    [2, "Answer", "Aggressive", "", "Out of guesses", 0],
  ]);
  expect(await excel.log()).toMatchObject([
    { Secret: "Happy", Result: "Won", Points: 1, Part: "1 of 2" },
    { Secret: "Aggressive", Result: "Lost", Points: 0, Part: "2 of 2" },
  ]);
  expect(await usedWords()).toEqual(["Happy", "Aggressive"]);
  expect(await excel.table("Hunch_Report")).toContainEqual(["Aggressive", 1, "ready to attack", ""]);
});

test("three players tie; after a reload two of them play again, and the standings have both games", async () => {
  await excel.set({ PlayerNames: ["Ada", "=1+1", "007"] });
  await excel.nextDraws(10, 20, 30);
  await excel.clickCell("MultiStart");
  expect(await excel.guess(50)).toMatch(/^Ada guessed 50: Too high\.\s+Next: =1\+1\.$/);
  await excel.play(5, 40);
  expect(await excel.dialog.getByLabel("Earlier guesses").innerText()).toMatch(/^50.*Too high$/);
  await excel.play(10, 20, 30);
  expect(await excel.table("MultiResults")).toEqual([
    [1, "Ada", 2, "50"],
    [1, "=1+1", 2, "5"],
    [1, "007", 2, "40"],
  ]);
  expect((await excel.table("MultiOutput"))[4]).toEqual([2, "=1+1", 20, "Correct!"]);
  expect(await excel.activeSheet()).toBe("Multiplayer");

  await excel.page.reload();
  await excel.loaded();
  await excel.set({ PlayersAway: ["", "x"] });
  await excel.start("Multiplayer", 60, 70);
  expect(await excel.table("MultiResults")).toHaveLength(2);
  expect(await excel.table("MultiOutput")).toEqual([]);
  await excel.play(1, 70, 2, 60);
  expect(await excel.table("Standings")).toEqual([
    [1, "007", 1.5, 2, 1, 0],
    [2, "=1+1", 2, 1, 2, 0],
    [3, "Ada", 2.5, 2, 2, 0],
  ]);
  expect(await excel.dialog.getByRole("table", { name: "Standings" }).innerText()).toMatch(
    /1\s+007\s+1.50[^]*3\s+Ada\s+2.50/,
  );

  await press("Teach", "More", "Reset the standings", "Reset");
  expect(await excel.table("Standings")).toEqual([]);
  expect(await excel.log()).toHaveLength(6);
});

test("a teacher looks at the bank, adds a pack, and adds a file", async () => {
  await excel.fill("Hunch_WordBank", [["007", "=spy", "", "", "x"]]);
  const before = await bank();
  await press("Teach", "Word lists");
  await press("Show the word bank");
  expect(await excel.activeSheet()).toBe("Word Bank");
  await press("Hide the word bank", "For children", "Hard words");
  await excel.told("from the pack “Hard words”");
  await press("Cancel");
  expect(await bank()).toEqual(before);

  await press("Hard words", "Add the list");
  await excel.told("to “Hard words”");
  const after = await bank();
  expect(after.slice(0, before.length)).toEqual(before);
  expect(after.slice(before.length).map((row) => row.slice(0, 4))).toEqual(require("../../assets/packs/hard.json"));

  await excel.pane
    .getByLabel("pick a CSV")
    .setInputFiles(path.join(__dirname, "../cases/word-lists/title-and-other-order.csv"));
  await excel.told("Read 2 words from “title-and-other-order.csv”. Left out 1 line.");
  await excel.told("“Unit 4 vocabulary”: above the header");
  await excel.pane.getByLabel("List name").fill("Unit 4");
  await press("Add the list");
  await excel.told("Added 2 words");
  expect((await bank()).at(-1)).toEqual(["naïve", "too quick to trust", "gullible", "worldly", "", "Unit 4", ""]);
});

test("an .xlsx with five columns under a title is corrected, is added, and is won without a bracket", async () => {
  const rows = [
    ["French, week 5"],
    [],
    ["No.", "French", "Type", "Example", "English"],
    [1, "l’école (f)", "noun", "Je vais à l’école.", "school"],
    [2, "fatigué(e)", "adj.", "Il est fatigué.", "tired"],
  ];
  const buffer = Buffer.from(await writeXlsx({ sheets: [{ name: "Words", rows }] }));
  await press("Teach", "Word lists");
  await excel.pane.getByLabel("pick a CSV").setInputFiles({ name: "week 5.xlsx", mimeType: "application/zip", buffer });
  await excel.told("Read 2 words from “week 5.xlsx”");
  expect(await excel.pane.getByLabel("Column 5").locator(":checked").innerText()).toBe("Hint");
  await excel.pane.getByLabel("Column 4").selectOption("Hint");
  await excel.told("so it will show as “Je vais à l’____.”");
  await press("Add the list");
  await excel.told(/Rounds is 3, but .* only 2/);

  await excel.set({ Rounds: 2 });
  await excel.start("Word Game", 2, 1);
  expect(await excel.prompt()).toContain("Il est ____.");
  await excel.box().fill("fatigu");
  await excel.button("é").click();
  await excel.page.keyboard.press("Enter");
  await excel.button("I don’t know").click();
  await excel.told("l'é _ _ _ _", excel.dialog);
  expect(await excel.guess("la école")).toContain("Check the article");
  await excel.play("l'école");
  expect(await excel.log()).toMatchObject([
    { Points: 3 },
    { Points: 2, Guesses: `"" → Passed; "la école" → Try again; "l'école" → Correct!` },
  ]);
});

test("the selected cells are offered, and wait for a choice where Hunch is unsure; typed text outlasts a change of side", async () => {
  await excel.onSheet("Sheet1", (sheet) => {
    const cells = [
      ["casa", "maison", "Haus", "huis", "house"],
      ["gato", "chat", "Katze", "kat", "cat"],
    ];
    sheet.activate().getRange("B3:F4").setValues(cells).activate();
  });
  await press("Teach", "Word lists");
  await excel.pane.getByLabel("paste your own").fill("half typed");
  await press("Play", "Teach", "Use the selected cells");
  await excel.told("There are 5 columns");
  expect(await excel.button("Add the list", excel.pane).isDisabled()).toBe(true);
  expect(await excel.pane.getByLabel("paste your own").inputValue()).toBe("half typed");
  for (const [column, role] of [
    [3, "Not used"],
    [4, "Not used"],
    [5, "Hint"],
  ]) {
    await excel.pane.getByLabel(`Column ${column}`).selectOption(role);
  }
  await press("Swap words and hints");
  await excel.told("Read 2 words");
  await press("Add the list");
  expect((await bank()).slice(20)).toEqual([
    ["house", "casa", "", "", "", "List 2", ""],
    ["cat", "gato", "", "", "", "List 2", ""],
  ]);
});

test("a pupil plays and gives a name, the saved workbook is graded, and then it is prepared for the next", async () => {
  await excel.switches({ apostropheShows: true });
  await excel.set({ Rounds: 1, Coach: "On", Guesses: 3, Low: "=Sheet1!A1+0" });
  await excel.start("Number Game", 7);
  await excel.play(2, 1, 7);
  expect((await excel.table("Hunch_NumberCoach"))[0]).toEqual(["3 to 20"]);
  expect(await excel.cell("NumberMessage")).toContain("Guess 3 (7) was your stroke of luck");
  await excel.reloadAddIn();
  const review = await excel.pane.getByRole("region", { name: "Review" }).innerText();
  expect(review).toMatch(/Guess 3 \(7\) was your stroke of luck[^]*10 was best[^]*Already ruled out[^]*Halving always/);
  await excel.pane.getByLabel("Your name").fill("=Ada");
  await excel.pane.getByLabel("Your name").press("Enter");
  await excel.told("Saved.");
  expect(await excel.pane.locator(":focus").innerText()).toBe("Start Game");
  await excel.start("Word Game", 1);
  await excel.play("joy", "happy");
  await excel.repair();
  expect(await excel.cell("PlayerName")).toBe("=Ada");
  expect(await excel.cell("Low")).toBe(0);

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  await excel.saveAsXlsx(path.join(folder, "ada.xlsx"));
  expect(await gradebookOf(folder)).toMatchObject([
    { Player: "=Ada", Games: 1, Wins: 1, "Word score": 2, Rating: "Novice", Flags: 0 },
  ]);
  fs.rmSync(folder, { recursive: true });

  await press("Teach", "More", "Prepare for students");
  await excel.told("Save a copy first");
  await press("Clear the games");
  await excel.told("ready to hand out");
  expect(await excel.log()).toEqual([]);
  expect(await excel.cell("PlayerName")).toBe("");
  expect(await usedWords()).toEqual([]);
});

test("a workbook of format 1 opens whole, and its open game goes on", async () => {
  await excel.open(require("../workbooks/format-1.json"));
  const before = await excel.log();
  await press("Resume");
  expect(await excel.pane.getByRole("alert").count()).toBe(0);
  expect(await excel.prompt()).toContain("Guess 3 of 5");
  await excel.play(7);
  expect(await excel.sheets()).toHaveLength(9);
  expect(await excel.log()).toMatchObject([
    ...before,
    { Player: "Sample player", Guesses: "10 → Too high; 4 → Too low; 7 → Correct!" },
  ]);
  expect(await excel.cell("Wins")).toBe(3);
  expect(await excel.cell("Losses")).toBe(1);
  expect(await excel.table("Standings")).toHaveLength(2);
});

test("two missed words are practised, and then the list is empty and the grade unchanged", async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  const grade = () => excel.saveAsXlsx(path.join(folder, "ada.xlsx")).then(() => gradebookOf(folder));
  await excel.set({ Rounds: 2 });
  await excel.start("Word Game", 1, 1);
  await excel.play("joy", "happy", "a", "b", "c");
  const before = await grade();
  await excel.nextDraws(1, 1);
  await excel.button("Practise my misses").click();
  await excel.told("0 of 2 words learnt", excel.dialog);
  await excel.play("joy", "happy", "aggressive", "happy");
  await excel.told("All learnt!", excel.dialog);
  await excel.button("Close").click();
  await excel.button("Start Game", excel.pane).waitFor();
  expect(await excel.button("Practise my misses", excel.pane).count()).toBe(0);
  expect(await grade()).toEqual(before);
  fs.rmSync(folder, { recursive: true });
});

test("three teams play by keyboard to the end of the clock, through a reload", async () => {
  const press = async (key, response) => {
    await excel.dialog.locator("[aria-keyshortcuts=ArrowUp][aria-disabled=false]").waitFor();
    await excel.box().press(key);
    await excel.dialog.getByRole("status").getByText(response).waitFor();
  };
  const putClockForward = (milliseconds) =>
    excel.page.frame("taskpane").evaluate((more) => {
      const { getTime } = Date.prototype;
      Date.prototype.getTime = function () {
        return getTime.call(this) + more;
      };
    }, milliseconds);
  await excel.set({ TeamNames: ["Red", "Blue", "=Green"], TeamMinutes: 5 });
  await excel.start("Teams", 1, 1, 1);
  expect(await excel.guess("hapy")).toContain("That is close");
  await press("ArrowUp", "3 points to Red!");
  expect(await excel.box().inputValue()).toBe("");
  await press("ArrowUp", "3 points to Blue!");
  await press("ArrowLeft", "3 points to Red!");
  await putClockForward(125_000);
  await excel.play("oops");
  await excel.reloadAddIn();
  await excel.button("Resume", excel.pane).click();
  expect(await excel.dialog.getByRole("timer").innerText()).toMatch(/^[12]:\d\d$/);

  await putClockForward(180_000);
  expect(await excel.guess("aggressive")).toContain("2 points to =Green!");
  for (const response of ["=Green: Wrong", "Red: Wrong"]) await press("ArrowDown", response);
  await press("ArrowUp", "Red wins with 3 points!");
  await excel.settled();
  expect(await excel.dialog.getByLabel("Podium").getByRole("listitem").allTextContents()).toEqual([
    "Red 1st 3 points",
    "=Green 2nd 2 points",
    "Blue 3rd 1 point",
  ]);
  expect(await excel.table("TeamOutput")).toEqual([
    [1, "Red", "Happy", "Red", 3],
    [2, "Blue", "Aggressive", "=Green", 2],
    [3, "=Green", "Brave", "Blue", 1],
  ]);
  expect((await excel.log()).map(({ Game, Player, Points }) => [Game, Player, Points].join(" "))).toEqual([
    "Teams Red 3",
    "Teams =Green 2",
    "Teams Blue 1",
  ]);
});

test("the teacher peeks and judges after a click elsewhere, and a new word waits until it is seen", async () => {
  const { keyboard } = excel.page;
  await excel.start("Teams", 1, 1);
  expect(await excel.button("Teach", excel.pane).count()).toBe(0);
  await excel.dialog.locator(".lead").click();
  await keyboard.down("ArrowRight");
  await excel.told("Happy", excel.dialog);
  await keyboard.up("ArrowRight");
  await excel.dialog.getByText("Happy").waitFor({ state: "detached" });

  await excel.dialog.locator("body").evaluate(() => {
    const pressUp = () => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
    // The second press comes as soon as the first has been answered.
    new MutationObserver((_, observer) => (observer.disconnect(), pressUp())).observe(
      document.querySelector("[role=status]"),
      { childList: true },
    );
    pressUp();
  });
  await excel.told("3 points to Red!", excel.dialog);
  await excel.settled();
  expect(await excel.table("TeamOutput")).toHaveLength(1);

  await excel.dialog.locator("body").evaluate(() => void (Date.now = () => Number.MAX_SAFE_INTEGER));
  await excel.told("Time is up!", excel.dialog);
});

test("the pane's tab follows the sheet, and the pane says whether the game is being played, paused or over", async () => {
  const tabIs = (name) => excel.pane.getByRole("tab", { name, selected: true }).waitFor();
  await excel.show("Word Game");
  await tabIs("Words");
  await excel.reloadAddIn();
  await tabIs("Words");

  await excel.start("Number Game", 7);
  await tabIs("Number");
  await excel.told("You are playing");
  expect(await excel.button("Start Game", excel.pane).count()).toBe(0);
  expect(await excel.box().getAttribute("autocorrect")).toBe("off");
  await excel.play(1);
  await excel.button("Quit").click();
  await excel.button("Keep playing").waitFor();
  expect(await excel.dialog.getByRole("button").allInnerTexts()).toEqual(["Keep playing", "Pause", "Quit the game"]);
  await excel.button("Pause").click();
  await excel.told("Your game is paused");

  await excel.button("Resume", excel.pane).click();
  await excel.play(2, 3, 4, 5);
  await excel.told("The game is over");
  await excel.told("Scoreboard", excel.dialog);
  expect(await excel.dialog.getByRole("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
});
