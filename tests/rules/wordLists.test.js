const fs = require("node:fs");
const path = require("node:path");
const { createSinglebyteEncoder } = require("@exodus/bytes/single-byte.js");
const { writeXlsx } = require("hucre/xlsx");
const fc = require("fast-check");
const Papa = require("papaparse");
const { HOMEWORK, toCells } = require("../../src/core/codedCells");
const { cellsOf, flawOf } = require("../../src/wordLists/bank");
const { readList } = require("../../src/wordLists/read");
const { remarksOn } = require("../../src/wordLists/remarks");
const cases = require("../cases/lists.json");
const expected = require("../cases/word-lists/expected.json");

/** Gives the reading if its words can be taken, and otherwise what the teacher is told. */
async function read(source, choices) {
  const { value, problem } = await readList(source, choices);
  const hindrance = problem ?? value.doubt ?? value.problem;
  return hindrance ? { problem: hindrance } : { ok: true, value };
}
const readWordList = (text, choices) => read({ text }, choices);
const readWordFile = (bytes, choices) => read({ bytes }, choices);

const sample = (name) => readWordFile(fs.readFileSync(path.join(__dirname, "../cases/word-lists", name)));
const rowsOf = (list) =>
  list.value?.entries.map((entry) => cellsOf(entry).join("|").replace(/\|+$/, "")) ?? list.problem;

const BRAVE = "brave|facing danger, unafraid";
const CALM = "calm|not upset";

test.each(Object.entries(expected))("the sample %s", async (name, entries) =>
  expect((await sample(name)).value.entries).toEqual(entries),
);

test.each(cases)("the case $text", async ({ text, savedAs, words, asks }) => {
  const bytes = savedAs ? createSinglebyteEncoder(savedAs)(text) : Buffer.from(text);
  const { value } = await readList({ bytes });
  expect(value.doubt ? "asks" : value.entries.map((entry) => cellsOf(entry).filter(Boolean))).toEqual(
    asks ? "asks" : words,
  );
});

test("each choice overrules its guess", async () => {
  expect(
    rowsOf(await readWordList("id,a,b,c,d\n7,casa,maison,Haus,huis", { hasHeader: true, columns: [3, 1, -1, -1] })),
  ).toEqual(["Haus|casa"]);
  expect(rowsOf(await readWordList("front,back\nup,down", { hasHeader: false }))).toEqual(["front|back", "up|down"]);
  expect(rowsOf(await readWordList("a, b<>c, d", { separator: "<>" }))).toEqual(["a, b|c, d"]);
  const polish = createSinglebyteEncoder("windows-1250")("żółw;turtle");
  expect(rowsOf(await readWordFile(polish, { encoding: "windows-1250" }))).toEqual(["żółw|turtle"]);
});

test("an .xlsx is read as it is shown, from the first sheet with a list or from the one that is chosen", async () => {
  const cells = new Map([["2,0", { value: 0.5, style: { numFmt: "0%" } }]]);
  const bytes = await writeXlsx({
    sheets: [
      { name: "Read me", rows: [["Our words"]] },
      { name: "Week 1", rows: [["Unit 1"], ["Word", "Hint"], [0.5, "half"], [true, 7]], cells },
      { name: "Week 2", rows: [["calm - not upset"]] },
    ],
  });
  expect(rowsOf(await readWordFile(bytes))).toEqual(["50%|half", "TRUE|7"]);
  expect(rowsOf(await readWordFile(bytes, { sheet: "week 2" }))).toEqual([CALM]);
  expect(rowsOf(await readWordFile(bytes, { sheet: "Week 3" }))).toContain("There is no sheet “Week 3”");
});

test("a masked clue and a shared hint are pointed out", async () => {
  const { value } = await readWordList("rain;when it rains\nsofa;a seat\ncouch;a seat");
  expect(remarksOn(value.entries)).toEqual([
    "A clue holds its word, “rain”, so it will show as “when it ____s”.",
    "“sofa” and “couch” have the same hint, so the wrong one gets a second try.",
  ]);
});

test("only the first 100 lines that were left out are listed", async () => {
  const { value } = await readWordList("a,b\n".repeat(500));
  expect(value.skipped).toHaveLength(100);
  expect(value.skippedCount).toBe(499);
});

test("joined lines are pointed out", async () =>
  expect((await sample("quizlet.txt")).value.notes).toEqual([expect.stringContaining("line 2")]));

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
  ["a list that starts as a bitmap does", "BMW,a car\ncalm,not upset", ["BMW|a car", CALM]],
  ["a part of speech in brackets", "abate (v.) to lessen\narid (adj.) very dry", ["abate|to lessen", "arid|very dry"]],
  [
    "a part of speech before a dash",
    "abate (v.) - to lessen\narid (adj.) - dry",
    ["abate (v.)|to lessen", "arid (adj.)|dry"],
  ],
  ["a column of parts of speech", "abate,verb,to lessen\narid,adj.,very dry", ["abate|to lessen", "arid|very dry"]],
  ["arrows and padding", "le chat   ->  cat\nle chien  ->  dog", ["le chat|cat", "le chien|dog"]],
  ["columns lined up by spaces", "le chat    cat\nle chien   dog", ["le chat|cat", "le chien|dog"]],
  [
    "words with commas before a dash",
    "sofa, couch - a seat\ncalm - not upset\ndog - it barks",
    ["sofa, couch|a seat", CALM, "dog|it barks"],
  ],
  ["a space before a quoted cell", 'Word, Hint\nbrave, "facing danger, unafraid"', [BRAVE]],
  ["languages in their own names", "Deutsch;Français\nder Hund;le chien", ["der Hund|le chien"]],
  ["a title of two cells over a header", "Class 7B,Spring\nWord,Meaning\ncalm,not upset", [CALM]],
  [
    "ordinals that are no line numbers",
    "3. Mai;third of May\nHund;dog\nKatze;cat",
    ["3. Mai|third of May", "Hund|dog", "Katze|cat"],
  ],
  ["numbers as hints", "uno,1\ndos,2", ["uno|1", "dos|2"]],
  ["a hint with blanks", "calm - stay ____ now\ndog - a __ barks", ["calm|stay ____ now", "dog|a __ barks"]],
  ["titles that name a language", "Vocabulary word\tMeaning in English\ncalm\tnot upset", [CALM]],
  ["titles that are in a language", "En français;In English\nle chat;cat", ["le chat|cat"]],
  ["a list of languages", "English\tanglais\nFrench\tfrançais", ["English|anglais", "French|français"]],
  ["a worksheet", "Name: ______ Date: ______\ncalm: not upset\ndog: it barks", [CALM, "dog|it barks"]],
  ["a worksheet's table", "Name ____\tClass ____\nFrench\tEnglish\nle chat\tcat", ["le chat|cat"]],
  // These cases are model-labelled.
  ["a header of subjects", "Country,Capital\nPeru,Lima\nChad,N'Djamena", ["Peru|Lima", "Chad|N'Djamena"]],
  ["a header over another script", "Ours;Theirs\ndog;пёс\ncat;кот\nhome;дом", ["dog|пёс", "cat|кот", "home|дом"]],
  ["a header of languages' codes", "de;en\nHund;dog", ["Hund|dog"]],
  ["titles without their accents", "Lecon;Francais;Definicion\nA;chat;gato", ["chat|gato"]],
  ["a title of two cells over languages", "Year 8,Mrs Ode\nFrench,English\nchat,cat", ["chat|cat"]],
  ["a title that looks like a header", "Spanish,Vocabulary\nWord,Meaning\ncalm,not upset", [CALM]],
  ["front and back in the first row of data", "front,ahead,fore,back", ["front|ahead|fore|back"]],
  ["a title and its translation", "word,mot\ndog,chien", ["word|mot", "dog|chien"]],
  [
    "a column of topics",
    "pets,dog,Hund\npets,cat,Katze\nfood,egg,Ei\nfood,ice,Eis",
    ["dog|Hund", "cat|Katze", "egg|Ei", "ice|Eis"],
  ],
  ["a column of ids", "w01,dog,Hund\nw02,cat,Katze", ["dog|Hund", "cat|Katze"]],
  [
    "a column of what is accepted",
    "Word,Hint,Used,List,Accepts\nsofa,a seat,x,Home,couch; settee",
    ["sofa|a seat|||couch; settee"],
  ],
  ["a line with another sign", "Note: for Friday\ncalm - not upset\ndog - it barks", [CALM, "dog|it barks"]],
  [
    "hyphens before the dash",
    "das Fenster, - - window\nEin- und Ausgang - way in and out",
    ["das Fenster, -|window", "Ein- und Ausgang|way in and out"],
  ],
  ["several parts of speech", "calm adj./v. not upset\ndog [n] it barks", [CALM, "dog|it barks"]],
  ["bare line numbers", "1 calm - not upset\n2 dog - it barks", [CALM, "dog|it barks"]],
  ["numbers that belong to the words", "1 Uhr;one\n2 Uhr;two", ["1 Uhr|one", "2 Uhr|two"]],
  ["a section's title between tabbed lines", "calm\tnot upset\nFarm animals\ndog\tit barks", [CALM, "dog|it barks"]],
  ["entities before a dash", "caf&eacute; - a bar\nth&eacute; - tea", ["café|a bar", "thé|tea"]],
  ["tags around lines", '<ul>\n<li><b style="color: red">calm</b> - not upset</li>\n</ul>', [CALM]],
  [
    "Markdown's tasks and links",
    "- [ ] _calm_: not upset\n- [x] [dog](https://example.com): it barks",
    [CALM, "dog|it barks"],
  ],
  ["a stray tab in a CSV", "calm,not\tupset\ndog,it barks\ncat,it mews", [CALM, "dog|it barks", "cat|it mews"]],
  [
    "a comma in the title of dashed lines",
    "Nouns, week 3\nBaum, -e - tree\nUhr, -en - clock\nEi, -er - egg",
    ["Baum, -e|tree", "Uhr, -en|clock", "Ei, -er|egg"],
  ],
  ["old Mac line ends", "Word,Hint\rcalm,not upset\r", [CALM]],
  ["text that looks like something else", "Word,Hint\n=1+1,<b>\n007,TRUE", ["=1+1|<b>", "007|TRUE"]],
  ["Anki with named columns", "#separator:Semicolon\n#columns:Back;Front\nnot upset;calm", [CALM]],
])("reads %s", async (_, text, rows) => expect(rowsOf(await readWordList(text))).toEqual(rows));

test.each([
  [" \n", "empty"],
  ["brave\ncalm", "No separator splits most of the lines"],
  ["Word,Synonym\nbrave,bold", "which column has the words, and which the hints"],
  ['Word,Hint\ncalm,ok\nbrave,"no fear\ntall,high', "quotation mark on line 3"],
  ["brave, facing danger, unafraid\ncalm, not upset", "commas may be part of a hint"],
  ["brave;bold;timid;not afraid of any danger", "second column does not look like hints"],
  ['[{"word": "calm", "hint": "not upset"}]', "This is JSON"],
  ["1: calm - not upset\n2: dog - it barks", "numbers seem to have been taken"],
  ["It was a dark night, and it rained.\nNobody came to the door, so she slept.", "seem to be sentences"],
  ["a,b,c,d,e,f", "6 columns, and no header"],
  ["brave;no fear\ncalm,not upset", "a semicolon after the word, and some a comma"],
])("refuses %p", async (text, message) => expect((await readWordList(text)).problem).toContain(message));

test("says which lines were left out, and why", async () => {
  const { skipped } = (await readWordList('My list\nWord,Hint\ncalm,"not\nupset"\nlonely,\nCALM,again\na,b,c')).value;
  expect(skipped).toEqual([
    { line: 1, reason: "“My list”: above the header" },
    { line: 5, reason: "“lonely”: no hint" },
    { line: 6, reason: "“CALM again”: the same word as line 3" },
    { line: 7, reason: expect.stringContaining("more cells than the header") },
  ]);
});

test("a first row that may be a header is pointed out", async () => {
  const { notes } = (await readWordList("Tool,Use\nsaw,cutting\nawl,piercing")).value;
  expect(notes).toEqual([expect.stringContaining("may be a header")]);
});

test("each word has the number of its line", async () => {
  const { lines } = (await readWordList("Word,Hint\ncalm,not upset\n\nlonely,\ndog,it barks")).value;
  expect(lines).toEqual([2, 5]);
});

test.each([
  ["# Moods\ncalm - not upset", "Moods"],
  ["Unit 4\tAutumn\nWord\tHint\ncalm\tnot upset", "Unit 4 Autumn"],
  ["#deck:Moods\ncalm\tnot upset", "Moods"],
  ["Name: ______\ncalm: not upset\ndog: it barks", undefined],
  ["calm - not upset", undefined],
])("the title of %p is %p", async (text, title) => expect((await readWordList(text)).value.title).toBe(title));

test.each([
  ["Moods", "Moods"],
  ["Sheet1", undefined],
])("the title of a sheet named %p is %p", async (name, title) => {
  const bytes = await writeXlsx({ sheets: [{ name, rows: [["calm", "not upset"]] }] });
  expect((await readWordFile(bytes)).value.title).toBe(title);
});

describe("a hand-out", () => {
  const readHandOut = async (text) =>
    readWordFile(
      await writeXlsx({
        sheets: [
          { name: "Homework", rows: [["What to do"], ["1. Open this workbook, and play."]] },
          { name: "Hunch Homework", hidden: true, rows: toCells(text) },
        ],
        namedRanges: [{ name: HOMEWORK, range: "'Hunch Homework'!$A$1:$B$100" }],
      }),
    );

  test("is read as its words", async () => {
    const words = [
      ["café", "a bar", "", ""],
      ["sofa", "a seat", "", "", "couch"],
    ];
    const list = await readHandOut(JSON.stringify({ title: "Week 2", words }));
    expect(rowsOf(list)).toEqual(["café|a bar", "sofa|a seat|||couch"]);
    expect(list.value.title).toBe("Week 2");
  });

  test.each([
    ['{"title":"Numbers","words":[]}', "has no words"],
    ['{"title":', "is damaged"],
  ])("that holds %s is refused", async (text, message) => expect((await readHandOut(text)).problem).toContain(message));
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
  ])("in %s", async (_, bytes) =>
    expect(rowsOf(await readWordFile(bytes))).toEqual(["œuvre|an artist’s work – all €"]),
  );

  test.each([
    ["a damaged .xlsx", Buffer.from("PK\x03\x04rest", "latin1"), "it is damaged"],
    ["a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", "latin1"), "no word list"],
    ...[
      ["macintosh", "le café,coffee\nl'école,school"],
      ["macintosh", "der Löffel,spoon\ndie Tür,door"],
      ["macintosh", "el niño,boy\nel árbol,tree"],
      ["windows-1250", "řeka;river\nčlověk;person\nměsto;town"],
      ["windows-1250", "książka,book\nszkoła,school"],
    ].map(([name, list]) => [`garbled, being ${name}`, createSinglebyteEncoder(name)(list), name]),
  ])("that are %s", async (_, bytes, message) => expect((await readWordFile(bytes)).problem).toContain(message));

  test.each([
    ["windows-1253", "θάλασσα;sea\nσπίτι;house", "θάλασσα|sea"],
    ["windows-1252", "città;town\nperò;but", "città|town"],
  ])("in %s are read, and the guess is named", async (encoding, list, firstRow) => {
    const result = await readWordFile(createSinglebyteEncoder(encoding)(list));
    expect(rowsOf(result)).toContain(firstRow);
    expect(result.value.notes).toEqual([expect.stringContaining(encoding)]);
  });

  test("of 5 MB and 10,000 words, and no more", async () => {
    const list = (words) => Array.from({ length: words }, (_, index) => `w${index},a hint\n`).join("");
    const file = (bytes) => Buffer.from(list(10_000).padEnd(bytes));
    expect((await readWordFile(file(5 * 2 ** 20))).value.entries).toHaveLength(10_000);
    expect((await readWordFile(file(5 * 2 ** 20 + 1))).problem).toContain("limit of 5 MB");
    expect((await readWordList(list(10_001))).problem).toContain("limit is 10,000");
  });
});

test("any list with a header comes back as it was written", async () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."ab é,;|\"'-:\t\n"), maxLength: 12 })
    .map((middle) => `x${middle}y`);
  const entries = fc.array(fc.tuple(text, text, text, text), { minLength: 1, maxLength: 6 });
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      entries,
      order,
      fc.constantFrom(",", ";", "\t", "|"),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      async (given, columns, delimiter, newline, quotes) => {
        const rows = given.map(([word, ...clues], index) => [word + index, ...clues]);
        const table = [["Word", "HINT", "synonym", "Antonym"], ...rows].map((row) =>
          columns.map((column) => row[column]),
        );
        const list = await readWordList(Papa.unparse(table, { delimiter, newline, quotes }));
        expect(list.value?.entries.map(cellsOf)).toEqual(
          rows.map((row) => row.map((cell) => cell.replace(/\s+/g, " "))),
        );
      },
    ),
    { numRuns: 1000 },
  );
});

test("any bytes give playable words or a message", async () => {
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
  await fc.assert(
    fc.asyncProperty(fc.oneof(listLike, fc.uint8Array({ maxLength: 80 })), async (bytes) => {
      const list = await readWordFile(bytes);
      if (list.ok) expect(new Set(list.value.entries.map(flawOf))).toEqual(new Set([undefined]));
      else expect(list.problem).toMatch(/\w{2}/);
    }),
    { numRuns: 1500 },
  );
});
