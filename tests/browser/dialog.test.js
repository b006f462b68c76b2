// The dialog is blocked, closed, slow or cut off, and the game goes on.

const { withPreview } = require("../support/suite");
const { describeEachGame } = require("../support/threeGames");

const excel = withPreview();

describeEachGame(excel, ({ game, prefix, draws, guesses, start, expectWhole }) => {
  async function playInThePane(left) {
    for (const guess of left) await excel.guess(guess, excel.pane);
    await expectWhole();
  }

  test.each([
    ["dialogError=12011", "was blocked"],
    ["dialogError=12007", "would not open (error 12007)"],
    ["dialogNeverReady", "did not load"],
    ["noMessageChild", "This Excel has no game window"],
  ])("with %s the pane comes forward, and takes the guesses", async (switches, words) => {
    await excel.open(await excel.save(), `hiddenPane&${switches}`);
    await excel.nextDraws(...draws);
    await excel.ribbon(game);
    await excel.told(words);
    expect(await excel.page.locator("#dialog").count()).toBe(0);
    await playInThePane(guesses);
  });

  test("closing the dialog pauses, and the button opens it again though the last is still closing", async () => {
    await start();
    await excel.play(guesses[0]);
    await excel.closeDialog();
    await excel.settled();
    expect(await excel.cell(`${prefix}Message`)).toContain("Paused. Click Start Game");
    await excel.switches({ dialogError: 12007, dialogErrors: 3 });
    await excel.clickCell(`${prefix}Start`);
    await excel.button("Resume").click();
    await excel.play(...guesses.slice(1));
    await expectWhole();
  });

  test("a dialog that outlives a reload says where to play on", async () => {
    await start();
    await excel.play(guesses[0]);
    await excel.switches({ dialogOutlivesPane: true });
    await excel.reloadAddIn();
    await excel.box().fill(String(guesses[1]));
    await excel.box().press("Enter");
    await excel.told("lost touch with Hunch", excel.dialog);
    await excel.closeDialog();
    await excel.ribbon("Open Hunch");
    await playInThePane(guesses.slice(1));
  });
});

test.each([
  [12009, "was blocked"],
  [12002, "did not load (error 12002)"],
  [12010, "would not open (error 12010)"],
])("error %i is put into words", async (dialogError, words) => {
  await excel.switches({ dialogError });
  await excel.ribbon("Number Game");
  await excel.told(words);
  expect(await excel.prompt(excel.pane)).toContain("Guess 1 of 5");
});

test("when neither the dialog nor the pane will open, the board says what to do", async () => {
  await excel.open(excel.boards, "hiddenPane&noPaneControl&dialogError=12011");
  await excel.nextDraws(7);
  await excel.tripsOf(() => excel.ribbon("Number Game"));
  expect(await excel.cell("NumberMessage")).toContain("choose Open Hunch on the Home tab");
  await excel.ribbon("Open Hunch");
  await excel.tripsOf(() => excel.guess(10, excel.pane));
  expect(await excel.cell("NumberMessage")).toBe("I am thinking of a number between 0 and 20.");
});

test("a dialog whose messages are too long to arrive says where to play on", async () => {
  await excel.switches({ longestMessage: 100 });
  await excel.nextDraws(7);
  await excel.ribbon("Number Game");
  await excel.told("lost touch with Hunch", excel.dialog);
  expect(await excel.guess(7, excel.pane)).toContain("You win");
});

test("a dialog asks again for an answer that was lost", async () => {
  await excel.start("Number Game", 7);
  await excel.switches({ longestMessage: 0 });
  await excel.tripsOf(() =>
    excel
      .box()
      .fill("10")
      .then(() => excel.box().press("Enter")),
  );
  await excel.switches({ longestMessage: 1e9 });
  await excel.dialog.getByRole("status").getByText("10: Too high").waitFor();
  expect(await excel.guess(7)).toContain("You win");
});
