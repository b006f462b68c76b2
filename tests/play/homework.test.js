// Homework, from the teacher's form through the pupils' workbooks to the marks.

const { unzipSync, strFromU8 } = require("fflate");
const { fileGrader } = require("../../src/classroom/files");
const { markClass, notesText } = require("../../src/classroom/marks");
const { setHomework, writeMarks } = require("../../src/play/classroom");
const { prepareForStudents } = require("../../src/play/commands");
const { replaceBank } = require("../../src/play/teaching");
const { entryOf } = require("../../src/wordLists/bank");
const { MemoryBook } = require("../support/memoryBook");
const { atEveryCut, gameOf, newBook, Player, withPlayer } = require("../support/player");

let teacher, book;
withPlayer((...given) => ([teacher, book] = given));

const WORDS = ["cahier", "=1+1", "stylo"];

async function set(order = {}, id = "Word") {
  book.fill(
    "Hunch_WordBank",
    WORDS.map((word, index) => [word, `hint ${index}`, "", ""]),
  );
  await teacher.do(
    setHomework({ game: gameOf(id), title: "Week 5", amount: 3, inputs: {}, counts: "first", ...order }),
  );
  // Zipping the file takes real time.
  while (teacher.isBusy()) await teacher.wait();
  return book.opened?.at(-1);
}

async function pupil(file, name) {
  const player = await Player.opening(await MemoryBook.inFile(file));
  if (name) await player.send({ type: "name", name });
  return player;
}

/** An attempt in which each word is found for so many points. A dash quits. */
async function attempt(player, points) {
  await player.start("Word");
  for (const [index, earned] of [...points].entries()) {
    if (earned === "-") await player.press("quit", "yes");
    else await player.play(...["no", "nope", "never"].slice(0, 3 - earned), ...(earned > 0 ? [WORDS[index]] : []));
  }
  return player;
}

async function marksOf(books, classList) {
  const grade = fileGrader();
  const files = [];
  for (const [index, handedIn] of books.entries()) {
    files.push(await grade({ name: `${index}.xlsx`, size: 0, read: () => handedIn.asFile() }));
  }
  return markClass(files, classList);
}

const summaryOf = ({ marks }) => marks.map((mark) => [mark.player, mark.counted?.points, notesText(mark)]);
const everyValueIn = (looked) => looked.sheets.flatMap(({ title }) => looked.valuesOn(title)).join(" ");

describe("a hand-out", () => {
  test("holds nothing of the teacher's workbook, and no answer that can be read; the teacher's gains one record", async () => {
    book.set({ PlayerName: "The teacher" });
    await teacher.winNumberGame();
    await set();
    const file = await set();
    const xml = Object.values(unzipSync(file))
      .map((part) => strFromU8(part))
      .join();
    expect(xml).not.toMatch(/cahier|stylo|hint|The teacher|Game Log|Ancient/);
    expect((await MemoryBook.inFile(file)).titles()).toEqual(["Homework", "Hunch Homework (hidden)"]);
    expect(book.table("Hunch_HomeworkSet")).toEqual([
      [expect.any(Number), "Week 5", "", expect.stringContaining("3 words"), expect.any(String)],
    ]);
  });

  test.each([
    [{ title: "" }, "Word", "Give the homework a title"],
    [{ amount: 21 }, "Word", "only 20 words"],
    [{ amount: 101 }, "Number", "from 1 to 100 games"],
    [{}, "Number", "High (cell D4) holds “lots”"],
  ])("with %j is not made for the %s game", async (order, id, words) => {
    book.set({ High: "lots" });
    expect([await set(order, id), teacher.notices()]).toEqual([undefined, expect.stringContaining(words)]);
  });

  test("whose due date has passed comes with a warning", async () => {
    expect([await set({ due: 36_000 }), teacher.notices()]).toEqual([
      expect.any(Uint8Array),
      expect.stringContaining("due date has passed"),
    ]);
  });

  test("asks for a name first, builds only its board and the log, and shows no answer before it is played", async () => {
    const player = await pupil(await set());
    await player.start("Multiplayer");
    expect([player.notices(), player.book.sheets.length]).toEqual([expect.stringContaining("your name"), 2]);
    await player.send({ type: "name", name: "=Ada" });
    await player.start("Multiplayer", 3);
    await player.repair();
    expect(player.book.titles().slice(2)).toEqual(["Word Game", "Game Log"]);
    expect([player.prompt().clues[0].text, everyValueIn(player.book).match(/cahier|stylo/)]).toEqual(["hint 2", null]);
  });

  test("keeps its open attempt in cells, and takes no setting from the board", async () => {
    const first = await attempt(await pupil(await set(), "Ada"), "3");
    first.book.settings = {};
    first.book.set({ Rounds: 1 });
    const player = await Player.opening(first.book);
    await player.start();
    await player.press("no");
    await player.play("=1+1", "stylo");
    expect(player.view.game.standing.text).toMatch(/^Your mark: 9 of 9 \(100%\)\. This attempt counts\..*hand in/);
    await attempt(player, "333");
    expect([player.book.cell("Rounds"), player.view.game.standing.text]).toEqual([
      3,
      expect.stringContaining("does not count"),
    ]);
  });

  test("offers practice of its own words after the first attempt, which changes no mark", async () => {
    const player = await attempt(await pupil(await set(), "Ada"), "323");
    await player.press("sequel");
    await player.play("=1+1");
    expect([player.book.results().at(-1), summaryOf(await marksOf([player.book]))]).toEqual([
      "Learnt",
      [["Ada", 8, ""]],
    ]);
  });

  test("logs a quit with no guess, after saying so", async () => {
    const player = await attempt(await pupil(await set(), "Ada"), "");
    await player.press("quit");
    expect(player.view.question).toMatchObject({ text: expect.stringContaining("is logged"), canPause: true });
    await player.press("yes");
    expect([player.book.results()[0], JSON.stringify(player.view)]).toEqual([
      "Lost (quit)",
      expect.not.stringContaining("not scored"),
    ]);
  });
});

describe("marks", () => {
  test.each([
    ["first", ["3-", "333"], 3, "The attempt that counts was quit. The best finished one is 9 of 9 (100%)"],
    ["best", ["111", "33-", "122", "100"], 5, ""],
    ["latest", ["333", "111", "33-"], 3, ""],
    ["latest", ["1-", "33"], 6, "The attempt is still open, and is marked as it stands"],
  ])("count the %s of %j", async (counts, attempts, points, note) => {
    const player = await pupil(await set({ counts }), "Ada");
    for (const earned of attempts) await attempt(player, earned);
    expect(summaryOf(await marksOf([player.book]))).toEqual([["Ada", points, note]]);
  });

  test("count a late attempt only if none was on time", async () => {
    const probe = await attempt(await pupil(await set(), "Probe"), "333");
    const file = await set({ counts: "best", due: Math.floor(probe.book.log()[0].Date) });
    const [ada, bo] = [await attempt(await pupil(file, "Ada"), "111"), await pupil(file, "Bo")];
    const cy = await attempt(await pupil(file, "Cy"), "3");
    await ada.wait(2 * 86_400_000);
    for (const player of [ada, bo]) await attempt(player, "333");
    await cy.play(WORDS[1]);
    expect(summaryOf(await marksOf([cy.book, ada.book, bo.book]))).toEqual([
      ["Cy", 6, "Played 2 days late; The attempt is still open, and is marked as it stands"],
      ["Ada", 3, ""],
      ["Bo", 9, "Played 2 days late"],
    ]);
  });

  test("note copies, namesakes, other homework, edits and strangers, and give each word its score", async () => {
    const file = await set();
    const ada = await attempt(await pupil(file, "Ada Lee"), "302");
    const copier = await Player.opening(ada.book.copy());
    await copier.send({ type: "name", name: "Bo" });
    const editor = await attempt(await pupil(file, "bo"), "000");
    await attempt(editor, "333");
    editor.book.rearrange("Game Log", (rows) => rows.slice(3));
    const other = await attempt(await pupil(await set({ amount: 1 }), "Cy"), "3");
    const marks = await marksOf(
      [ada.book, ada.book, copier.book, editor.book, other.book, book],
      ["Lee, Ada", "Di", "Cy"],
    );
    expect(summaryOf(marks)).toEqual([
      ["Ada Lee", 5, "Has the same game as 2.xlsx"],
      ["Ada Lee", 5, "The same as 0.xlsx, and counted once; Has the same game as 2.xlsx"],
      [
        "Bo",
        5,
        "This name is not on the class list; Has the same game as 0.xlsx; Has the same name as 3.xlsx; Played under the name “Ada Lee”",
      ],
      ["bo", 9, expect.stringContaining("No. 4: the row before it is missing")],
      ["Cy", undefined, expect.stringContaining("may have been altered")],
      ["", undefined, "It holds no homework"],
    ]);
    expect([
      marks.missing,
      marks.parts.map(({ title, percent, wrongAnswers }) => [title, percent, wrongAnswers[0]]),
    ]).toEqual([
      ["Di"],
      [
        ["=1+1", 33, ["no", 2]],
        ["stylo", 77, ["no", 2]],
        ["cahier", 100, undefined],
      ],
    ]);
  });

  test("leave out an attempt that the teacher made before handing out", async () => {
    const tried = (await attempt(await pupil(await set(), "Teacher"), "333")).book;
    const books = [];
    for (const name of ["Ada", "Bo", "Cy"]) {
      const player = await Player.opening(tried.copy());
      await player.send({ type: "name", name });
      books.push((await attempt(player, "111")).book);
    }
    expect(summaryOf(await marksOf(books))).toEqual(["Ada", "Bo", "Cy"].map((name) => [name, 3, ""]));
  });

  test("count a trial that was handed out open for those who finish it, and for no one who quits or leaves it", async () => {
    const tried = (await attempt(await pupil(await set(), "Teacher"), "")).book;
    const doings = {
      Ada: (player) => player.press("no").then(() => player.play(...WORDS)),
      Bo: (player) => player.press("no").then(() => player.play(...WORDS)),
      Cy: (player) => player.press("yes").then(() => player.play("no", ...WORDS)),
      Di: () => {},
    };
    const books = [];
    for (const [name, doing] of Object.entries(doings)) {
      const player = await Player.opening(tried.copy());
      await player.send({ type: "name", name });
      await player.start();
      await doing(player);
      books.push(player.book);
    }
    expect(summaryOf(await marksOf(books))).toEqual([
      ["Ada", 9, ""],
      ["Bo", 9, ""],
      ["Cy", 8, ""],
      ["Di", undefined, "Not played"],
    ]);
  });

  test("are for the homework that most pupils did, however many copies there are of another", async () => {
    const [file, other] = [await set(), (await pupil(await set({ title: "Week 4" }), "Cy")).book];
    const books = [other, other, other, (await pupil(file, "Ada")).book, (await pupil(file, "Bo")).book];
    expect((await marksOf(books)).homework.title).toBe("Week 5");
  });

  test("of a number homework are its wins, with no secret on show", async () => {
    book.set({ High: 30, Guesses: 1, ShowSecret: "Yes" });
    const player = await pupil(await set({}, "Number"), "Ada");
    for (const guess of [17, 8, 17]) {
      await player.start("Number", 17);
      expect(player.book.cell("NumberMessage")).toBe("I am thinking of a number between 0 and 30.");
      await player.play(guess);
      if (guess === 8) {
        expect(player.view.game.standing).toEqual({
          text: "You have played 2 of 3 games, and won 1.",
          isUnderWay: true,
        });
      }
    }
    expect((await marksOf([player.book])).marks).toMatchObject([{ counted: { percent: 66 }, attempts: 1, flags: [] }]);
  });

  test("go on a new sheet each time, in two round trips, and on just one wherever that is cut short", async () => {
    const marks = await marksOf([(await attempt(await pupil(await set({ title: "Week 5: a/b" }), "007"), "302")).book]);
    expect(await teacher.batchesOf(() => teacher.do(writeMarks(marks)))).toHaveLength(2);
    await teacher.do(writeMarks(marks));
    expect(book.titles().slice(-2)).toEqual(["Marks Week 5 a b", "Marks Week 5 a b (2)"]);
    expect(book.find("Marks Week 5 a b").rows[6].slice(0, 8)).toEqual(["007", 5, 0.55, "Novice", 1, 0, 2, 3]);
    await atEveryCut({
      prepare: async () => Player.opening(await newBook()),
      act: (player) => player.do(writeMarks(marks)),
      stride: 4,
      then: { check: (player) => expect(player.book.titles().slice(9)).toEqual(["Marks Week 5 a b"]) },
    });
  });
});

describe("Prepare for students", () => {
  test.each([
    ["The Word Game cannot start", () => book.set({ Rounds: 50 })],
    ["Show secret is Yes", () => book.set({ ShowSecret: "Yes" })],
    ["“Homework Set”", set],
    ["“Mine”", () => teacher.do(writeMarks(markClass([]))).then(() => book.renameSheet("Marks", "Mine"))],
    ["“Report (old)”", () => (book.type("Report", "K2", "note"), teacher.repair())],
  ])("refuses, naming %s", async (words, spoil) => {
    await teacher.winNumberGame();
    await spoil();
    await teacher.do(prepareForStudents);
    expect([teacher.notices(), book.results()]).toEqual([expect.stringContaining(words), ["Won"]]);
  });

  test("drops the old bank, and is finished at the next load if it is cut short", () =>
    atEveryCut({
      async prepare() {
        const player = await Player.opening(await newBook());
        await player.do(replaceBank(WORDS.map((word) => entryOf([word, "hint"]))));
        await player.winNumberGame();
        return player;
      },
      act: (player) => player.do(prepareForStudents),
      stride: 10,
      then: {
        isReloaded: true,
        check: ({ book: left }) =>
          expect([
            [1, 1, 10, undefined],
            [0, 0, 9, undefined],
          ]).toContainEqual([
            left.log().length,
            left.cell("Wins"),
            left.sheets.length,
            left.savedGame().isBeingPrepared,
          ]),
      },
    }));
});
