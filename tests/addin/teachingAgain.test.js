// Practice and Teams, in the play loop.

const fc = require("fast-check");
const { gradeLog } = require("../../src/classroom/grading");
const { GAMES } = require("../../src/games");
const { readLog } = require("../../src/log/rows");
const { setUp } = require("../../src/addin/commands");
const { MemoryBook } = require("../support/memoryBook");
const { newBook, Player, withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

const act = (name) => player.send({ type: "act", turn: player.view.turn, act: name });

/** All that counts: the gradebook's row, the Report and the used marks. */
const scoresIn = async (looked) => [
  await gradeLog(readLog(looked.table("GameLog"), GAMES), GAMES),
  looked.table("Hunch_Report"),
  looked.table("Hunch_WordBank"),
];

describe("practice", () => {
  test("asks the missed words until each was right from its hint, with others between, and changes no score", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.nat(3), { minLength: 1, maxLength: 5 }),
        fc.array(fc.nat(3), { maxLength: 12 }),
        async (firstMisses, laterMisses) => {
          player = await Player.opening((book = await newBook()));
          const wordOf = Object.fromEntries(book.table("Hunch_WordBank").map(([word, hint]) => [hint, word]));
          const answer = async (misses) => {
            const word = wordOf[player.prompt().clues[0].text];
            await player.play(...["x", "y", "z"].slice(0, misses), ...(misses < 3 ? [word] : []));
            return word;
          };
          book.set({ Rounds: firstMisses.length });
          await player.start("Word");
          const left = new Set();
          for (const misses of firstMisses) left[misses > 0 ? "add" : "delete"](await answer(misses));
          expect(player.view.game.otherGame).toBe(left.size > 0 ? "Practise my misses" : undefined);
          const before = await scoresIn(book);

          await player.press("other game");
          for (let [turn, previous] = [0]; !player.view.game.isOver; turn++) {
            const word = await answer(laterMisses[turn] ?? 0);
            expect(left.has(word)).toBe(true);
            expect(word === previous && left.size > 1).toBe(false);
            if (!laterMisses[turn]) left.delete(word);
            previous = word;
          }
          expect(left.size).toBe(0);
          expect(player.addIn.seen.scores.Practice.canStart).toBe(false);
          expect(await scoresIn(book)).toEqual(before);
        },
      ),
      { numRuns: 40 },
    ));

  test("leaves out a word that has left the bank", async () => {
    book.set({ Rounds: 1 });
    await player.start("Word");
    await player.play("x", "happy");
    book.deleteRows("Word Bank", 1);
    await player.press("other game");
    expect(player.notices()).toContain("nothing to practise");
    expect(player.addIn.seen.scores.Practice.canStart).toBe(false);

    await player.winNumberGame();
    expect(player.addIn.seen.scores.Practice.canStart).toBe(false);
    await player.start("Word");
    await player.play("x", "y", "z");
    expect(player.view.game.otherGame).toBe("Practise my misses");
  });
});

describe("Teams", () => {
  const secondsLeft = () => 60 - Math.round(player.view.game.clock.elapsed / 1000);

  test("takes one round trip a move, stops its clock with Pause, keeps it through a reload, and plays the turn out", async () => {
    const before = await scoresIn(book);
    book.set({ TeamMinutes: 1 });
    await player.start("Teams");
    await player.wait(20_000);
    for (const name of ["right", "wrong", "take back"]) expect(await player.batchesOf(() => act(name))).toHaveLength(1);
    await player.wait(10_000);
    await player.press("close");
    await player.wait(600_000);
    await player.reload();
    await player.send({ type: "resume" });
    expect(secondsLeft()).toBe(30);

    await act("right");
    await player.wait(31_000);
    await act("right");
    expect(player.prompt().progress).toContain("Time is up");
    await act("wrong");
    await act("right");
    expect(book.table("TeamScores")).toEqual([
      [1, "Red", 8],
      [2, "Blue", 3],
    ]);
    expect(book.results()).toHaveLength(4);
    expect(book.cell("TeamMessage")).toBe("Red wins with 8 points!");
    expect(await scoresIn(book)).toEqual(before);
  });

  test("stops its clock while it is asked to give way to another game", async () => {
    book.set({ TeamMinutes: 1 });
    await player.start("Teams");
    await act("wrong");
    await player.wait(10_000);
    await player.start("Number");
    await player.wait(600_000);
    await player.press("no");
    await act("wrong");
    expect(secondsLeft()).toBe(50);
  });

  test("asks nothing of Excel for a peek", async () => {
    await player.start("Teams");
    const peek = () => player.send({ type: "peek", turn: player.view.turn, isHeld: true });
    expect(await player.batchesOf(peek)).toEqual([]);
  });

  test("opens a larger dialog in place of a small one", async () => {
    await player.winNumberGame();
    await player.start("Teams");
    expect(player.effects).toEqual(["open dialog", "close dialog", "open dialog"]);
    expect(player.view.isProjected).toBe(true);
  });

  test("stops no other game in a workbook that has a Teams sheet of its own", async () => {
    book = new MemoryBook();
    book.renameSheet("Sheet1", "Teams");
    player = await Player.opening(book);
    await player.do(setUp());
    await player.winNumberGame();
    await player.start("Teams");
    expect(book.results()).toEqual(["Won"]);
    expect(player.notices()).toContain("its own sheet “Teams”");
    expect(book.valuesOn("Teams")).toEqual([]);
  });
});
