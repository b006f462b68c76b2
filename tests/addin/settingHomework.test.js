// Setting homework, keeping it in the teacher's workbook, and giving it out.

const { strFromU8, unzipSync } = require("fflate");
const { handOutOf } = require("../../src/classroom/handOut");
const { readHomework } = require("../../src/classroom/homework");
const { homeworksIn, keptRowsOf } = require("../../src/classroom/kept");
const { linkTo } = require("../../src/classroom/link");
const { prepareForStudents } = require("../../src/teach/commands");
const { cautionsAbout, openHandOut } = require("../../src/teach/givingOut");
const { deleteHomework } = require("../../src/teach/homework");
const { readMarkbook } = require("../../src/teach/markbook");
const { Refusal } = require("../../src/workbook/port");
const { homeworkSet } = require("../support/homework");
const { MemoryBook } = require("../support/memoryBook");
const { atEveryCut, newBook, Player, withPlayer } = require("../support/player");

let teacher, book;
withPlayer((...given) => ([teacher, book] = given));

const SITE = "https://school.example/hunch/index.html";
const DAY = 86_400_000;

const set = (order, id) => homeworkSet(teacher, order, id);
const filled = (looked, table) => looked.table(table).filter((row) => row.some(Boolean));

async function keptIn(looked) {
  const player = await Player.opening(looked.copy());
  await player.teach(readMarkbook);
  return player.teaching.homeworks;
}

const titlesIn = async (looked) => (await keptIn(looked)).map(({ title }) => title);

/** The same homework with a hint that does not compress well. */
function padded(homework, length) {
  let seed = 1;
  const hint = Array.from({ length }, () => ((seed = (seed * 48_271) % 2_147_483_647) % 36).toString(36)).join("");
  return readHomework(JSON.stringify({ ...JSON.parse(homework.text), words: [["é😀%", hint]] }));
}

describe("the teacher's workbook", () => {
  test("keeps each homework whole, newest first, on a hidden sheet that reading does not make", async () => {
    const titles = book.titles();
    await teacher.teach(readMarkbook);
    expect(teacher.teaching.homeworks).toEqual([]);
    expect(book.titles()).toEqual(titles);
    const first = await set({ title: "=1+1", handIn: "https://forms.example/?a=HUNCH", learn: false });
    const second = await set({}, "Number");
    expect((await keptIn(book)).map(({ text }) => text)).toEqual([second.text, first.text]);
    expect(book.titles()).toContain("Hunch Homeworks (hidden)");
  });

  test("takes a new due date and address for the same homework, and is not changed by setting it twice", async () => {
    const { id, setOn } = await set();
    await set({ title: "Other" });
    const change = { due: setOn + 3, handIn: "https://forms.example/" };
    await set(change);
    const rows = book.table("Hunch_Homeworks");
    await set(change);
    expect(await keptIn(book)).toMatchObject([{ id, ...change }, { title: "Other" }]);
    expect(book.table("Hunch_Homeworks")).toEqual(rows);
    expect(book.table("Hunch_HomeworkSet").map((row) => row[2])).toEqual([setOn + 3, ""]);
  });

  test.each([
    [{ due: NaN }, "not a whole date"],
    [{ due: Date.parse("0027-01-05") / DAY + 25_569 }, "has passed"],
    [{ due: 99_000 }, "over a year away"],
    [{ handIn: "javascript:alert(1)" }, "https://"],
  ])("has no trace of a homework with %p", async (order, words) => {
    const titles = book.titles();
    expect(await set(order)).toBeUndefined();
    expect(teacher.notices()).toContain(words);
    expect(book.titles()).toEqual(titles);
  });

  test("has the homework once, wherever setting it was cut short", () =>
    atEveryCut({
      prepare: async () => Player.opening(await newBook()),
      act: (player) => homeworkSet(player),
      stride: 4,
      then: {
        check({ book: left }) {
          expect(filled(left, "Hunch_Homeworks")).toHaveLength(1);
          expect(filled(left, "Hunch_HomeworkSet")).toHaveLength(1);
        },
      },
    }));

  test("loses no homework when a change is cut short by a reload", () =>
    atEveryCut({
      async prepare() {
        const player = await Player.opening(await newBook());
        await homeworkSet(player);
        await homeworkSet(player, { title: "Other" });
        return player;
      },
      act: (player) => homeworkSet(player, { handIn: "https://forms.example/" }),
      then: {
        isReloaded: true,
        check: async (player) => expect((await titlesIn(player.book)).sort()).toEqual(["Other", "Week 5"]),
      },
    }));

  test("loses only the homework that is deleted, with its record", async () => {
    const first = await set();
    await set({ title: "Other" });
    await teacher.teach(deleteHomework(first));
    expect(teacher.teaching.homeworks).toHaveLength(1);
    expect(await titlesIn(book)).toEqual(["Other"]);
    expect(filled(book, "Hunch_HomeworkSet").map((row) => row[1])).toEqual(["Other"]);
  });

  test("keeps none once it is prepared for students", async () => {
    await set();
    book.deleteSheet("Homework Set");
    await teacher.do(prepareForStudents);
    expect(teacher.notices()).toContain("is ready");
    expect(book.table("Hunch_Homeworks")).toEqual([]);
  });

  test("keeps a long homework in pieces, and passes over one that lacks a piece", async () => {
    const short = await set();
    const long = padded(short, 50_000);
    const rows = keptRowsOf([long, short]);
    expect(rows.map(([, part, text]) => [part, text.length <= 32_767])).toEqual([1, 2, 3, 1].map((n) => [n, true]));
    expect(homeworksIn(rows)).toEqual([long, short]);
    expect(homeworksIn(rows.toSpliced(1, 1))).toEqual([short]);
  });
});

describe("giving it out", () => {
  test.each([
    ["https://localhost:3000/", 2024, [/only on this computer/]],
    ["http://127.0.0.1/", 50, [/only on this computer/]],
    ["http://[::1]/", 50, [/only on this computer/]],
    ["https://localhost.example/", 2024, []],
    ["https://school.example/", 2025, [/2,025 characters.*Make a workbook/]],
  ])("a link to %s of %i characters", (site, length, cautions) => {
    expect(cautionsAbout(site.padEnd(length, "A"))).toEqual(cautions.map((words) => expect.stringMatching(words)));
  });

  test("Excel is asked for a workbook once, and a refusal is told", async () => {
    const homework = await set();
    const openNew = jest.fn().mockRejectedValueOnce(new Refusal("GeneralException"));
    expect(await openHandOut({ openNew }, homework)).toMatchObject({ isWarning: true });
    expect(openNew).toHaveBeenCalledTimes(1);
    expect((await openHandOut({ openNew }, homework)).text).toContain("behind this window");
  });

  test.each([
    [10, true, true],
    [5000, true, false],
    [50_000, false, false],
  ])(
    "a hand-out with a hint of %i characters: link shown %s, to be clicked %s",
    async (length, isShown, isClickable) => {
      const homework = padded(await set(), length);
      const file = await handOutOf(homework, SITE);
      const shown = (await MemoryBook.inFile(file)).valuesOn("Homework").flat();
      const targets = strFromU8(unzipSync(file)["xl/worksheets/_rels/sheet1.xml.rels"]);
      expect(shown.includes(linkTo(homework, SITE))).toBe(isShown);
      expect(targets.includes("play.html")).toBe(isClickable);
    },
  );
});
