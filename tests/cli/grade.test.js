const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { strToU8, zipSync } = require("fflate");
const { readXlsx } = require("hucre/xlsx");
const Papa = require("papaparse");
const { writeWorkbook } = require("../../src/xlsx/write");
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

/** Saves the values and names of the format-1 workbook, after an edit. */
async function handIn(name, edit) {
  const { sheets: read, namedRanges } = await readXlsx(fs.readFileSync(workbook("format-1.xlsx")));
  const book = { sheets: read.map(({ name: title, rows }) => ({ name: title, rows })), namedRanges };
  edit(book, (title) => book.sheets.find((sheet) => sheet.name === title));
  fs.writeFileSync(inFolder(name), await writeWorkbook(book));
}

test.each(["format-1.xlsx", "format-1-libreoffice.xlsx"])("grades %s", async (name) => {
  fs.copyFileSync(workbook(name), inFolder(name));
  expect(await gradebookOf(folder)).toMatchObject([{ File: name, ...GRADE }]);
});

test.each([
  ["format-2.xlsx", { ...GRADE, Games: 1, Wins: 1, "Practice games": 0, Notes: null }],
  ["format-2-hand-in.xlsx", { Player: "Pupil A", Homework: "Week 5", Mark: 55, Attempts: 1, Flags: 0 }],
  ["format-2-hand-in-libreoffice.xlsx", { Player: "Pupil A", Homework: "Week 5", Mark: 55, Attempts: 1, Flags: 0 }],
  ["format-3.xlsx", { Player: "Sample player", Games: 1, Wins: 1, "Word score": 2, "Multiplayer games": 1, Flags: 0 }],
  ["format-3-hand-in.xlsx", { Player: "me", Homework: "Hobbies", Mark: 88, Attempts: 1, Flags: 0 }],
])("grades %s", async (name, row) => {
  fs.copyFileSync(workbook(name), inFolder(name));
  expect(await gradebookOf(folder)).toMatchObject([row]);
});

test("finds a log that has lost its name and its title, and has a column more", async () => {
  await handIn("moved.xlsx", (book, sheet) => {
    book.namedRanges = [];
    for (const row of sheet("Game Log").rows) row.splice(1, 0, "Notes");
    sheet("Game Log").name = "Mine";
  });
  expect(await gradebookOf(folder)).toMatchObject([GRADE]);
});

test("flags an edited row, gives each unreadable file its reason, and goes on", async () => {
  await handIn("a-edited.xlsx", (_, sheet) => (sheet("Game Log").rows[2][4] = "Won"));
  await handIn("b-no-log.xlsx", (book, sheet) => book.sheets.splice(book.sheets.indexOf(sheet("Game Log")), 1));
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

test("grades the real log, not a stale copy; and a huge merge, name or chart costs nothing", async () => {
  await handIn("a.xlsx", (book, sheet) => {
    book.sheets.unshift({
      name: "Old log",
      rows: sheet("Game Log").rows.slice(0, 2),
      merges: [{ startRow: 9, startCol: 0, endRow: 1_048_575, endCol: 16_383 }],
    });
    book.namedRanges.unshift(
      { name: "GameLog", range: "'Old log'!$A$1:$M$1", scope: "Old log" },
      { name: "All", range: "Report!$A$1:$XFD$1048576" },
    );
  });
  expect(await gradebookOf(folder)).toMatchObject([GRADE]);
});

test("gives a row to every file of a folder or a .zip, but to no lock file or earlier gradebook", async () => {
  const played = fs.readFileSync(workbook("format-1.xlsx"));
  fs.writeFileSync(inFolder("a.xlsm"), played);
  fs.writeFileSync(inFolder("b.xls"), Buffer.from("d0cf11e0a1b11ae1", "hex"));
  fs.writeFileSync(
    inFolder("c.ods"),
    zipSync({ mimetype: [strToU8("application/vnd.oasis.opendocument.spreadsheet"), { level: 0 }] }),
  );
  fs.writeFileSync(
    inFolder("d.zip"),
    zipSync({ "Ada/work.xlsx": played, "__MACOSX/Ada/._work.xlsx": strToU8("x"), "Bo/photo.jpg": strToU8("x") }),
  );
  fs.writeFileSync(inFolder("e.zip"), "PK broken");
  hunch(["grade", ".", "-o", "earlier.csv"], { cwd: folder });
  await gradebookOf(folder);
  expect((await gradebookOf(folder)).map(({ File, Games, Notes }) => [File, Games ?? Notes])).toEqual([
    ["a.xlsm", 3],
    ["b.xls", expect.stringContaining("old .xls")],
    ["c.ods", expect.stringContaining("OpenDocument")],
    ["d.zip/Ada/work.xlsx", 3],
    ["d.zip/Bo/photo.jpg", expect.stringContaining("not an .xlsx")],
    ["e.zip", expect.stringContaining("damaged .zip")],
  ]);
});

test("keeps names as text, in .xlsx and in .csv", async () => {
  const names = ["=1+1", "007", "TRUE", "1/2", "#N/A", "1 PM", "3 March", "1e5", "_x0041_", "May", "Ada 2"];
  for (const [index, name] of names.entries()) {
    await handIn(`${index + 10}.xlsx`, (_, sheet) => (sheet("Report").rows[4][2] = name));
  }
  expect((await gradebookOf(folder)).map(({ Player }) => Player)).toEqual(names);
  const { stderr } = hunch(["grade", ".", "missing.xlsx", "-o", "out.csv"], { cwd: folder });
  const { data } = Papa.parse(fs.readFileSync(inFolder("out.csv"), "utf8"), { header: true });
  expect(data.slice(0, names.length).map(({ Player }) => Player)).toEqual(
    names.map((name, index) => (index < 8 ? `'${name}` : name)),
  );
  expect(stderr).toContain("missing.xlsx: Not graded: there is no such file");
});

test.each([
  [["b.xlsx", "-o", "a.xlsx"], "is a played workbook"],
  [["a.xlsx", "locked.xlsx", "-o", "./locked.xlsx"], "is one of the files to grade"],
])("grade %j overwrites nothing", (args, words) => {
  fs.copyFileSync(workbook("format-1.xlsx"), inFolder("a.xlsx"));
  fs.writeFileSync(inFolder("locked.xlsx"), Buffer.from("d0cf11e0a1b11ae1", "hex"));
  const { status, stderr } = hunch(["grade", ...args], { cwd: folder });
  expect(status).toBe(1);
  expect(stderr).toContain(words);
});

test("homework makes a hand-out, over no other file", async () => {
  const args = [
    "homework",
    path.join(__dirname, "../cases/word-lists/plain.csv"),
    "--title",
    "Week 5",
    "--url",
    "https://example.org/hunch/",
    "--out",
    "a.xlsx",
  ];
  expect(hunch(args, { cwd: folder }).stdout).toBe("Wrote a.xlsx, with 2 words.\n");
  expect(hunch(args, { cwd: folder }).status).toBe(1);
  expect(await gradebookOf(folder)).toMatchObject([
    { Homework: "Week 5", Mark: null, Attempts: 0, Notes: "No name; Not played" },
  ]);
  const [{ cells }] = (await readXlsx(fs.readFileSync(inFolder("a.xlsx")))).sheets;
  expect([...cells.values()].flatMap(({ hyperlink }) => hyperlink?.target ?? [])).toEqual([
    expect.stringContaining("https://example.org/hunch/play.html?#"),
    "https://example.org/hunch/",
  ]);
});
