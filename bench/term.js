// Times a teacher's week in a new workbook, and in one that holds a year's work.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { many, ms, timeStart } = require("./playing");
require("../tests/support/typescript");
const { codeOf } = require("../src/classroom/code");
const { readHomework } = require("../src/classroom/homework");
const { keptRowsOf } = require("../src/classroom/kept");
const { newClass, withHomework } = require("../src/markbook/classes");
const { topicOf, writeRecord } = require("../src/markbook/records");

const PUPILS = many(30, (seat) => `Pupil ${seat}`);
const WORDS = 20;
/** Each of these weeks is timed once. */
const TIMED_WEEKS = 5;
const PAUSE = 1500;

function homeworkOf(classId, week) {
  const list = `Class ${classId}, week ${week}`;
  const words = many(WORDS, (index) => [`word ${classId} ${week} ${index}`, `the hint of word ${index}`, "", ""]);
  const content = { format: 3, title: `Week ${week}`, game: "Word", inputs: { Rounds: WORDS }, words, list };
  return readHomework(JSON.stringify({ ...content, games: 1, counts: "first", setOn: 46_000, due: 46_007 + week }));
}

/** Each pupil misses a quarter of the words. */
function resultOf({ id, words }, seat) {
  const parts = words.map(([word], drawn) => ({
    drawn,
    answers: (drawn + seat) % 4 ? [[word, "right"]] : [..."aeo"].map((end) => [word + end, "wrong"]),
  }));
  return {
    pupil: PUPILS[seat],
    attempts: [{ id: `${id}${seat}`, name: PUPILS[seat], time: 46_001, state: "finished", parts }],
  };
}

const press = (excel, name) => excel.button(name, excel.pane).click();

async function pick(excel, name, value) {
  await excel.pane.getByRole("combobox", { name, exact: true }).selectOption(value);
  await excel.settled();
}

/** The classes are made in the pane. Their past weeks are put in the hidden sheets, from which Hunch fills theirs. */
async function prepare(excel, classCount, pastWeeks) {
  await press(excel, "Teach");
  for (let id = 1; id <= classCount; id++) {
    await press(excel, "New class");
    await excel.pane.getByLabel("Class name").fill(`Class ${id}`);
    await excel.pane.getByLabel("Pupils", { exact: true }).fill(PUPILS.join("\n"));
    await press(excel, "Make the class");
    await excel.told(`“Class ${id}” has its sheet`);
  }
  // This makes the sheet that keeps the homeworks.
  for (const name of ["Set homework", "Set the homework"]) await press(excel, name);
  await excel.told("is set");

  const terms = many(classCount, (index) =>
    many(pastWeeks + (index === 0 ? TIMED_WEEKS : 0), (week) => homeworkOf(index + 1, week)),
  );
  const classes = terms.map((term, index) =>
    term.reduce(withHomework, newClass(index + 1, `Class ${index + 1}`, PUPILS)),
  );
  const handIns = terms
    .flatMap((term) => term.slice(0, pastWeeks))
    .flatMap((homework) =>
      many(PUPILS.length, (seat) => {
        const { pupil, attempts } = resultOf(homework, seat);
        return { kind: "hand-in", homeworkId: homework.id, name: pupil, origin: "", attempts, leftOut: 0, flags: [] };
      }),
    );
  const rowsOf = (record) =>
    writeRecord(record)
      .match(/.{1,4000}/g)
      .map((piece, part) => [topicOf(record), part + 1, piece]);
  await excel.fill("Hunch_Homeworks", keptRowsOf(terms.flat()), 5);
  const rows = [...classes, ...handIns].flatMap(rowsOf);
  for (let at = 0; at < rows.length; at += 1000) await excel.fill("Hunch_Records", rows.slice(at, at + 1000), 20 + at);
  const bank = terms.flat().flatMap(({ words, list }) => words.map((cells) => [...cells, "", list]));
  await excel.fill("Hunch_WordBank", bank, 30);
  await excel.reloadAddIn();
  await press(excel, "Teach");
  await excel.pane.getByRole("combobox", { name: "Class", exact: true }).waitFor();
  await pick(excel, "Class", "1");
  return terms[0].slice(pastWeeks);
}

/** From an action to the end of its last round trip. */
async function timed(excel, action) {
  await excel.page.waitForTimeout(PAUSE);
  await excel.settled();
  const begun = await excel.page.evaluate(() => performance.now());
  return (await excel.tripsOf(action)).at(-1).endedAt - begun;
}

async function sizeOf(excel) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  await excel.saveAsXlsx(path.join(folder, "year.xlsx"));
  const { size } = fs.statSync(path.join(folder, "year.xlsx"));
  fs.rmSync(folder, { recursive: true });
  return `${Math.round(size / 1000)} KB`;
}

exports.termRows = async (excel, boards) => {
  const rows = [];
  for (const [name, classCount, pastWeeks] of [
    ["One class, no marks", 1, 0],
    ["6 classes of 30, 38 homeworks each", 6, 38],
  ]) {
    await excel.open(boards);
    const [adding, accepting, opening, starting] = [[], [], [], []];
    for (const homework of await prepare(excel, classCount, pastWeeks)) {
      await pick(excel, "Homework", homework.id);
      await press(excel, "Add hand-ins");
      await excel.pane
        .getByLabel("Result codes")
        .fill(PUPILS.map((_, seat) => codeOf(homework.id, resultOf(homework, seat))).join("\n"));
      adding.push(await timed(excel, () => press(excel, "Add the codes").then(() => excel.told("Added 30"))));
      accepting.push(
        await timed(excel, () =>
          excel.pane
            .getByRole("button", { name: /^Accept/ })
            .first()
            .click(),
        ),
      );
    }
    for (let turn = 0; turn < TIMED_WEEKS; turn++) {
      opening.push(await timed(excel, () => excel.reloadAddIn()));
      await excel.page.waitForTimeout(PAUSE);
      starting.push((await timeStart(excel, { game: "Number Game", draws: [7] })).done);
      await excel.play(7);
      await excel.button("Close").click();
    }
    rows.push([name, ...[adding, accepting, opening, starting].map(ms), await sizeOf(excel)]);
  }
  return rows;
};
