// A homework all the way: set as a link, done on a phone and in a workbook, and marked from a form and a file.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { writeXlsx } = require("hucre/xlsx");
const { seriousIn } = require("../support/axe");
const { gradebookOf } = require("../support/hunch");
const { withPreview } = require("../support/suite");

const excel = withPreview({ permissions: ["clipboard-read", "clipboard-write"] });

const WORDS = { drawing: "le dessin", swimming: "la natation", "to read": "lire" };

let folder, phone;
beforeEach(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  phone = await excel.browser.newPage({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  await phone.context().route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
});
afterEach(async () => {
  await phone.close();
  fs.rmSync(folder, { recursive: true });
});

const inFolder = (name) => path.join(folder, name);
const tap = (name) => phone.getByRole("button", { name, exact: true }).click();

async function press(...names) {
  for (const name of names) await excel.button(name, excel.pane).click();
}

async function copiedLink() {
  await press("Set the homework", "Copy the link");
  await excel.told("Copied");
  return excel.page.evaluate(() => navigator.clipboard.readText());
}

async function type(text) {
  await phone.locator("#guess:focus").waitFor();
  await phone.keyboard.type(text);
  await phone.keyboard.press("Enter");
}

async function answerWord() {
  await type(WORDS[await phone.locator(".clues dd").first().innerText()]);
}

/** Each pupil's name and mark, from the Marks sheet. */
async function marksOnSheet() {
  await excel.told(/Added \d hand-in/);
  const rows = await excel.cellsOf("Marks");
  const filled = rows.map((row) => row.filter((cell) => cell !== ""));
  return filled.filter(([name]) => /^Pupil ./.test(name)).map((row) => row.slice(0, 2));
}

test("one pupil hands in a code and another a workbook; both marks are right, and hunch grade agrees", async () => {
  await excel.fill(
    "Hunch_WordBank",
    Object.entries(WORDS).map(([hint, word]) => [word, hint, "", ""]),
  );
  await press("Teach", "Set homework");
  await excel.pane.getByLabel("Title").fill("Hobbies");
  await excel.pane.getByLabel("How many").fill("3");
  await excel.pane.getByLabel("Hand in at").fill("https://forms.example/?answer=HUNCH");
  const link = await copiedLink();
  const teachers = await excel.save();

  await phone.goto(link);
  await phone.getByLabel("Your name").fill("Pupil A");
  await tap("Learn the words first");
  await tap("Hide them and ask me");
  for (let learnt = 0; learnt < 3; learnt++) {
    await phone.getByText(`${learnt} of 3 words learnt`).waitFor();
    await answerWord();
  }
  await tap("Back to the homework");
  await tap("Start Game");
  await phone.getByText("Round 1 of 3").waitFor();
  await type("xxxxx");
  await answerWord();
  await phone.getByText("Round 2 of 3").waitFor();
  await phone.reload();
  await answerWord();
  await phone.getByText("Round 3 of 3").waitFor();
  await answerWord();
  await phone.getByText("8 of 9 points. This attempt counts.").waitFor();
  const address = await phone.getByRole("link", { name: "Hand in at forms.example" }).getAttribute("href");
  const rows = [
    ["ID", "Nom", "Votre résultat"],
    [1, "A.", new URL(address).searchParams.get("answer")],
  ];
  fs.writeFileSync(inFolder("responses.xlsx"), await writeXlsx({ sheets: [{ name: "Form1", rows }] }));

  await press("Make a workbook");
  await excel.pane.getByLabel("Your name").fill("Pupil B");
  await press("Learn the words first");
  await excel.told("la natation");
  await excel.nextDraws(1, 1, 1);
  await press("Hide them and ask me");
  await excel.play(...Object.values(WORDS));
  await excel.told("All learnt!", excel.dialog);
  await excel.nextDraws(1, 1, 1);
  await excel.button("Play again", excel.dialog).click();
  await excel.told("Round 1 of 3", excel.dialog);
  await excel.play("le dessin", "no", "nope", "never", "lire");
  await excel.told("6 of 9 points. This attempt counts.", excel.dialog);
  expect(await excel.dialog.getByLabel("Your result").inputValue()).toMatch(/^HUNCH\w+$/);
  expect(await seriousIn(excel.page.frames().find((frame) => frame.url().includes("dialog.html")))).toEqual([]);
  await excel.saveAsXlsx(inFolder("work.xlsx"));

  await excel.open(teachers);
  await press("Teach", "Add hand-ins");
  await excel.pane.getByLabel("Pick the workbooks").setInputFiles(["responses.xlsx", "work.xlsx"].map(inFolder));
  expect(await marksOnSheet()).toEqual([
    ["Pupil A", 0.88],
    ["Pupil B", 0.66],
  ]);
  expect((await gradebookOf(folder)).map((row) => [row.Player, row.Mark])).toEqual([
    ["Pupil A", 88],
    ["Pupil B", 66],
  ]);
});

test("a number homework is played from its link, and marked from its pasted code", async () => {
  await excel.set({ Low: 7, High: 7 });
  await press("Teach", "Set homework");
  await excel.pane.getByLabel("Title").fill("Halving");
  await excel.pane.getByRole("combobox", { name: "Game" }).selectOption({ label: "Number Game" });
  await excel.pane.getByLabel("How many").fill("2");
  await phone.goto(await copiedLink());
  await phone.getByLabel("Your name").fill("Pupil A");
  await tap("Start Game");
  await type("7");
  await tap("Next game");
  await type("7");
  const code = await phone.getByLabel("Your result").inputValue();

  await press("Add hand-ins");
  await excel.pane.getByLabel("Result codes").fill(`Here it is:\n> ${code.replace(/.{60}/g, "$&\n> ")}`);
  await press("Add the codes");
  expect(await marksOnSheet()).toEqual([["Pupil A", 1]]);
});
