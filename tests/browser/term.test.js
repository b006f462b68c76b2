// Three weeks with two classes, through the pane.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { zipSync } = require("fflate");
const { readLink } = require("../../src/classroom/link");
const { seriousIn } = require("../support/axe");
const { codeAt } = require("../support/results");
const { withPreview } = require("../support/suite");

const excel = withPreview({ permissions: ["clipboard-read", "clipboard-write"] });

let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const inFolder = (name) => path.join(folder, name);
const clipboard = () => excel.page.evaluate(() => navigator.clipboard.readText());

async function press(...names) {
  for (const name of names) {
    await excel.button(name, excel.pane).click();
    await excel.settled();
  }
}

async function pick(name, label) {
  await excel.pane.getByRole("combobox", { name, exact: true }).selectOption({ label });
  await excel.settled();
}

async function makeClass(name, pupils) {
  await press("New class");
  await excel.pane.getByLabel("Class name").fill(name);
  await excel.pane.getByLabel("Pupils", { exact: true }).fill(pupils);
  await press("Make the class");
}

async function addList(name, words) {
  await press("Word lists");
  await excel.pane.getByLabel("Paste your own words").fill(words);
  await excel.told("Read 3 words");
  await excel.pane.getByLabel("List name").fill(name);
  await excel.pane.getByLabel("List name").press("Enter");
  await excel.told("Added 3 words");
}

/** Sets the list in play for the chosen class, and gives the homework as its link has it. */
async function setHomework({ dueIn, ticks = [] }) {
  await press("Set homework");
  const due = new Date(Date.now() + dueIn * 86_400_000).toISOString().slice(0, 10);
  if (dueIn) await excel.pane.getByLabel("Due date").fill(due);
  for (const tick of ticks) await excel.pane.getByRole("checkbox", { name: tick }).check();
  await press("Set the homework", "Copy the link");
  await excel.told("Copied");
  return readLink(await clipboard()).value;
}

async function addCodes(...codes) {
  await press("Add hand-ins");
  await excel.pane.getByLabel("Result codes").fill(codes.join("\n"));
  await press("Add the codes");
  await excel.told(`Added ${codes.length} hand-in`);
  await excel.settled();
}

const typeIn = (sheet, address, value) =>
  excel.onSheet(sheet, (found, book, at, v) => found.getRange(at).setValue(v), address, value);

/** From the class's row down, without the ids and the spare rows. Averages are to two places. */
async function shownOn(sheet) {
  await excel.page.evaluate(() => window.preview.host.engine.getFormula().onCalculationResultApplied());
  return tidied(await excel.cellsOf(sheet));
}

function tidied(rows) {
  const rounded = (cell) => (typeof cell === "number" ? Math.round(cell * 100) / 100 : (cell ?? ""));
  const width = rows[6].findLastIndex(Boolean) + 1;
  return rows
    .filter(([name], row) => name && row >= 2 && row !== 4)
    .map((cells) => Array.from({ length: width }, (_, column) => rounded(cells[column])));
}

test("three weeks of two classes end with every cell of both sheets right", async () => {
  await press("Teach");
  await makeClass("7C", "Surname\tFirst name\tGender\nFox\tEve\tF\nGray\tFinn\tM");
  await makeClass("7B", "Class 7B\n1. Chloé Page (7B)\n2. Bo Weeks\n3. =1+1\n4. 007");

  // Week 1, for both classes: codes, a workbook in Teams' zip, a misspelt name and a fair answer.
  await addList("Hobbies", "le foot - football\nlire - to read\nle dessin - drawing");
  const hobbies = await setHomework({ dueIn: 3, ticks: ["7C"] });
  const teachers = await excel.save();
  await press("Make a workbook");
  await excel.pane.getByLabel("Your name").fill("me");
  await excel.nextDraws(1, 1, 1);
  await press("Start Game");
  await excel.play("le foot", "no", "lire", "le dessin");
  await excel.saveAsXlsx(inFolder("work.xlsx"));
  const work = { "Submitted files/Eve Fox/Hobbies/Version 1/work.xlsx": fs.readFileSync(inFolder("work.xlsx")) };
  fs.writeFileSync(inFolder("teams.zip"), zipSync({ ...work, "notes.pdf": Buffer.from("%PDF") }));
  await excel.open(teachers);
  await press("Teach");
  await addCodes(
    codeAt(hobbies, "page, chloe", [["le football", "no", "nope"], 3, 3]),
    codeAt(hobbies, "Bo Weaks", [["Le football"], ["bouquiner"], 1]),
    codeAt(hobbies, "=1+1", "333"),
  );
  await press("Add hand-ins");
  await excel.pane.getByLabel("Pick the workbooks").setInputFiles(inFolder("teams.zip"));
  await excel.told("Added 1 hand-in");
  await excel.told("it is not an .xlsx workbook");
  await press("Close", "Add hand-ins");
  expect(await seriousIn(excel.page.frame("taskpane"))).toEqual([]);
  await press("That’s them", "Accept le football for le foot", "Accept bouquiner for lire", "Undo bouquiner for lire");
  await press("Copy who is missing");
  expect(await clipboard()).toBe("007");
  await press("Show the marks");

  // Week 2: a late hand-in for week 1, a mark typed over, a column of the teacher's own, a sort and a new pupil.
  await addList("Food", "le pain - bread\nle lait - milk\nla pomme - apple");
  const food = await setHomework({ dueIn: 0, ticks: ["words missed before"] });
  expect(food.words.map(([word]) => word)).toEqual(["le pain", "le lait", "la pomme"]);
  await addCodes(
    codeAt(food, "Chloé Page", "330"),
    codeAt(food, "Bo Weaks", "111"),
    codeAt(hobbies, "007", "300", { daysLater: 5 }),
  );
  await typeIn("7B", "E9", 0.5);
  await typeIn("7B", "E10", "excused");
  await typeIn("7B", "F7", "Seat");
  await typeIn("7B", "F8", 14);
  await excel.onSheet("7B", (sheet) => {
    const pupils = sheet.getRange("A8:A11");
    const marks = sheet.getRange("D8:F11");
    for (const range of [pupils, marks]) {
      range.setValues(
        range
          .getCellDatas()
          .map((row) => row.map((cell) => ({ v: null, ...cell })))
          .reverse(),
      );
    }
  });
  await typeIn("7B", "A12", "Di Young");
  await typeIn("7B", "D12", 0.7);

  // Week 3, after a reload, with the words that were missed. Week 2 turns out to have been due long ago.
  await excel.open(await excel.save());
  await press("Teach");
  await addList("Family", "le père - father\nla mère - mother\nle fils - son");
  const family = await setHomework({ dueIn: 7 });
  expect(family.words.slice(3).map(([word]) => word)).toEqual(["la pomme", "le dessin", "lire", "le pain", "le lait"]);
  await addCodes(codeAt(family, "Di Young", "33333333"), codeAt(family, "Bo Weeks", "33330000"));
  await pick("Show a pupil’s term", "Bo Weeks");
  await pick("Class", "7C");
  await pick("Class", "7B");

  const expected = {
    "7B": [
      ["Class", 0.69, 2, 0.74, 0.58, "", 0.75],
      ["Due", "", "", hobbies.due, "", "", family.due],
      ["Pupil", "Average", "Missing", "Hobbies", "Food", "Seat", "Family"],
      ["007", 0.33, 1, 0.33, "", "", ""],
      ["=1+1", 1, 0, 1, "excused", "", ""],
      ["Bo Weeks", 0.55, 0, 0.66, 0.5, "", 0.5],
      ["Chloé Page", 0.83, 0, 1, 0.66, 14, ""],
      ["Di Young", 0.85, 1, 0.7, "", "", 1],
    ],
    "7C": [
      ["Class", 0.88, 0, 0.88],
      ["Due", "", "", hobbies.due],
      ["Pupil", "Average", "Missing", "Hobbies"],
      ["Eve Fox", 0.88, 0, 0.88],
      ["Finn Gray", "", 0, ""],
    ],
  };
  for (const [sheet, rows] of Object.entries(expected)) expect(await shownOn(sheet)).toEqual(rows);

  await press("Play the hardest words");
  await excel.told("Word 1 of 4", excel.dialog);
  expect(await excel.cell("TeamList")).toBe("Hardest of Family");
});
