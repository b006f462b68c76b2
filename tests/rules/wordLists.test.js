const fs = require("node:fs");
const path = require("node:path");
const fc = require("fast-check");
const Papa = require("papaparse");
const { cellsOf, flawOf } = require("../../src/wordLists/bank");
const { readWordFile, readWordList } = require("../../src/wordLists/read");
const expected = require("../cases/word-lists/expected.json");

const sample = (name) => readWordFile(fs.readFileSync(path.join(__dirname, "../cases/word-lists", name)));
const rowsOf = (list) =>
  list.value?.entries.map((entry) => cellsOf(entry).join("|").replace(/\|+$/, "")) ?? list.problem;

const BRAVE = "brave|facing danger, unafraid";
const CALM = "calm|not upset";

test.each(Object.entries(expected))("the sample %s", (name, entries) =>
  expect(sample(name).value.entries).toEqual(entries),
);

test("joined lines are pointed out", () =>
  expect(sample("quizlet.txt").value.notes).toEqual([expect.stringContaining("line 2")]));

test.each([
  ["cells pasted from Excel", 'brave\t"facing danger,\nunafraid"\t\t\r\ncalm\tnot upset\t\t\r\n', [BRAVE, CALM]],
  ["cells with a margin and numbers", "\t1\tbrave\tfacing danger, unafraid\n\t2\tcalm\tnot upset", [BRAVE, CALM]],
  ["the bank's own cells", "brave\tno fear\tbold\ttimid\tx\ncalm\tnot upset\t\t\t", ["brave|no fear|bold|timid", CALM]],
  ["a sep= line", "sep=|\nWord|Hint\nbrave|facing danger, unafraid", [BRAVE]],
  ["Quizlet with commas", "brave,facing danger, unafraid\ncalm,not upset", [BRAVE, CALM]],
  ["Quizlet on one line", "brave,facing danger, unafraid;calm,not upset;", [BRAVE, CALM]],
  ["Quizlet with a stray quotation mark", 'brave\t"bold" in a way\ncalm\tnot upset', ['brave|"bold" in a way', CALM]],
  ["typed lines of mixed marks", "Unit 4\n1. brave: facing danger, unafraid\n2. calm = not upset", [BRAVE, CALM]],
  [
    "hyphens in typed words",
    "well-off - rich - or nearly\n- x-ray — a scan",
    ["well-off|rich - or nearly", "x-ray|a scan"],
  ],
  ["dashes in CSV hints", "brave,no fear - at all\ncalm,not upset", ["brave|no fear - at all", CALM]],
  ["hints first", "facing danger, unafraid\tbrave\nnot at all upset\tcalm", [BRAVE, "calm|not at all upset"]],
  ["a header with other columns", "#;Notes;MEANING;Word (English)\n1;x;not upset;calm", [CALM]],
  ["a header that comes again", "Word,Hint\ncalm,not upset\nWord,Hint\nbrave,facing danger, unafraid", [CALM, BRAVE]],
  ["a title over a list with no header", "Unit 4, week 2\n\ncalm,not upset,still,angry", [`${CALM}|still|angry`]],
  [
    "a word that is also a title",
    "big\tof great size\tlarge\tsmall\nfront\tthe part that faces you\tface\tback",
    ["big|of great size|large|small", "front|the part that faces you|face|back"],
  ],
  [
    "typed lines under headings",
    "Unit 3: Animals\ndog - it barks\nUnit 4: Moods\ncalm - not upset",
    ["dog|it barks", CALM],
  ],
  ["a header of unknown titles", "English,Spanish\ndog,perro\ncat,gato", ["dog|perro", "cat|gato"]],
  ["old Mac line ends", "Word,Hint\rcalm,not upset\r", [CALM]],
  ["text that looks like something else", "Word,Hint\n=1+1,<b>\n007,TRUE", ["=1+1|<b>", "007|TRUE"]],
  ["Anki with named columns", "#separator:Semicolon\n#columns:Back;Front\nnot upset;calm", [CALM]],
])("reads %s", (_, text, rows) => expect(rowsOf(readWordList(text))).toEqual(rows));

test.each([
  [" \n", "empty"],
  ["brave\ncalm", "No line has both a word and a hint"],
  ["Word,Synonym\nbrave,bold", "line 1 has no Hint column"],
  ['Word,Hint\ncalm,ok\nbrave,"no fear\ntall,high', "quotation mark on line 3"],
  ["brave, facing danger, unafraid\ncalm, not upset", "commas may be part of a hint"],
  ["brave;bold;timid;not afraid of any danger", "second column does not look like hints"],
  ["a,b,c,d,e,f", "6 columns and no header"],
  ["brave;no fear\ncalm,not upset", "a semicolon after the word, and some have a comma"],
])("refuses %p", (text, message) => expect(readWordList(text).problem).toContain(message));

test("says which lines were left out, and why", () => {
  const { skipped } = readWordList('My list\nWord,Hint\ncalm,"not\nupset"\nlonely,\nCALM,again\na,b,c').value;
  expect(skipped).toEqual([
    { line: 1, reason: "“My list”: above the header" },
    { line: 5, reason: "“lonely”: no hint" },
    { line: 6, reason: "“CALM again”: the same word as line 3" },
    { line: 7, reason: expect.stringContaining("more cells than the header") },
  ]);
});

describe("files", () => {
  const text = "Word,Hint\r\nœuvre,an artist’s work – all €\r\n";
  const utf16 = Buffer.from(text, "utf16le");
  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-16 LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["UTF-16 with no mark", utf16],
    ["Windows-1252", Buffer.from("Word,Hint\r\n\x9cuvre,an artist\x92s work \x96 all \x80\r\n", "latin1")],
  ])("in %s", (_, bytes) => expect(rowsOf(readWordFile(bytes))).toEqual(["œuvre|an artist’s work – all €"]));

  test.each([
    ["an .xlsx", Buffer.from("PK\x03\x04rest", "latin1"), "open it and paste the cells"],
    ["a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", "latin1"), "not a text file"],
    [
      "two encodings",
      Buffer.concat([Buffer.from("naïve,a\n"), Buffer.from("caf\xe9,b", "latin1")]),
      "mixes text encodings",
    ],
  ])("that are %s", (_, bytes, message) => expect(readWordFile(bytes).problem).toContain(message));

  test("of 5 MB and 10,000 words, and no more", () => {
    const list = (words) => Array.from({ length: words }, (_, index) => `w${index},a hint\n`).join("");
    const file = (bytes) => Buffer.from(list(10_000).padEnd(bytes));
    expect(readWordFile(file(5 * 2 ** 20)).value.entries).toHaveLength(10_000);
    expect(readWordFile(file(5 * 2 ** 20 + 1)).problem).toContain("limit of 5 MB");
    expect(readWordList(list(10_001)).problem).toContain("limit is 10,000");
  });
});

test("any list with a header comes back as it was written", () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."ab é,;|\"'-:\t\n"), maxLength: 12 })
    .map((middle) => `x${middle}y`);
  const entries = fc.array(fc.tuple(text, text, text, text), { minLength: 1, maxLength: 6 });
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(
      entries,
      order,
      fc.constantFrom(",", ";", "\t", "|"),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      (given, columns, delimiter, newline, quotes) => {
        const rows = given.map(([word, ...clues], index) => [word + index, ...clues]);
        const table = [["Word", "HINT", "synonym", "Antonym"], ...rows].map((row) =>
          columns.map((column) => row[column]),
        );
        const list = readWordList(Papa.unparse(table, { delimiter, newline, quotes }));
        expect(list.value?.entries.map(cellsOf)).toEqual(
          rows.map((row) => row.map((cell) => cell.replace(/\s+/g, " "))),
        );
      },
    ),
    { numRuns: 1000 },
  );
});

test("any bytes give playable words or a message", () => {
  const pieces = fc.constantFrom(
    "Word",
    "Hint",
    "a",
    "b c d",
    ",",
    ";",
    "\t",
    "\n",
    '"',
    " - ",
    "sep=",
    "#separator:",
    "#html:true",
    "#tags column:",
    "1",
    "&#",
    "<",
    "é",
  );
  const listLike = fc.array(pieces, { maxLength: 40, size: "max" }).map((parts) => Buffer.from(parts.join("")));
  fc.assert(
    fc.property(fc.oneof(listLike, fc.uint8Array({ maxLength: 80 })), (bytes) => {
      const list = readWordFile(bytes);
      if (list.ok) expect(new Set(list.value.entries.map(flawOf))).toEqual(new Set([undefined]));
      else expect(list.problem).toMatch(/\w{2}/);
    }),
    { numRuns: 10_000 },
  );
});
