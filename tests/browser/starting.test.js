// Starting a game: from anywhere, twice at once, and when Excel is not ready for it.

const { withPreview } = require("../support/suite");
const { describeEachGame } = require("../support/threeGames");

const excel = withPreview();

const drawsIn = (trips) => trips.filter(({ draws }) => draws.length > 0);

describeEachGame(excel, ({ game, prefix, draws, guesses, start, expectWhole }) => {
  const other = game === "Number Game" ? "Word Game" : "Number Game";

  test("starts once, from its button and the ribbon at once; and Enter held down makes one guess", async () => {
    await excel.nextDraws(...draws);
    await excel.switches({ latency: 1000 });
    const trips = await excel.tripsOf(async () => {
      await excel.clickCell(`${prefix}Start`);
      await excel.ribbon(other);
      await excel.box().waitFor();
    });
    expect(drawsIn(trips)).toHaveLength(1);
    await excel.switches({ latency: 0 });
    for (const guess of guesses) {
      await excel.box().fill(String(guess));
      for (let repeat = 0; repeat < 10; repeat++) await excel.page.keyboard.down("Enter");
      await excel.page.keyboard.up("Enter");
      await excel.settled();
    }
    await expectWhole();
    expect(await excel.button("Play again").count()).toBe(1);
  });

  test("is asked about when another game is started over it, and can be resumed", async () => {
    await start();
    await excel.play(guesses[0]);
    await excel.ribbon(other);
    await excel.told("game is still open", excel.dialog);
    await excel.button("Resume").click();
    await excel.play(...guesses.slice(1));
    await expectWhole();
  });
});

describe("a start", () => {
  test("waits for a setting that is still being typed, and then uses it", async () => {
    await excel.clickCell("High");
    await excel.page.keyboard.type("55", { delay: 50 });
    await excel.button("Start Game", excel.pane).click();
    await excel.told("Press Enter or Esc");
    await excel.byHand((book) => book.endEditingAsync(true));
    expect(await excel.prompt()).toContain("between 0 and 55");
  });

  test("mends a button that was typed in, as a double click invites", async () => {
    await excel.set({ NumberStart: "Start 15Game" });
    await excel.start("Number Game");
    expect(await excel.cell("NumberStart")).toBe("Start Game");
  });

  test("that is refused brings its own tab forward", async () => {
    await excel.ribbon("Multiplayer");
    await excel.told("How many players?");
    expect(await excel.pane.getByRole("tab", { selected: true }).innerText()).toBe("Multiplayer");
  });

  test("with the pane hidden says in the dialog what it is waiting for", async () => {
    await excel.open(excel.boards, "cold&editing&noPaneControl");
    await excel.ribbon("Number Game");
    await excel.told("Press Enter or Esc", excel.dialog);
    await excel.switches({ editing: false });
    expect(await excel.prompt()).toContain("Guess 1 of 5");
  });

  test("on a protected sheet says what to undo: from the button if it is heard, and from the ribbon if not", async () => {
    await excel.switches({ protectedSheet: "Number Game" });
    await excel.clickCell("NumberStart");
    await excel.told("Review > Unprotect Sheet", excel.dialog);
    await excel.button("Close").click();
    await excel.switches({ clickEvents: "none" });
    expect(await excel.tripsOf(() => excel.clickCell("NumberStart"))).toEqual([]);
    await excel.ribbon("Number Game");
    await excel.told("Review > Unprotect Sheet", excel.dialog);
  });

  test("in a read-only workbook warns that games will not be kept", async () => {
    await excel.switches({ readOnly: "ignores" });
    await excel.start("Number Game");
    expect(await excel.dialog.getByRole("alert").innerText()).toContain("read-only");
  });

  test("goes on while another workbook has the focus", async () => {
    await excel.switches({ unfocused: true });
    await excel.start("Word Game");
    expect(await excel.table("WordOutput")).toHaveLength(1);
  });

  test.each([
    "clickEvents=both",
    "clickEvents=click",
    "clickEvents=selection",
    "firstCellOnly",
    "dialogBlocksGrid&dialogUnfocused",
  ])("from the button, with the pane hidden and %s, happens once", async (switches) => {
    await excel.open(excel.boards, `hiddenPane&${switches}`);
    const trips = await excel.tripsOf(async () => {
      await excel.clickCell("NumberStart", { delay: 250 });
      await excel.box().waitFor();
    });
    expect(drawsIn(trips)).toHaveLength(1);
    await excel.dialog.locator("#guess:focus").waitFor();
  });

  test("in two places at once, and by a double click, happens once", async () => {
    await excel.switches({ latency: 1000 });
    const trips = await excel.tripsOf(async () => {
      await excel.button("Start Game", excel.pane).dblclick();
      await excel.ribbon("Word Game");
      await excel.box().waitFor();
    });
    expect([trips.length, (await excel.savedGame()).match.game]).toEqual([3, "Number"]);
  });

  test("over an open game asks in the dialog, and closing it leaves the game as it was", async () => {
    await excel.start("Number Game", 7);
    await excel.play(10);
    await excel.ribbon("Word Game");
    await excel.told("Your number game is still open", excel.dialog);
    await excel.closeDialog();
    expect(await excel.prompt(excel.pane)).toContain("Guess 2 of 5");
  });
});
