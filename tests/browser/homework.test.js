// A teacher's week, through the pane and real files.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { zipSync } = require("fflate");
const { gradebookOf } = require("../support/hunch");
const { withPreview } = require("../support/suite");

const excel = withPreview();

let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const inFolder = (name) => path.join(folder, name);

async function press(...names) {
  for (const name of names) await excel.button(name, excel.pane).click();
}

async function setHomework(title, game, amount) {
  await press("Teach", "Set homework");
  await excel.pane.getByLabel("Title").fill(title);
  await excel.pane.getByRole("combobox", { name: "Game" }).selectOption({ label: game });
  await excel.pane.getByLabel("How many").fill(String(amount));
  await press("Set the homework", "Make a workbook");
  await excel.button("Make a workbook", excel.pane).waitFor({ state: "detached" });
  await excel.pane.getByRole("heading", { name: title }).waitFor();
}

async function begin(name, ...draws) {
  await excel.pane.getByLabel("Your name").fill(name);
  await excel.nextDraws(...draws);
  await press("Start Game");
  await excel.box().waitFor();
}

/** Gives the Marks sheet from its header down. `answers` are the buttons that the pane waits for. */
async function mark(file, ...answers) {
  await press("Add hand-ins");
  await excel.pane.getByLabel("Pick the workbooks").setInputFiles(inFolder(file));
  await press(...answers);
  await excel.told(/Added \d hand-in/);
  return excel.excel(async (context) => {
    const cells = context.workbook.worksheets.getItem("Marks").getRange("A3:L20").load("values");
    await context.sync();
    return cells.values.map((row) => row.filter((cell) => cell !== ""));
  });
}

test("five words are set, done by three pupils, and marked from a .zip; hunch grade agrees", async () => {
  const words = ["le cahier", "l’école", "la règle", "=1+1", "le livre"];
  await excel.fill(
    "Hunch_WordBank",
    words.map((word, index) => [word, `hint ${index}`, "", ""]),
  );
  await excel.onSheet("Sheet1", (sheet) =>
    sheet
      .getRange("A1:A5")
      .setValues([["Name"], ["Pupil A"], ["Pupil B"], ["=Pupil C"], ["Pupil D"]].map(([v]) => [{ v, t: 1 }])),
  );
  const teachers = await excel.save();
  await setHomework("Week 5", "Word Game", 5);
  expect(await excel.sheets()).toEqual(["Homework", "Hunch Homework (hidden)"]);
  expect(await excel.button("Teach", excel.pane).count()).toBe(0);
  expect((await excel.cellsOf("Homework")).flat()).toContain(`${excel.url}index.html`);
  await excel.saveAsXlsx(inFolder("hand-out.xlsx"));

  const handedIn = {};
  for (const [name, guesses] of [
    ["Pupil A", words],
    ["Pupil B", ["livre", "pen", "paper", ...words.slice(1)]],
    ["=Pupil C", ["Livre", "cahier", "ecole", "=2+2", "regle", "=1+1", "livre"]],
  ]) {
    await excel.openXlsx(inFolder("hand-out.xlsx"));
    await begin(name, 1, 1, 1, 1, 1);
    await excel.play(...guesses);
    await excel.told("This attempt counts", excel.dialog);
    await excel.saveAsXlsx(inFolder("saved.xlsx"));
    handedIn[`${name.at(-1)}/work.xlsx`] = fs.readFileSync(inFolder("saved.xlsx"));
  }
  for (const name of ["hand-out.xlsx", "saved.xlsx"]) fs.rmSync(inFolder(name));
  fs.writeFileSync(inFolder("class.zip"), zipSync({ ...handedIn, "A/again.xlsx": handedIn["A/work.xlsx"] }));

  await excel.open(teachers);
  await excel.onSheet("Sheet1", (sheet) => sheet.activate().getRange("A1:A5").activate());
  await press("Teach", "New class");
  await excel.pane.getByLabel("Class name").fill("7B");
  await press("Use the selected cells");
  await excel.told("4 pupils, from Pupil A to Pupil D");
  await press("Make the class");
  await excel.pane.getByRole("combobox", { name: "Class", exact: true }).waitFor();
  expect((await mark("class.zip", "Add it")).slice(0, 10)).toEqual([
    ["Pupil", "Mark", "Notes", "le cahier", "la règle", "l’école", "=1+1", "le livre"],
    ["Pupil A", 1, 3, 3, 3, 3, 3],
    ["Pupil B", 0.8, 0, 3, 3, 3, 3],
    ["=Pupil C", 0.86, 2, 2, 3, 3, 3],
    ["Pupil D", "Not handed in"],
    ["Class", 0.8867, 0.55, 0.88, 1, 1, 1],
    [],
    ["Word", "Class", "Commonest wrong answers"],
    ["le cahier", 0.55, expect.stringMatching(/^livre \(2\), paper \(1\), pen \(1\)$/i)],
    ["la règle", 0.88, "=2+2 (1)"],
  ]);
  await press("Play the hardest words");
  await excel.box().waitFor();
  expect(await excel.activeSheet()).toBe("Teams");
  const hardest = (await excel.table("Hunch_WordBank")).filter((row) => row[5].startsWith("Hardest of"));
  expect(hardest.map((row) => row.slice(0, 2))).toEqual([
    ["le cahier", "hint 0"],
    ["la règle", "hint 2"],
  ]);
  expect(
    (await gradebookOf(folder)).map(({ Player, Homework, Mark, Flags }) => [Player, Homework, Mark, Flags]),
  ).toEqual(
    [
      ["Pupil A", 100],
      ["Pupil B", 80],
      ["=Pupil C", 86],
      ["Pupil A", 100],
    ].map(([name, percent]) => [name, "Week 5", percent, 0]),
  );
});

test("a half-typed date is refused; a homework that is set has a link, and the next form remembers its choices", async () => {
  const box = (label) => excel.pane.getByLabel(label, { exact: true });
  await press("Teach", "Set homework");
  await box("Due date, if any").pressSequentially("12");
  await press("Set the homework");
  await excel.told("not a whole date");
  expect(await box("Link").count()).toBe(0);

  await box("Due date, if any").fill(new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10));
  await box("Hand in at").fill("https://forms.example/?a=HUNCH");
  await box("Pupils may learn the words first").uncheck();
  await excel.pane.getByRole("combobox", { name: "Attempt that counts" }).selectOption("best");
  await press("Set the homework");
  await excel.told("works only on this computer");
  const link = await box("Link").inputValue();
  expect(link.startsWith(`${excel.url}play.html?#`)).toBe(true);
  expect(await excel.pane.getByRole("link", { name: "Try it" }).getAttribute("href")).toBe(link);

  await excel.open(await excel.save());
  await press("Teach");
  expect(await box("Link").inputValue()).toBe(link);
  await press("Set homework");
  expect(await box("Hand in at").inputValue()).toBe("https://forms.example/?a=HUNCH");
  expect(await box("Pupils may learn the words first").isChecked()).toBe(false);
  expect(await excel.pane.getByRole("combobox", { name: "Attempt that counts" }).inputValue()).toBe("best");
  await press("More", "Delete the homework", "Delete");
  await excel.told("is deleted");
  expect(await box("Link").count()).toBe(0);
});

test.each([20, 100])("a homework of %i words is shared by two pupils, and marked in the pane", async (amount) => {
  const words = Array.from({ length: amount }, (_, index) => `word${index}`);
  await excel.fill(
    "Hunch_WordBank",
    words.map((word, index) => [word, `hint ${index}`, "", ""]),
  );
  const teachers = await excel.save();
  await setHomework("Long", "Word Game", amount);
  await begin("Pupil A", ...words.map(() => 1));
  for (const word of ["no", ...words]) await excel.guess(word);
  await excel.button("Close").click();
  await press("Not you?");
  await begin("Pupil B", ...words.map(() => 1));
  await excel.play(words[0]);
  await excel.saveAsXlsx(inFolder("a.xlsx"));

  await excel.open(teachers);
  await press("Teach");
  const [, first, second] = await mark("a.xlsx", "Add it");
  const asMark = (points) => Math.floor((100 * points) / (3 * amount)) / 100;
  expect(first.slice(0, 2)).toEqual(["Pupil A", asMark(3 * amount - 1)]);
  expect(second.slice(0, 2)).toEqual(["Pupil B", asMark(3)]);
});

test("a number homework is saved halfway, opened again and finished, and there is a way back to the teacher's workbook", async () => {
  await excel.set({ Guesses: 2 });
  await setHomework("Halving", "Number Game", 2);
  await begin("Pupil A", 7);
  await excel.play(3);
  await excel.saveAsXlsx(inFolder("a.xlsx"));
  await excel.openXlsx(inFolder("a.xlsx"));
  await press("Resume");
  await excel.play(7);
  await excel.nextDraws(9);
  await excel.button("Next game").click();
  await excel.play(1, 2);
  await excel.told("1 of 2 points. This attempt counts.", excel.dialog);
  await excel.saveAsXlsx(inFolder("a.xlsx"));

  const back = excel.page.getByRole("button", { name: "Back to the last workbook" });
  while (!(await excel.sheets()).includes("Homework Set")) await back.click();
  await press("Teach");
  expect((await mark("a.xlsx"))[1]).toEqual(["Pupil A", 0.5, 1, 0]);
});
