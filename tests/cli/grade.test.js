const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const ExcelJS = require("exceljs");
const { gradebookOf, hunch } = require("../support/hunch");

const workbook = (name) => path.join(__dirname, "../workbooks", name);
const GRADE = {
  Player: "Sample player",
  Games: 3,
  Wins: 2,
  "Word games": 1,
  "Word score": 5,
  "Word possible": 9,
  Rating: "Novice",
  "Multiplayer games": 1,
  "Practice games": 1,
  Flags: 0,
};

let folder;
const inFolder = (name) => path.join(folder, name);
beforeEach(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

async function handIn(name, edit) {
  const book = await new ExcelJS.Workbook().xlsx.readFile(workbook("format-1.xlsx"));
  edit(book, book.getWorksheet("Game Log"));
  await book.xlsx.writeFile(inFolder(name));
}

test.each(["format-1.xlsx", "format-1-libreoffice.xlsx"])("grades %s", async (name) => {
  fs.copyFileSync(workbook(name), inFolder(name));
  expect(await gradebookOf(folder)).toMatchObject([{ File: name, ...GRADE }]);
});

test("finds a log that has lost its name and its title, and has a column more", async () => {
  await handIn("moved.xlsx", (book, log) => {
    book.definedNames.model = [];
    log.name = "Mine";
    log.spliceColumns(2, 0, ["Notes"]);
  });
  expect(await gradebookOf(folder)).toMatchObject([GRADE]);
});

test("flags an edited row, gives each unreadable file its reason, and goes on", async () => {
  await handIn("a-edited.xlsx", (_, log) => (log.getCell("E3").value = "Won"));
  await handIn("b-no-log.xlsx", (book, log) => book.removeWorksheet(log.id));
  fs.writeFileSync(inFolder("c-text.xlsx"), "hello");
  fs.writeFileSync(inFolder("d-cut.xlsx"), fs.readFileSync(workbook("format-1.xlsx")).subarray(0, 3000));
  fs.writeFileSync(inFolder("~$lock.xlsx"), "");
  fs.copyFileSync(workbook("format-1.xlsx"), inFolder("e-good.xlsx"));
  expect((await gradebookOf(folder)).map(({ Notes }) => Notes || "")).toEqual([
    "No. 2: a replay does not give its result",
    "Not graded: it has no Game Log",
    "Not graded: it is not an .xlsx workbook",
    "Not graded: it is damaged, or is not an .xlsx workbook",
    "",
  ]);
});

test.each(["=1+1", "007", "TRUE", "1/2"])("keeps the name %s as text, in .xlsx and in .csv", async (name) => {
  await handIn("a.xlsx", (book) => (book.getWorksheet("Report").getCell("C5").value = name));
  expect((await gradebookOf(folder))[0].Player).toBe(name);
  const { stderr } = hunch(["grade", "a.xlsx", "missing.xlsx", "-o", "out.csv"], { cwd: folder });
  expect(fs.readFileSync(inFolder("out.csv"), "utf8")).toContain(`a.xlsx,"'${name}",3,2,`);
  expect(stderr).toContain("[2/2] missing.xlsx: Not graded: there is no such file");
});

test("never overwrites a played workbook", () => {
  fs.copyFileSync(workbook("format-1.xlsx"), inFolder("a.xlsx"));
  const { status, stderr } = hunch(["grade", workbook("format-1.xlsx"), "-o", "a.xlsx"], { cwd: folder });
  expect([status, stderr]).toEqual([1, expect.stringContaining("is a played workbook")]);
});
