// What "hunch grade" makes of archives and of huge files, and what it writes to a .csv.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { unzipSync, zipSync } = require("fflate");
const { readXlsx } = require("hucre/xlsx");
const Papa = require("papaparse");
const { measured } = require("../../bench/command");
const { writeGradebook } = require("../../cli/gradebook");
const { isClutter, openArchives } = require("../../src/classroom/archives");
const { readOutline, readSheets, TooLarge } = require("../../src/xlsx/read");
const { EXAMPLE, exampleWith, thousands, zipOf } = require("../support/zips");

let folder;
const inFolder = (name) => path.join(folder, name);
beforeEach(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

describe("a .zip", () => {
  const given = (bytes) => ({ name: "a.zip", size: bytes.length, read: async () => bytes });
  const textOrReason = (file) =>
    file.read().then(
      (bytes) => Buffer.from(bytes).toString(),
      (error) => error.message,
    );
  const contentsOf = async (file) => Promise.all((await openArchives(file)).map(textOrReason));
  const one = (entry) => zipOf([{ name: "work.xlsx", data: "Ada", ...entry }]);
  const nested = (depth) => (depth === 1 ? one() : one({ name: "inner.zip", data: nested(depth - 1) }));

  test("gives each of the files that have the same name", async () => {
    const zip = zipOf(["Ada", "Bo", "Cy"].map((data) => ({ name: "work.xlsx", data })));
    expect(await contentsOf(given(zip))).toEqual(["Ada", "Bo", "Cy"]);
  });

  test("from Teams gives each version that was submitted, and no working file", async () => {
    const zip = zipOf([
      { name: "7B/Submitted files/Ada/Week 5/Version 1/work.xlsx", data: "first" },
      { name: "7B/Submitted files/Ada/Week 5/Version 2/work.xlsx", data: "second" },
      { name: "7B/Working files/Ada/Week 5/work.xlsx", data: "draft" },
    ]);
    expect(await contentsOf(given(zip))).toEqual(["first", "second"]);
  });

  test.each([
    ["7B\\Working files\\Ada\\work.xlsx", true],
    ["Working files.xlsx", false],
    ["Working files/7B/Submitted files/Ada/work.xlsx", false],
    ["__MACOSX/Submitted files/Ada/._work.xlsx", true],
  ])("or a folder with %s has clutter: %s", (name, expected) => expect(isClutter(name)).toBe(expected));

  test("keeps the name and the bytes of a file that is stored unpacked", async () => {
    const [file] = await openArchives(given(zipSync({ "Zoë.xlsx": Buffer.from("Zoë") }, { level: 0 })));
    expect(file.name).toBe("a.zip/Zoë.xlsx");
    expect(await textOrReason(file)).toBe("Zoë");
  });

  test("is read in the zip64 form", async () => {
    // Made by "zip -fz".
    const zip = Buffer.from(
      "UEsDBC0AAAAAAH0nnV2IwT21//////////8BABQAYQEAEAADAAAAAAAAAAMAAAAAAAAAQWRhUEsBAh4DLQAAAAAAfSedXYjBPbUDAAAA/////wEADAAAAAAAAQAAAKSBAAAAAGEBAAgAAwAAAAAAAABQSwYGLAAAAAAAAAAeAy0AAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAOwAAAAAAAAA2AAAAAAAAAFBLBgcAAAAAcQAAAAAAAAABAAAAUEsFBgAAAAABAAEAOwAAAP////8AAA==",
      "base64",
    );
    expect(await contentsOf(given(zip))).toEqual(["Ada"]);
  });

  test.each([
    ["three deep", () => nested(3), "Ada"],
    ["four deep", () => nested(4), "it is a .zip inside 3 others"],
    ["of no bytes", () => Buffer.alloc(0), "it is empty"],
    ["of no files", () => zipOf([]), "it is an empty .zip"],
    ["of drafts", () => one({ name: "Working files/a.xlsx" }), "only drafts"],
    ["that is something else", () => Buffer.from("Rar!"), "it is not a .zip"],
    ["that is cut short", () => one().subarray(0, 60), "it is a damaged .zip"],
    ["with a password", () => one({ flags: 1 }), "with a password"],
    ["with a password, around another", () => one({ name: "inner.zip", flags: 1 }), "with a password"],
    ["packed by Deflate64", () => one({ method: 9 }), "packed in a way that Hunch cannot read"],
    ["that claims too little", () => one({ size: 2 }), "it is damaged inside the .zip"],
    ["that claims too much", () => one({ size: 4 }), "it is damaged inside the .zip"],
    ["of a huge file", () => one({ size: 5e7 }), "it unpacks to over 40 MB"],
    ["of a huge .zip", () => one({ name: "inner.zip", size: 5e7 }), "come to over 40 MB"],
    ["of too many files", () => zipOf(Array(20_001).fill({ name: "a", data: "" })), "it holds over 20,000 files"],
  ])("%s gives its file, or the true reason", async (_, make, expected) => {
    expect(await contentsOf(given(make()))).toEqual([expect.stringContaining(expected)]);
  });

  test("that cannot be read is not called damaged", async () => {
    const locked = { name: "a.zip", size: 1, read: () => Promise.reject(new Error("permission was denied")) };
    expect(await contentsOf(locked)).toEqual(["permission was denied"]);
  });

  test("opens its inner zips until they fill the room that they share", async () => {
    const inner = { name: "inner.zip", data: Buffer.concat([one(), Buffer.alloc(25e6), one().subarray(-22)]) };
    expect(await contentsOf(given(zipOf([inner, inner])))).toEqual(["Ada", expect.stringContaining("over 40 MB")]);
  });
});

describe("a workbook's values", () => {
  const rowsOf = async (bytes) => readSheets(bytes, (await readOutline(bytes)).sheets, 101_000);
  const filled = (rows) =>
    rows.flatMap((cells, row) =>
      cells.flatMap((value, column) => ((value ?? "") === "" ? [] : [[row, column, value]])),
    );

  test.each(["format-1-libreoffice.xlsx", "format-2-hand-in.xlsx"])(
    "in %s are those that hucre reads",
    async (name) => {
      const bytes = fs.readFileSync(path.join(__dirname, "../workbooks", name));
      // With no styles, hucre too gives a date as its number.
      const parts = unzipSync(bytes, { filter: (part) => part.name !== "xl/styles.xml" });
      const { sheets } = await readXlsx(zipSync(parts));
      expect((await rowsOf(bytes)).map(({ rows }) => filled(rows))).toEqual(sheets.map(({ rows }) => filled(rows)));
    },
  );

  test.each([
    ['<c t="b"><v>1</v></c>', true],
    ["<x:c t='str'><x:f>A1&gt;2</x:f><x:v>1 &amp; 2</x:v></x:c>", "1 & 2"],
    ['<c t="inlineStr"><is><r><t>ca</t></r><r><t/> </r><r><t>t</t></r><rPh><t>kat</t></rPh></is></c>', "cat"],
    ['<c t="inlineStr"><is><t>a_x000A_b_x005F_x0041_</t></is></c>', "a\nb_x0041_"],
    ['<c t="e"><v>#N/A</v></c>', "#N/A"],
  ])("%s is %j", async (cell, value) => {
    const sheets = await rowsOf(exampleWith("log", "</sheetData>", [`<row r="500">${cell}</row>`]));
    expect(sheets.find(({ name }) => name === "Game Log").rows[499][0]).toBe(value);
  });

  const FULL_ROW = `<row>${"<c><v>1</v></c>".repeat(40)}</row>`;
  const rowsOfTexts = (first) =>
    Array.from({ length: 10_000 }, (_, at) => `${at % 40 === 0 ? "<row/>" : ""}<c t="s"><v>${first + at}</v></c>`).join(
      "",
    );
  const longText = `<row><c t="str"><v>${"x".repeat(30_000)}</v></c></row>`;
  test.each([
    ["cells in use", () => exampleWith("report", "</sheetData>", thousands(40, FULL_ROW))],
    ["too much text", () => exampleWith("report", "</sheetData>", thousands(1, longText))],
    [
      "too many texts",
      () =>
        exampleWith(
          "report",
          "</sheetData>",
          Array.from({ length: 41 }, (_, block) => rowsOfTexts(block * 10_000)),
        ),
    ],
    ["too long for any cell", () => exampleWith("texts", "</t>", thousands(2000, "x"))],
    ["list of sheets and names", () => exampleWith("workbook", "</definedNames>", thousands(500, "<definedName/>"))],
  ])("are refused for: %s", async (reason, make) => {
    const error = await rowsOf(make()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TooLarge);
    expect(error.message).toContain(reason);
  });

  test("have less room in a file that is large itself", async () => {
    const parts = unzipSync(exampleWith("report", "</sheetData>", thousands(5, FULL_ROW)));
    const bytes = zipSync({ ...parts, "xl/media/photo.jpg": new Uint8Array(101e6) }, { level: 0 });
    await expect(rowsOf(bytes)).rejects.toThrow("too many cells in use");
  });
});

test("huge workbooks are graded or refused alone, in under 300 MB", () => {
  const emptyRow = `<row>${'<c s="1"/>'.repeat(13)}</row>`;
  const files = {
    "a-plain.xlsx": EXAMPLE,
    "b-formatted.xlsx": exampleWith("log", "</sheetData>", thousands(1048, emptyRow)),
    "c-many-texts.xlsx": exampleWith("texts", "</sst>", thousands(9000, "<si><t>a text of another sheet</t></si>")),
    "d-many-names.xlsx": exampleWith("workbook", "</definedNames>", thousands(9000, "<definedName/>")),
    "e-lying.xlsx": exampleWith("workbook", "</definedNames>", thousands(9000, "<definedName/>"), 5000),
  };
  for (const [name, bytes] of Object.entries(files)) fs.writeFileSync(inFolder(name), bytes);
  const { memory } = measured(["grade", ".", "-o", "out.csv"], folder);
  const [plain, formatted, manyTexts, manyNames, lying] = Papa.parse(fs.readFileSync(inFolder("out.csv"), "utf8"), {
    header: true,
  }).data;
  expect(parseInt(memory)).toBeLessThan(300);
  expect(formatted.Games).toBe(plain.Games);
  expect(manyTexts.Games).toBe(plain.Games);
  expect(manyNames.Notes).toBe("Not graded: its list of sheets and names unpacks to over 4 MB");
  expect(lying.Notes).toContain("it is damaged");
});

describe("a .csv gradebook", () => {
  async function csvOf(texts) {
    await writeGradebook(inFolder("out.csv"), {
      headers: ["File", "Player", "Games"],
      widths: [],
      rows: texts.map((text) => [text, text, text]),
    });
    return fs.readFileSync(inFolder("out.csv"), "utf8");
  }

  test.each([",", ";", "\t"])("has no formula when it is split at %j", async (delimiter) => {
    const starts = ["", " ", "x;", "x\t", "x,", "x\n", "x\r", "x; ", 'x;"', "x;;"];
    const csv = await csvOf(starts.flatMap((start) => [..."=+-@"].map((sign) => `${start}${sign}1+A1;`)));
    // Only a reader that splits at commas finds the quotes where they count.
    const cells = delimiter === "," ? Papa.parse(csv, { delimiter }).data.flat() : csv.split(/[;\t\r\n]/);
    expect(cells.filter((cell) => /^[ "]*[=+\-@]/.test(cell))).toEqual([]);
  });

  test("leaves ordinary names and notes as they are", async () => {
    const texts = ["Anne-Marie O'Neil", "Lovelace, Ada", 'Bo "B" Li', "ada@example.org", "No name; Not played"];
    const [, ...rows] = Papa.parse(await csvOf(texts), { delimiter: ",", skipEmptyLines: true }).data;
    expect(rows.map(([text]) => text)).toEqual(texts);
  });
});
