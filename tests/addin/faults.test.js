// What Excel does to a game: it refuses, fails, hangs and reloads. And what Hunch does when the fault is its own.

const { atEveryCut, gameOf, newBook, Player, withPlayer } = require("../support/player");
const { describeEachGame } = require("../support/threeGames");

let player, book;
withPlayer((...given) => ([player, book] = given));

describeEachGame(
  () => player,
  ({ id, title, inputs, draws, guesses, start, expectWhole }) => {
    test.each([
      [{ editing: true }, "press Enter or Esc"],
      [{ editing: true, editingCode: "InvalidOperation" }, "press Enter or Esc"],
      [{ protectedSheet: title, refusalCode: "GeneralException" }, `“${title}” is protected`],
      [{ protectedSheet: "Game Log" }, "“Game Log” is protected"],
      [{ readOnly: "refuses" }, "read-only"],
    ])("goes on with %j, says so, and is saved once that is over", async (switches, words) => {
      await start();
      book.switches = switches;
      await player.play(...guesses);
      await player.settle();
      expect(player.notices()).toMatch(new RegExp(`${words}.*not saved yet`));
      book.switches = {};
      await expectWhole();
      expect(player.notices()).toBe("");
    });

    test("warns of a hang, sends nothing past it, and comes back at the last saved guess after a reload", async () => {
      await start();
      await player.play(guesses[0]);
      player.hanging();
      const batches = await player.batchesOf(async () => {
        await player.play(guesses[1]);
        await player.wait(8000);
        await player.play(guesses[2]);
        await player.wait(60_000);
      });
      expect(batches).toMatchObject({ length: 1 });
      expect(player.view.notices).toMatchObject([
        { text: expect.stringContaining("not saved yet"), button: { action: "reload" } },
      ]);
      player.load();
      await player.send({ type: "resume" });
      expect(player.place()).toBe("dialog");
      await player.play(...guesses.slice(1));
      await expectWhole();
    });

    test.each([false, true])("is logged once, wherever its last guess is cut short; with a reload: %s", (isReloaded) =>
      atEveryCut({
        async prepare() {
          player = await Player.opening(await newBook());
          player.book.set(inputs);
          await player.start(id, ...draws);
          await player.play(...guesses.slice(0, 2));
          return player;
        },
        act: () => player.play(guesses[2]),
        stride: 5,
        then: {
          isReloaded,
          async check() {
            if (player.phase() === "playing") await player.play(guesses[2]);
            await expectWhole();
          },
        },
      }),
    );
  },
);

test.each([() => player.press("close"), () => player.closeDialog()])(
  "closing the dialog on a game that cannot be saved shows the pane (%#)",
  async (close) => {
    await player.start("Number", 7);
    book.switches.editing = true;
    await player.play(7);
    await close();
    expect(player.effects).toContain("show pane");
  },
);

describe.each([
  ["damaged", '{"format":1,"revi', "is damaged"],
  ["newer", '{"format":99}', "comes from a newer Hunch"],
])("a %s saved game", (_, text, words) => {
  test("is reported, and overwritten only on request", async () => {
    book.settings["hunch.game"] = text;
    await player.reload();
    expect(player.notices()).toContain(words);
    await player.start();
    await player.press("no");
    await player.send({ type: "skip name" });
    await player.repair();
    expect(book.settings["hunch.game"]).toBe(text);

    await player.start();
    await player.press("yes");
    expect(book.savedGame().match.game).toBe("Number");
  });

  test("is not overwritten by finishing an open game either", async () => {
    await player.start("Number", 7);
    book.settings["hunch.game"] = text;
    await player.start();
    await player.press("no");
    await player.play(7);
    expect(book.settings["hunch.game"]).toEqual(text);
    expect(book.results()).toEqual(["Won"]);
  });
});

describe("whose fault it is", () => {
  afterEach(() => jest.restoreAllMocks());

  test("Excel's refusal is logged with its debugInfo, and told with details once it repeats", async () => {
    await player.start("Number", 7);
    book.switches.refusedChange = "values";
    await player.play(3);
    expect(player.notices()).toBe("");
    await player.settle();
    expect(player.warnings[0]).toEqual([
      expect.any(String),
      "GeneralException",
      expect.objectContaining({ message: "Refused in memory" }),
    ]);
    expect(player.view.notices).toMatchObject([
      {
        text: expect.stringContaining("Excel did not take a request"),
        details: expect.stringContaining("Refused in memory"),
      },
    ]);
  });

  test("a bug in saving is called a bug, keeps its stack, and is tried again only at the next move", async () => {
    await player.start("Number", 7);
    const { board } = await gameOf("Number").loadGameplay();
    const paint = jest.spyOn(board, "paint").mockImplementation(() => undefined.cells);
    await player.play(3);
    await player.wait(60_000);
    await player.wait(60_000);
    expect(paint.mock.calls).toHaveLength(1);
    expect(player.bugs.splice(0)).toHaveLength(1);
    expect(player.view.notices).toMatchObject([
      { text: expect.stringContaining("a bug of its own"), details: expect.stringMatching(/TypeError[^]*writer\.ts/) },
    ]);
    paint.mockRestore();
    await player.play(7);
    expect(book.results()).toEqual(["Won"]);
    expect(player.notices()).toBe("");
  });

  test("a bug in the rules drops that guess, and the game goes on", async () => {
    await player.start("Number", 7);
    const { rules } = await gameOf("Number").loadGameplay();
    jest.spyOn(rules, "guess").mockImplementationOnce(() => undefined.turns);
    await player.play(3);
    expect(player.notices()).toContain("a bug of its own");
    expect(player.bugs.splice(0)).toHaveLength(1);
    await player.play(7);
    expect(book.log()).toMatchObject([{ Tries: 1 }]);
  });

  test("a game that cannot be fetched is put down to the connection", async () => {
    const error = Object.assign(new Error(), { name: "ChunkLoadError" });
    jest.spyOn(gameOf("Word"), "loadGameplay").mockRejectedValue(error);
    await player.start("Word");
    await player.settle();
    expect(player.notices()).toContain("Check your connection");
    expect(player.isBusy()).toBe(false);
  });
});

test("an open drop-down raises no alarm, until it keeps a player waiting", async () => {
  const closeIt = player.hanging();
  await player.click("Level");
  await player.wait(60_000);
  expect(player.notices()).toBe("");
  expect(player.effects).toEqual([]);
  await player.start();
  expect(player.notices()).toContain("drop-down");
  expect(player.effects).toEqual(["open dialog"]);
  await closeIt();
  expect(player.notices()).toBe("");
  expect(player.phase()).toBe("playing");
});
