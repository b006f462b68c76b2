// Links and result codes: their encoding, their finding among other text, and their marking.

const fs = require("node:fs");
const { deflateRawSync } = require("node:zlib");
const fc = require("fast-check");
const { fromBase32, toBase32 } = require("../../src/classroom/base32");
const { codeOf } = require("../../src/classroom/code");
const { fileGrader } = require("../../src/classroom/files");
const { foundInRows, foundInText } = require("../../src/classroom/finding");
const { handOutOf } = require("../../src/classroom/handOut");
const { readHomework } = require("../../src/classroom/homework");
const { keptRowsOf } = require("../../src/classroom/kept");
const { linkTo, readLink } = require("../../src/classroom/link");
const { markFiles, notesText } = require("../../src/classroom/marks");
const { pack, unpack } = require("../../src/classroom/packing");
const { readCode } = require("../../src/classroom/readCode");
const { writeWorkbook } = require("../../src/xlsx/write");
const { withChecksum } = require("../support/links");
const STARTER = require("../../assets/packs/starter.json");

const SITE = "https://school.example/hunch/";
const DAY = 46_000;
const CUT_LINK = { ok: false, problem: "This link was cut short or changed. Ask your teacher for it again." };
const CUT_CODE = { ok: false, problem: "the code was cut short or mistyped" };

const saved = (name) => fs.readFileSync(require.resolve(`../workbooks/format-3-${name}.txt`), "utf8");
const SAVED = JSON.parse(readLink(saved("link")).value.text);
const textWith = (changes) => JSON.stringify({ ...SAVED, due: DAY, ...changes });
const homeworkWith = (changes) => readHomework(textWith(changes));
const HOMEWORK = homeworkWith({});
const LINK = linkTo(HOMEWORK, SITE);

const attemptOf = (name, id, found, time = DAY) => ({
  id,
  name,
  time,
  state: "finished",
  parts: [0, 1, 2].map((drawn) => ({ drawn, answers: [drawn < found ? ["yes", "right"] : ["no", "wrong"]] })),
});
const codeBy = (pupil, ...attempts) => codeOf(HOMEWORK.id, { pupil, attempts });
const CODE = codeBy("Ana", attemptOf("Ana", "g1", 2));
const codeHolding = (text) => `HUNCH3${String(pack(text).length).padStart(6, "0")}${pack(text)}`;

const anyText = fc.string({ unit: "binary", maxLength: 12 });
const anyHomework = fc
  .record({
    title: anyText,
    words: fc.array(fc.array(anyText, { maxLength: 5 }), { maxLength: 8 }),
    counts: fc.constantFrom("first", "best", "latest"),
    due: fc.option(fc.nat(90_000), { nil: undefined }),
    handIn: fc.option(fc.webUrl({ validSchemes: ["https"] }).filter(URL.canParse), { nil: undefined }),
  })
  .map(homeworkWith);
const anyAnswer = fc.tuple(anyText, fc.constantFrom("right", "wrong", "try again"));
const anyAttempt = fc.record({
  id: anyText,
  name: anyText,
  time: fc.double({ min: 1, max: 90_000, noNaN: true }),
  state: fc.constantFrom("open", "quit", "finished"),
  parts: fc.array(fc.record({ drawn: fc.integer(), answers: fc.array(anyAnswer, { maxLength: 3 }) }), { maxLength: 4 }),
});
const anyResult = fc.record({ pupil: anyText, attempts: fc.array(anyAttempt, { maxLength: 2 }) });
const anyCharacter = fc.constantFrom(..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");

/** The text cut, and with a character lost, changed and added, at one place from `first` on. */
function damaged(text, first, offset, character) {
  const at = first + (offset % (text.length - first));
  const [before, after] = [text.slice(0, at), text.slice(at + 1)];
  const copies = [before, before + after, before + character + after, before + character + text.slice(at)];
  return copies.filter((copy) => !copy.startsWith(text));
}

describe("base32", () => {
  test.each([
    ["", ""],
    ["f", "MY"],
    ["fo", "MZXQ"],
    ["foo", "MZXW6"],
    ["foob", "MZXW6YQ"],
    ["fooba", "MZXW6YTB"],
    ["foobar", "MZXW6YTBOI"],
  ])("of %j is %j, as in RFC 4648", (text, written) => {
    expect(toBase32(Buffer.from(text))).toBe(written);
    expect(Buffer.from(fromBase32(written)).toString()).toBe(text);
  });

  test.each(["A", "MZ", "MYA", "M1", "MY=", "M😀"])("is never %j", (text) => expect(fromBase32(text)).toBeUndefined());
});

describe("a link", () => {
  test("carries any homework", () =>
    fc.assert(fc.property(anyHomework, (homework) => readLink(linkTo(homework, SITE)).value.text === homework.text)));

  test("is refused when it is cut or changed", () =>
    fc.assert(
      fc.property(anyHomework, fc.nat(), anyCharacter, (homework, offset, character) => {
        const link = linkTo(homework, SITE);
        for (const copy of damaged(link, link.indexOf("#") + 2, offset, character)) {
          expect(readLink(copy)).toEqual(CUT_LINK);
        }
      }),
    ));

  test.each([
    ["a full stop", `${LINK}.`],
    ["a bracket", `${LINK}).`],
    ["tracking after it", `${LINK}&utm_source=mail#_=_`],
    ["tracking before it", LINK.replace("?#", "?from=a%23b#")],
    ["%23", `${LINK.replace("#", "%23")}=&fbclid=x#top`],
    ["lower case", LINK.toLowerCase()],
  ])("survives %s", (_, link) => expect(readLink(link).value.id).toBe(HOMEWORK.id));

  test("tells no homework from a lost or a newer one", () => {
    expect(["", "#", "?fbclid=x#_=_"].map((end) => readLink(`${SITE}play.html${end}`))).toEqual(
      Array(3).fill(undefined),
    );
    expect(readLink(`${SITE}play.html?#`)).toEqual(CUT_LINK);
    expect(readLink(LINK.replace("#3", "#2"))).toEqual(CUT_LINK);
    expect(readLink(LINK.replace("#3", "#4")).problem).toMatch("newer Hunch");
  });

  test.each(["javascript:alert(1)", " JavaScript://https://a.example", "data:text/html,x", "http://a.example"])(
    "that hands in at %s is refused",
    (handIn) => expect(readLink(`#3${pack(textWith({ handIn }))}`)).toEqual(CUT_LINK),
  );

  test("for the Starter pack, with an address of 200 characters, is under 2,000", () => {
    const [id] = fc.sample(fc.base64String({ minLength: 176, maxLength: 176 }), 1);
    const handIn = `https://forms.example/r/${id}`;
    expect(linkTo(homeworkWith({ words: STARTER, handIn }), SITE).length).toBeLessThan(2000);
  });
});

describe("a code", () => {
  test("carries any result", () =>
    fc.assert(
      fc.property(anyText, anyResult, (homeworkId, result) => {
        expect(readCode(codeOf(homeworkId, result)).value).toEqual({ homeworkId, ...result, leftOut: 0 });
      }),
    ));

  test("is listed and refused when it is cut or changed", () =>
    fc.assert(
      fc.property(anyResult, fc.nat(), anyCharacter, (result, offset, character) => {
        for (const copy of damaged(codeOf("h1", result), "HUNCH300".length, offset, character)) {
          expect(foundInText("a", `Hello\n${copy}\n`).codes).toMatchObject([{ place: "a, line 2", read: CUT_CODE }]);
        }
      }),
    ));

  test.each([CODE.slice(3), CODE.replace("H30", "H3O"), CODE.replace("H3", "H2")])(
    "with a bad start is listed",
    (code) => expect(foundInText("a", code).codes).toMatchObject([{ place: "a, line 1", read: CUT_CODE }]),
  );

  test("from a newer Hunch says so", () => expect(readCode(CODE.replace("H3", "H4")).problem).toMatch("newer Hunch"));

  test("for 20 words, five of them missed, is under 600 characters", () => {
    const words = require("../../assets/packs/hard.json").map(([word]) => word);
    const parts = words.slice(0, 20).map((word, place) => ({
      drawn: (7 * place) % 20,
      answers: place < 5 ? [0, 1, 2].map((miss) => [words[20 + 3 * place + miss], "wrong"]) : [[word, "right"]],
    }));
    const attempt = { ...attemptOf("Maria Fernandez", "gmjq3k2x81f", 0, DAY + 0.6543287037), parts };
    expect(codeBy("Maria Fernandez", attempt).length).toBeLessThan(600);
  });

  test("is found with its link in email that has wrapped and quoted them", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 90 }),
        fc.constantFrom("\n", "\r\n> ", "\n> > ", "=\r\n", "=20\n"),
        (width, end) => {
          const wrapped = (text) => text.match(new RegExp(`.{1,${width}}`, "g")).join(end);
          const { codes } = foundInText("a", `My Hunch\n10 May\n${wrapped(CODE.toLowerCase())}\nThanks,${CODE}${CODE}`);
          expect(codes[0].place).toBe("a, line 3");
          expect(codes.map(({ read }) => read.ok)).toEqual([true, true, true]);
          const link = LINK.match(/.{1,72}/g).join(end);
          expect(foundInText("a", `${link}\nThanks`).links).toMatchObject([{ ok: true }]);
        },
      ),
    ));

  test.each([16_300, 16_384, 16_385, 40_000])("whose text has %d bytes is read whole", (size) =>
    expect(unpack(pack("a".repeat(size)), size).value).toHaveLength(size),
  );

  test("is named for its row", () =>
    expect(foundInRows("a", [["Name"], [], ["Two\nlines", 5, CODE]], 4).codes[0].place).toBe("a, row 6"));
});

describe("hostile input", () => {
  test("never makes a reader throw", () => {
    const piece = fc.oneof(
      anyText,
      fc.constantFrom("HUNCH", "3", "000", "999999", "play.html?#", "%23", "\n", CODE, LINK),
    );
    const item = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("0a", "9", 1, 7, [], [[1, "0a"]], [[]]));
    fc.assert(
      fc.property(
        fc.array(piece),
        item,
        fc.nat(4),
        fc.constantFrom(...Object.keys(SAVED)),
        (pieces, value, at, key) => {
          for (const read of [readLink, readCode, (text) => foundInText("a", text)]) read(pieces.join(""));
          readCode(codeHolding(JSON.stringify(["h", "A", [["g", "A", 1, 2, []].with(at, value)], 0])));
          readCode(codeHolding(JSON.stringify(value)));
          readLink(`#3${pack(textWith({ [key]: value }))}`);
        },
      ),
    );
  });

  test("with a true checksum over bytes that do not inflate to it is refused", () => {
    const whole = deflateRawSync(HOMEWORK.text);
    const cutAndFilled = fc
      .tuple(fc.nat(whole.length - 20), fc.uint8Array({ maxLength: 300 }))
      .map(([kept, rest]) => [...whole.subarray(0, kept), ...rest]);
    fc.assert(
      fc.property(cutAndFilled, (bytes) => {
        const packed = withChecksum(bytes);
        expect(readLink(`#3${packed}`).ok).toBe(false);
        expect(readCode(`HUNCH3${String(packed.length).padStart(6, "0")}${packed}`).ok).toBe(false);
      }),
      { numRuns: 2000 },
    );
  });

  test("that unpacks to megabytes is refused", () => {
    const bomb = " ".repeat(20_000_000);
    expect(readLink(`#3${pack(bomb)}`).problem).toMatch("holds more");
    expect(readCode(codeHolding(bomb.slice(0, 900_000))).problem).toMatch("holds more");
  });

  test.each(["HUNCH3999999", "HUNCH", "play.html#3A\nB\n", "play.html", "> ", "= ", "#", "3000000"])(
    "of many times %j is soon read",
    (piece) => {
      const text = piece.repeat(1_000_000 / piece.length);
      const { codes, links } = foundInText("a", text);
      expect([...codes.map(({ read }) => read), ...links, readLink(text)].some((read) => read?.ok)).toBe(false);
      expect(codes.length).toBeLessThanOrEqual(10_001);
    },
    20_000,
  );
});

describe("marking", () => {
  async function rowsOf(files, known) {
    const graded = [];
    for (const [name, content] of Object.entries(files)) {
      graded.push(await fileGrader()({ name, size: 0, read: async () => new Uint8Array(Buffer.from(content)) }));
    }
    return markFiles(graded, known).map((row) => [row.file, row.player, row.counted?.points, notesText(row)]);
  }
  const ANA = ["a.txt, line 1", "Ana", 6, ""];

  test("takes the saved link and code of format 3", async () =>
    expect(await rowsOf({ "code.txt": saved("code"), "link.txt": saved("link") })).toEqual([
      ["code.txt, line 1", "Zoë Pupil", 5, ""],
    ]));

  test("finds the homework in a link, a hand-out or a teacher's workbook, in any order", async () => {
    const teachers = await writeWorkbook({
      sheets: [{ name: "Kept", rows: [["Homework ID", "Part", "Text"], ...keptRowsOf([HOMEWORK])] }],
      namedRanges: [{ name: "Hunch_Homeworks", range: "Kept!$A$1:$C$1" }],
    });
    for (const source of [{ "b.txt": LINK }, { "b.xlsx": await handOutOf(HOMEWORK) }, { "b.xlsx": teachers }]) {
      expect(await rowsOf({ "a.txt": CODE, ...source })).toContainEqual(ANA);
      expect(await rowsOf({ ...source, "a.txt": CODE })).toContainEqual(ANA);
    }
  });

  test("gives the true reason for what it cannot mark", async () =>
    expect(
      (await rowsOf({ "a.txt": `${CODE}\n${CODE.slice(0, -1)}`, "b.txt": LINK.slice(0, -9), "c.txt": "Hi" })).map(
        (row) => row[3],
      ),
    ).toEqual([
      expect.stringContaining("homework was not found"),
      `Not graded: ${CUT_CODE.problem}`,
      expect.stringContaining("a link in it was cut short"),
      "Not graded: it is not an .xlsx workbook",
    ]));

  test("pools a pupil's codes, and counts the same one once", async () => {
    const later = codeBy("ana", attemptOf("Ana", "g1", 2), attemptOf("ana", "g2", 1));
    expect((await rowsOf({ "a.txt": [CODE, CODE, later].join("\n") }, [HOMEWORK])).map((row) => row.slice(2))).toEqual([
      [6, ""],
      ...Array(2).fill([6, "Counted once, with a.txt, line 1"]),
    ]);
  });

  test("goes by the latest due date, unless the teacher's own is known", async () => {
    const files = { "a.txt": codeBy("Ana", attemptOf("Ana", "g1", 2, DAY + 2)), "b.txt": LINK };
    const longer = { "c.txt": linkTo(homeworkWith({ due: DAY + 5 }), SITE) };
    expect((await rowsOf(files))[0][3]).toBe("Played 2 days late");
    expect(await rowsOf({ ...files, ...longer })).toEqual([ANA]);
    expect(await rowsOf({ ...longer, ...files })).toEqual([ANA]);
    expect((await rowsOf({ ...files, ...longer }, [HOMEWORK]))[0][3]).toBe("Played 2 days late");
  });

  test("tells of attempts that were left out of a code", async () => {
    const others = fc.sample(fc.uuid(), 300).map((id) => attemptOf("Ben", id, 3));
    const [row] = await rowsOf({ "a.txt": codeBy("Ana", ...others, attemptOf("Ana", "g1", 2)) }, [HOMEWORK]);
    expect(row.slice(2)).toEqual([6, "300 attempts came earlier under another name"]);
  });

  test("reads UTF-16 either way round", async () => {
    const bytes = () => Buffer.from(`\ufeff${CODE}`, "utf16le");
    for (const text of [bytes(), bytes().swap16()]) expect(await rowsOf({ "a.txt": text }, [HOMEWORK])).toEqual([ANA]);
  });
});
