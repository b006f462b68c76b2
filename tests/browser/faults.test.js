// What Excel does to a game: it refuses, fails, hangs, reloads and withholds its dialog.

const { withPreview } = require("../support/suite");

const excel = withPreview();

/** Each game as: its ribbon button, its sheet, inputs, draws, three guesses that end it, and the log that it leaves. */
const GAMES = [
  { game: "Number Game", output: "NumberOutput", inputs: {}, draws: [7], guesses: [10, 4, 7], results: ["Won"] },
  {
    game: "Word Game",
    output: "WordOutput",
    inputs: { Rounds: 2 },
    draws: [1, 1],
    guesses: ["joy", "happy", "aggressive"],
    results: ["Won", "Won"],
  },
  {
    game: "Multiplayer",
    output: "MultiOutput",
    inputs: { PlayerCount: 2 },
    draws: [5, 6],
    guesses: [9, 6, 5],
    results: ["Found", "Found"],
  },
];

describe.each(GAMES)("$game", ({ game, output, inputs, draws, guesses, results }) => {
  beforeEach(() => excel.set(inputs));

  async function expectWhole() {
    await excel.settled();
    expect([(await excel.log()).map(({ Result }) => Result), (await excel.table(output)).length]).toEqual([results, 3]);
  }

  test.each([
    ["a cell is being edited", { editing: true }, { editing: false }, "Press Enter or Esc"],
    [
      "its sheet is protected",
      { protectedSheet: game, refusalCode: "GeneralException" },
      { protectedSheet: "" },
      `“${game}” is protected`,
    ],
    ["the log is protected", { protectedSheet: "Game Log" }, { protectedSheet: "" }, "“Game Log” is protected"],
    ["the workbook refuses writes", { readOnly: "refuses" }, { readOnly: "" }, "read-only"],
  ])("goes on while %s, says so, and is saved once that is over", async (_, fault, cure, words) => {
    await excel.start(game, ...draws);
    await excel.switches(fault);
    for (const guess of guesses) await excel.guess(guess);
    await excel.told(words, excel.dialog);
    await excel.told("not saved yet");
    await excel.switches(cure);
    await expectWhole();
  });

  test("resumes from the last saved guess after a hang and a reload", async () => {
    await excel.start(game, ...draws);
    await excel.play(guesses[0]);
    await excel.switches({ hang: true });
    await excel.guess(guesses[1]);
    await excel.button("Reload Hunch").click();
    await excel.button("Open the game window", excel.pane).click();
    await excel.play(...guesses.slice(1));
    await expectWhole();
  });

  test("is logged once, though the batch that logs it is applied and reports failure", async () => {
    await excel.start(game, ...draws);
    await excel.play(...guesses.slice(0, 2));
    await excel.switches({ skipBatches: 2, failAt: 1 });
    await excel.guess(guesses[2]);
    await expectWhole();
    expect(await excel.page.evaluate(() => window.preview.host.trips.filter(({ error }) => error).length)).toBe(1);
  });

  test("is played in the pane, hidden until then, when the dialog is blocked", async () => {
    await excel.page.getByLabel("Close the pane").click();
    await excel.switches({ dialogError: 12011 });
    await excel.nextDraws(...draws);
    await excel.ribbon(game);
    await excel.told("The game window was blocked, so play here in the pane.");
    for (const guess of guesses) await excel.guess(guess, excel.pane);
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

  test("with the pane hidden says in the dialog what it is waiting for", async () => {
    await excel.open(excel.boards, "cold&editing&noPaneControl");
    await excel.ribbon("Number Game");
    await excel.told("Press Enter or Esc", excel.dialog);
    await excel.switches({ editing: false });
    expect(await excel.prompt()).toContain("Guess 1 of 5");
  });

  test("on a protected sheet says what to undo, and works once it is undone", async () => {
    await excel.switches({ protectedSheet: "Number Game" });
    await excel.clickCell("NumberStart");
    await excel.told("Review > Unprotect Sheet", excel.dialog);
    await excel.switches({ protectedSheet: "", protectedStructure: true });
    await excel.start("Number Game", 7);
    expect(await excel.guess(7)).toContain("You win");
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
    expect(trips.filter(({ draws }) => draws.length > 0)).toHaveLength(1);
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

test("Enter held down makes one guess, and does not go on to Play again", async () => {
  await excel.start("Number Game", 7);
  await excel.box().fill("7");
  for (let repeat = 0; repeat < 20; repeat++) await excel.page.keyboard.down("Enter");
  await excel.page.keyboard.up("Enter");
  await excel.settled();
  expect([await excel.status(), (await excel.log()).length]).toEqual([expect.stringContaining("You win"), 1]);
});

describe("the dialog", () => {
  test("is waited for while the last one is still closing", async () => {
    await excel.switches({ dialogError: 12007, dialogErrors: 3 });
    await excel.start("Number Game", 7);
    expect(await excel.guess(7)).toContain("You win");
  });

  test.each([
    [{ dialogError: 12007 }, "would not open (error 12007)"],
    [{ dialogError: 12009 }, "was blocked"],
    [{ dialogError: 12002 }, "did not load (error 12002)"],
    [{ dialogNeverReady: true }, "did not load"],
    [{ noMessageChild: true }, "This Excel has no game window"],
  ])("with %j gives way to the pane", async (switches, words) => {
    await excel.open(excel.boards, `hiddenPane&${new URLSearchParams(switches)}`);
    await excel.nextDraws(7);
    await excel.ribbon("Number Game");
    await excel.told(words);
    expect([await excel.guess(7, excel.pane), await excel.page.locator("#dialog").count()]).toEqual([
      expect.stringContaining("You win"),
      0,
    ]);
  });
});

test("a newer saved game is reported, and left alone until the player discards it", async () => {
  const newer = '{"format":99}';
  await excel.open({ ...excel.boards, settings: { "hunch.game": newer } });
  await excel.told("comes from a newer Hunch");
  await excel.ribbon("Number Game");
  await excel.button("Keep it").click();
  await excel.ribbon("Repair");
  await excel.told("The boards are repaired");
  expect(await excel.savedGame()).toEqual(JSON.parse(newer));
  await excel.ribbon("Number Game");
  await excel.button("Discard it").click();
  expect(await excel.prompt()).toContain("Guess 1 of 5");
});
