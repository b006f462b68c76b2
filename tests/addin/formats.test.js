// Workbooks, saves and log rows of every released format.

const fs = require("node:fs");
const { gradeLog } = require("../../src/classroom/grading");
const { GAMES } = require("../../src/games");
const { LOG_HEADERS } = require("../../src/log/format");
const { readLog } = require("../../src/log/rows");
const { arrivalsIn } = require("../../src/markbook/arrivals");
const { undoAccept } = require("../../src/teach/accepting");
const { addHandIns } = require("../../src/teach/handIns");
const { readLists } = require("../../src/teach/lists");
const { choose } = require("../../src/teach/markbook");
const { gradedFiles, pupil } = require("../support/homework");
const { MemoryBook } = require("../support/memoryBook");
const { atEveryCut, newBook, Player } = require("../support/player");
const { Markbook } = require("../support/teacher");
const format1 = require("../workbooks/format-1.json");
const format1Games = require("../workbooks/format-1-games.json");
const format2 = require("../workbooks/format-2.json");
const format3 = require("../workbooks/format-3.json");

const INPUTS = ["Level", "Low", "High", "Guesses", "Hints", "Closeness", "Coach", "Cheating", "ShowSecret", "Rounds"];
const MORE_INPUTS = ["PlayerCount", "MultiLow", "MultiHigh", "PlayerName"];

const contentsOf = (book) => ({
  inputs: [...INPUTS, ...MORE_INPUTS].map(book.cell),
  players: ["PlayerNames", "PlayersAway"].map((name) => book.column(name, 100)),
  bank: book.table("Hunch_WordBank").map((row) => row.slice(0, 5)),
  titles: book.titles().filter((title) => title !== "Teams"),
});

function openFormat1() {
  const book = MemoryBook.fromPreview(format1);
  book.set({ High: 33, Coach: "On", Rounds: 2, PlayersAway: ["", "x"], MultiHigh: 64 });
  return Player.opening(book);
}

describe("a workbook of format 1", () => {
  test("opens with no notice and no change, and offers its open game", async () => {
    const player = await openFormat1();
    expect(player.notices()).toBe("");
    expect(player.prompt().progress).toBe("Guess 3 of 5");
    expect(player.batches.flat().filter(([method]) => method === "change")).toEqual([]);
  });

  test.each([false, true])(
    "moves to today's boards whole, wherever that is cut short; with a reload: %s",
    async (isReloaded) => {
      const { book: old } = await openFormat1();
      const [before, log] = [contentsOf(old), old.log()];
      await atEveryCut({
        prepare: openFormat1,
        act: (player) => player.play(7).then(() => player.settle()),
        stride: 40,
        then: {
          isReloaded,
          async check(player, cut) {
            const { book } = player;
            if (player.phase() === "playing") await player.play(7);
            // The last board may still be waiting for its game's start.
            await player.start("Multiplayer");
            await player.settle();
            expect({ cut, contents: contentsOf(book), phase: player.phase() }).toEqual({
              cut,
              contents: before,
              phase: "playing",
            });
            expect(book.log()).toMatchObject([
              ...log,
              { Player: "Sample player", Guesses: "10 → Too high; 4 → Too low; 7 → Correct!" },
            ]);
            expect({
              cut,
              wins: book.cell("Wins"),
              losses: book.cell("Losses"),
              standings: book.table("Standings").length,
            }).toEqual({ cut, wins: 3, losses: 1, standings: 2 });
          },
        },
      });
    },
  );

  test("plays one game while the board of another is protected", async () => {
    const player = await openFormat1();
    player.book.switches.protectedSheet = "Word Game";
    await player.play(7);
    expect(player.notices()).toBe("");
    expect(player.book.cell("Wins")).toBe(3);
  });
});

describe("format 2", () => {
  test("a workbook opens whole, and its game of Teams is played on", async () => {
    const book = MemoryBook.fromPreview(format2);
    const [before, log] = [contentsOf(book), book.log()];
    const player = await Player.opening(book);
    await player.send({ type: "resume" });
    await player.play("aggressive");
    await player.press("quit", "yes");
    await player.settle();
    expect(player.notices()).toBe("");
    expect(contentsOf(book)).toEqual(before);
    expect(book.cell("Spelling")).toBe("Exact");
    expect(book.log()).toMatchObject([...log, { Player: "Red", Points: 3 }, { Player: "Red", Points: 2 }]);
    expect([...new Set(log.map(({ Game }) => Game))]).toEqual(["Number", "Word", "Practice", "Multiplayer", "Teams"]);
  });

  test.each(["hand-in", "hand-in-libreoffice"])("the paused homework in a %s is finished", async (name) => {
    const book = await MemoryBook.inFile(fs.readFileSync(require.resolve(`../workbooks/format-2-${name}.xlsx`)));
    const player = await Player.opening(book);
    await player.send({ type: "resume" });
    await player.play("brave");
    await player.settle();
    expect(player.view.game.standing.text).toContain("8 of 9");
    expect(book.log()[0].Player).toBe("Pupil A");
  });
});

describe("format 3", () => {
  const saved = (name) => fs.readFileSync(require.resolve(`../workbooks/format-3-${name}.xlsx`));

  test("a workbook opens whole, and its number game is played on", async () => {
    const book = MemoryBook.fromPreview(format3);
    const [before, log] = [contentsOf(book), book.log()];
    const player = await Player.opening(book);
    expect(player.prompt().progress).toBe("Guess 3 of 5");
    await player.play(7);
    await player.settle();
    expect(player.notices()).toBe("");
    expect(contentsOf(book)).toEqual(before);
    expect(book.log()).toMatchObject([...log, { Guesses: "10 → Too high; 4 → Too low; 7 → Correct!" }]);
  });

  describe.each(["teacher", "teacher-libreoffice"])("the workbook of a %s", (name) => {
    let teacher, hobbies;
    beforeEach(async () => {
      teacher = await Player.opening(await MemoryBook.inFile(saved(name)));
      await teacher.teach(choose({ classId: 2 }));
      hobbies = teacher.teaching.markbook.homeworks.find(({ title }) => title === "Hobbies");
    });

    test("has its hand-ins, its decisions and its typed marks", async () => {
      const { choice, homeworks } = teacher.teaching.markbook;
      expect(homeworks.map(({ title }) => title)).toEqual(["Family", "Food", "Hobbies"]);
      await teacher.teach(undoAccept(hobbies, { word: 0, answer: "le football" }));
      await teacher.teach(choose({ ...choice, homeworkId: hobbies.id }));
      expect(new Markbook(teacher.book, "7B").marks(hobbies)).toEqual({
        "007": 0.33,
        "=1+1": 1,
        "Bo Weeks": 0.55,
        "Chloé Page": 0.66,
        "Di Young": 0.7,
      });
    });

    test("marks the hand-out that it made", async () => {
      const finn = await pupil(saved("hand-out"), "Finn Gray");
      await finn.start("Word");
      await finn.play("le foot", "lire", "no", "nope", "le dessin");
      const { handIns } = arrivalsIn(await gradedFiles([finn.book]), teacher.teaching.homeworks);
      await teacher.teach(addHandIns(handIns));
      expect(new Markbook(teacher.book, "7C").marks(hobbies)).toEqual({ "Eve Fox": 0.88, "Finn Gray": 0.77 });
    });
  });
});

describe.each([
  [1, format1, false],
  [2, format2, true],
])("the words of format %i", (_, saved, isReloaded) => {
  /** With a column of the teacher's own, and an Old Word Bank. */
  async function open() {
    const book = MemoryBook.fromPreview(saved);
    book.type("Word Bank", "F1", "Unit");
    book.type("Word Bank", "F2", "Feelings");
    if (book.find("Old Word Bank")) book.deleteSheet("Old Word Bank");
    book.addSheet("Old Word Bank").rows = [
      ["Word", "Hint", "Synonym", "Antonym", "Used"],
      ["cahier", "book"],
      ["007", "spy"],
    ];
    book.setName("Hunch_OldWordBank", "Old Word Bank", "A1:E1");
    return Player.opening(book);
  }

  test(`become lists, wherever that is cut short; with a reload: ${isReloaded}`, async () => {
    const { book: old } = await open();
    const words = old.table("Hunch_WordBank").map(([word]) => word);
    await atEveryCut({
      prepare: open,
      act: (player) => player.teach(readLists),
      stride: 400,
      then: {
        isReloaded,
        async check(player, cut) {
          await player.teach(readLists);
          const { book } = player;
          const bank = book.table("Hunch_WordBank").map(([word, , , , , unit, ...rest]) => [word, unit, rest.at(-2)]);
          expect({ cut, bank }).toEqual({
            cut,
            bank: [
              ...words.map((word, row) => [word, row === 0 ? "Feelings" : "", "My words"]),
              ["cahier", "", "Old words"],
              ["007", "", "Old words"],
            ],
          });
          expect(book.cell("List")).toBe("My words");
          expect(book.valuesOn("Old Word Bank")).toEqual(old.valuesOn("Old Word Bank"));
        },
      },
    });
  });
});

describe("a game of format 2 that “merci” won", () => {
  const puzzle = (word, row) => ({ word, hint: "a hint", synonym: "", antonym: "", lookalikes: [], twins: [], row });
  const setup = { words: [puzzle("non, merci", 0), puzzle("sportif/ve", 1)], unused: 2, spelling: "exact" };

  test("stays won while it is open, and its next guess is judged by today's marker", async () => {
    const book = await newBook();
    const match = { game: "Word", id: "g1", setup, moves: ["merci"], notes: [], isSettled: false };
    book.settings["hunch.game"] = JSON.stringify({ format: 2, revision: 1, carried: {}, hasAskedName: true, match });
    const player = await Player.opening(book);
    await player.send({ type: "resume" });
    await player.play("ve");
    await player.reload();
    await player.play("sportive");
    expect(book.log().map(({ Points }) => Points)).toEqual([3, 2]);
    expect((await gradeLog(readLog(book.table("GameLog"), GAMES), GAMES)).flags).toEqual([]);
  });

  test("is not flagged in the log", async () => {
    const row = [
      1,
      46_000,
      "Word",
      "",
      "Won",
      3,
      "non, merci",
      1,
      '"merci" → Correct!',
      "Rounds: 1; Spelling: Exact",
      "g1",
      "1 of 1",
      2,
    ];
    expect((await gradeLog(readLog([row], GAMES), GAMES)).flags).toEqual([]);
  });
});

test("a board of a later layout is played on as it is", async () => {
  const book = await newBook();
  book.names.set("hunch_numberlayout", { constant: 99 });
  const player = await Player.opening(book);
  await player.winNumberGame();
  expect(book.results()).toEqual(["Won"]);
  expect(book.names.get("hunch_numberlayout")).toEqual({ constant: 99 });
});

const withoutFreeTries = (guesses) => guesses.replace(/"[^"]*" → Try again(; )?/g, "");

test.each(format1Games)(
  "game %# of format 1 resumes, and gets the rows that it got then",
  async ({ before, lastMove, rows }) => {
    const book = await newBook();
    book.settings["hunch.game"] = before;
    const player = await Player.opening(book);
    await (lastMove.leave ? player.press(lastMove.leave, "yes") : player.play(lastMove));
    const isLasting = (_, column) => !["No.", "Date", "Format"].includes(LOG_HEADERS[column]);
    expect(
      book.table("GameLog").map((row) =>
        row
          .with(9, row[9].replace(/; Hint: ".*/, ""))
          .with(8, withoutFreeTries(row[8]))
          .filter(isLasting),
      ),
    ).toEqual(rows.map((row) => row.filter(isLasting)));
  },
);

test.each([
  ["is free", undefined, "Word Game"],
  ["is the user's own", "Sheet1", "Sheet1"],
])("a workbook of format 1 in which the name Spelling %s gains that setting", async (_, theirs, sheet) => {
  const player = await openFormat1();
  if (theirs) player.book.setName("Spelling", theirs, "A1");
  await player.play(7);
  await player.repair();
  player.book.set({ Hunch_Spelling: "Exact" });
  await player.start("Word");
  expect(player.book.savedGame().match.setup.spelling).toBe("exact");
  expect(player.book.named("Spelling").sheet.title).toEqual(sheet);
});
