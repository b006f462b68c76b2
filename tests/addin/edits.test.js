// What people do to a board in mid-game: they undo, insert, rename, copy and delete.

const { MemoryBook } = require("../support/memoryBook");
const { Player, withPlayer } = require("../support/player");
const { describeEachGame } = require("../support/threeGames");

let player, book;
withPlayer((...given) => ([player, book] = given));

const SHADOWING = [{ twinsShadow: true }, { twinsShadow: true, twinsListed: true }];

describeEachGame(
  () => player,
  ({ title, prefix, guesses, start, expectBoard, expectWhole }) => {
    const output = `${prefix}Output`;
    const header = () => book.named(output).area;

    /** The board is checked after the next guess too, since a finish paints it anew in any case. */
    async function playAround(edit, mend) {
      await start();
      await player.play(guesses[0]);
      edit();
      await player.play(guesses[1]);
      await mend?.();
      await player.settle();
      expectBoard(2);
      await player.play(guesses[2]);
      await expectWhole();
    }

    test.each([
      ["Ctrl+Z", () => book.undo()],
      ["Ctrl+Z that takes the save back too", () => book.undo({ withSettings: true })],
      ["a row inserted among the guesses", () => book.insertRows(title, header().row + 1)],
      ["a column inserted in the output", () => book.insertColumns(title, header().column + 1)],
      [
        "renaming the sheet, and inserting rows and columns before everything,",
        () => [book.insertRows(title, 0, 3), book.insertColumns(title, 0, 2), book.renameSheet(title, "Ada's game")],
      ],
    ])("%s does no harm", (_, edit) => playAround(edit));

    test.each([{}, ...SHADOWING])("a copy of the sheet is left alone, with %j", async (switches) => {
      let copied;
      book.switches = switches;
      await playAround(() => {
        book.copySheet(title, "Copy");
        copied = book.valuesOn("Copy");
      });
      expect(book.valuesOn("Copy")).toEqual(copied);
    });

    test.each([
      ["the sheet deleted", () => book.deleteSheet(title), `the ${title} sheet`],
      ["a name deleted", () => book.deleteName(output), `the name ${output}`],
      ["a name made #REF!", () => book.deleteRows(title, header().row), `the name ${output}`],
    ])("%s is named, and Repair brings the game back", (_, edit, part) =>
      playAround(edit, async () => {
        expect(player.notices()).toMatch(new RegExp(`Hunch cannot find .*${part}`));
        await player.press("repair");
        expect(player.notices()).toContain("The boards are repaired");
      }),
    );

    test("a name pointed at the user's own sheet is never written through", async () => {
      await start();
      book.setName(output, "Sheet1", "A1:F1");
      await player.play(guesses[0]);
      expect(player.notices()).toContain(`its own name “${output}”`);
      expect(book.valuesOn("Sheet1")).toEqual([]);
    });
  },
);

describe.each([
  {},
  { bareRef: true },
  { refError: "BEZUG", r1c1: "ZS" },
  { refError: "¡REF", r1c1: "FC" },
  { refError: "RIF", bareRef: true },
  { refError: "ССЫЛКА" },
])("when Excel gives its names with %j", (switches) => {
  test("a button that has moved, on a sheet with # in its title, starts a game", async () => {
    book.switches = switches;
    book.renameSheet("Number Game", "Game #1!");
    book.insertRows("Game #1!", 0, 5);
    await player.reload();
    await player.click("NumberStart", [false]);
    expect(player.notices()).toBe("");
    expect(player.phase()).toBe("playing");
  });

  test.each([
    ["its cell", () => (book.named("Low").area = undefined), "the name Low", 50],
    ["its sheet", () => book.deleteSheet("Number Game"), "the Number Game sheet", 20],
  ])("deleting %s stops a start, until Repair", async (_, edit, part, high) => {
    book.switches = switches;
    book.set({ High: 50 });
    edit();
    await player.start();
    expect(player.notices()).toContain(`Hunch cannot find ${part}.`);
    await player.repair();
    await player.start();
    expect(player.prompt().lead).toContain(`between 0 and ${high}`);
  });
});

describe.each(SHADOWING)("with %j", (switches) => {
  test.each(["a start", "Repair"])("%s goes by the original, though Hunch opened with a copy in view", async (act) => {
    book.switches = switches;
    book.set({ High: 99 });
    book.copySheet("Number Game", "Copy");
    book.set({ High: 20 });
    const copied = book.valuesOn("Copy");
    await player.reload();
    if (act === "Repair") await player.repair();
    await player.start();
    expect(player.prompt().lead).toContain("0 and 20");
    expect(book.active.title).toBe("Number Game");
    expect(book.valuesOn("Copy")).toEqual(copied);
  });
});

describe("a name of the user's own sheet that shadows ours", () => {
  function shadowHigh() {
    book.switches.twinsShadow = true;
    book.find("Sheet1").twins.high = { row: 0, column: 0, height: 1, width: 1 };
    book.show("Sheet1");
  }

  test("is not taken for a setting, nor touched by Repair", async () => {
    shadowHigh();
    await player.repair();
    book.show("Sheet1");
    await player.start();
    expect(player.prompt().lead).toContain("0 and 20");
    expect(book.valuesOn("Sheet1")).toEqual([]);
  });

  test("is named, when there is no board to go to", async () => {
    player = await Player.opening((book = new MemoryBook()));
    shadowHigh();
    await player.start();
    expect(player.notices()).toContain("its own name “High”");
    expect(book.titles()).toEqual(["Sheet1"]);
  });
});

test("a column inserted just before the last guess does no harm", async () => {
  await player.start("Number", 7);
  book.insertColumns("Number Game", book.named("NumberOutput").area.column + 1);
  await player.play(7);
  expect(book.table("NumberOutput")).toEqual([["Guess 1 of 5", "", 7, "Correct!"]]);
});
