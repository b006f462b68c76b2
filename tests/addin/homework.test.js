// Homework, from the teacher's form to the pupils' workbooks.

const { unzipSync, strFromU8 } = require("fflate");
const { prepareForStudents } = require("../../src/teach/commands");
const { listFreePlay } = require("../../src/teach/handIns");
const { attempt, gradedFiles, handOut, pupil, rowsOf } = require("../support/homework");
const { MemoryBook } = require("../support/memoryBook");
const { atEveryCut, newBook, Player, withPlayer } = require("../support/player");

let teacher, book;
withPlayer((...given) => ([teacher, book] = given));

const set = (order, id) => handOut(teacher, order, id);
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
    [{}, "Number", "High (cell C4) holds “lots”"],
  ])("with %j is not made for the %s game", async (order, id, words) => {
    book.set({ High: "lots" });
    expect(await set(order, id)).toBeUndefined();
    expect(teacher.notices()).toContain(words);
  });

  test("asks for a name first, builds only its board and the log, and shows no answer before it is played", async () => {
    const player = await pupil(await set());
    await player.start("Multiplayer");
    expect(player.notices()).toContain("your name");
    expect(player.book.sheets).toHaveLength(2);
    await player.send({ type: "name", name: "=Ada" });
    await player.start("Multiplayer", 3);
    await player.repair();
    expect(player.book.titles().slice(2)).toEqual(["Word Game", "Game Log"]);
    expect(player.prompt().clues[0].text).toBe("hint 2");
    expect(everyValueIn(player.book).match(/cahier|stylo/)).toBeNull();
  });

  test("keeps its open attempt in cells, and takes no setting from the board", async () => {
    const first = await attempt(await pupil(await set(), "Ada"), "3");
    first.book.settings = {};
    first.book.set({ Rounds: 1 });
    const player = await Player.opening(first.book);
    await player.start();
    await player.press("no");
    await player.play("=1+1", "stylo");
    expect(player.view.game.standing.text).toMatch(/^Your mark: 9 of 9 \(100%\)\. This attempt counts\.$/);
    await attempt(player, "333");
    expect(player.book.cell("Rounds")).toBe(3);
    expect(player.view.game.standing.text).toContain("does not count");
  });

  test("offers practice of its own words after the first attempt, which changes no mark", async () => {
    const player = await attempt(await pupil(await set(), "Ada"), "323");
    await player.press("other game");
    await player.play("=1+1");
    expect(player.book.results().at(-1)).toBe("Learnt");
    expect(await rowsOf([player.book])).toEqual([["Ada", 8, ""]]);
  });

  test("logs a quit with no guess, after saying so", async () => {
    const player = await attempt(await pupil(await set(), "Ada"), "");
    await player.press("quit");
    expect(player.view.question).toMatchObject({ text: expect.stringContaining("is marked"), canPause: true });
    await player.press("yes");
    expect(player.book.results()[0]).toBe("Lost (quit)");
    expect(JSON.stringify(player.view)).not.toContain("not scored");
  });
});

describe("Prepare for students", () => {
  const listOwnGames = async () => teacher.teach(listFreePlay(await gradedFiles([book])));

  test.each([
    ["The Word Game cannot start", () => book.set({ Rounds: 50 })],
    ["Show secret is Yes", () => book.set({ ShowSecret: "Yes" })],
    ["“Homework Set”", set],
    ["“Mine”", () => listOwnGames().then(() => book.renameSheet("Free play", "Mine"))],
    ["“Report (old)”", () => (book.type("Report", "K2", "note"), book.deleteName("PlayerName"), teacher.repair())],
  ])("refuses, naming %s", async (words, spoil) => {
    await teacher.winNumberGame();
    await spoil();
    await teacher.do(prepareForStudents);
    expect(teacher.notices()).toContain(words);
    expect(book.results()).toEqual(["Won"]);
  });

  test("is finished at the next load if it is cut short", () =>
    atEveryCut({
      async prepare() {
        const player = await Player.opening(await newBook());
        await player.winNumberGame();
        return player;
      },
      act: (player) => player.do(prepareForStudents),
      stride: 10,
      then: {
        isReloaded: true,
        check({ book: left }) {
          const untouched = { games: 1, wins: 1 };
          const cleared = { games: 0, wins: 0 };
          expect([untouched, cleared]).toContainEqual({ games: left.log().length, wins: left.cell("Wins") });
          expect(left.sheets).toHaveLength(9);
          expect(left.savedGame().isBeingPrepared).toBeUndefined();
        },
      },
    }));
});
