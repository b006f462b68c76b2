// What Excel does to a game: it refuses, fails, hangs and reloads.

const { withPreview } = require("../support/suite");
const { describeEachGame } = require("../support/threeGames");

const excel = withPreview();

describeEachGame(excel, ({ game, prefix, draws, guesses, start, expectWhole }) => {
  const editing = [{ editing: true }, { editing: false }, "Press Enter or Esc"];
  const protectedSheet = [
    { protectedSheet: game, refusalCode: "GeneralException" },
    { protectedSheet: "" },
    `“${game}” is protected`,
  ];
  const protectedLog = [{ protectedSheet: "Game Log" }, { protectedSheet: "" }, "“Game Log” is protected"];
  const readOnly = [{ readOnly: "refuses" }, { readOnly: "" }, "read-only"];

  test.each([
    ["a cell is being edited", ...editing],
    ["editing has another code", { editing: true, editingCode: "InvalidOperation" }, editing[1], "press Enter or Esc"],
    ["its sheet is protected", ...protectedSheet],
    ["the log is protected", ...protectedLog],
    ["the workbook refuses writes", ...readOnly],
  ])("goes on while %s, says so, and is saved once that is over", async (_, fault, cure, words) => {
    await start();
    await excel.switches(fault);
    for (const guess of guesses) await excel.guess(guess);
    await excel.told(words, excel.dialog);
    await excel.told("not saved yet", excel.dialog);
    await excel.switches(cure);
    await expectWhole();
  });

  test("says what stops a start, for one cause after another, and starts once they are gone", async () => {
    for (const [fault, cure, words] of [protectedSheet, protectedLog, readOnly]) {
      await excel.switches(fault);
      await excel.ribbon(game);
      await excel.told(words, excel.dialog);
      await excel.button("Close").click();
      await excel.switches(cure);
    }
    await excel.switches({ editing: true, protectedStructure: true });
    await excel.nextDraws(...draws);
    await excel.clickCell(`${prefix}Start`);
    await excel.told("Press Enter or Esc", excel.dialog);
    await excel.switches({ editing: false });
    await excel.play(...guesses);
    await expectWhole();
  });

  test("comes back by itself, at the last saved guess, after a hang and a reload", async () => {
    await start();
    await excel.play(guesses[0]);
    await excel.switches({ hang: true });
    await excel.guess(guesses[1]);
    await excel.button("Reload Hunch").click();
    await excel.button("Reload Hunch").waitFor({ state: "detached" });
    await excel.play(...guesses.slice(1));
    await expectWhole();
  });

  test("is offered again by its button after a reload that nobody asked for", async () => {
    await start();
    await excel.play(guesses[0]);
    await excel.reloadAddIn();
    await excel.clickCell(`${prefix}Start`);
    await excel.button("Resume").click();
    await excel.play(...guesses.slice(1));
    await expectWhole();
  });

  test("is logged once, though one batch fails halfway and another is applied but reports failure", async () => {
    await start();
    await excel.switches({ failAt: 0.5 });
    await excel.play(...guesses.slice(0, 2));
    await excel.switches({ skipBatches: 2, failAt: 1 });
    await excel.guess(guesses[2]);
    await expectWhole();
    expect(await excel.page.evaluate(() => window.preview.host.trips.filter(({ error }) => error).length)).toBe(2);
  });

  test.each([
    ["newer", '{"format":99}', "comes from a newer Hunch"],
    ["damaged", '{"format":1,"revi', "is damaged"],
  ])("leaves a %s saved game alone until the player discards it", async (_, text, words) => {
    await excel.open({ ...(await excel.save()), settings: { "hunch.game": text } }, "hiddenPane");
    await excel.ribbon(game);
    await excel.told(words, excel.dialog);
    await excel.button("Keep it").click();
    await excel.settled();
    expect((await excel.save()).settings["hunch.game"]).toBe(text);
    await excel.nextDraws(...draws);
    await excel.ribbon(game);
    await excel.button("Discard it").click();
    await excel.play(...guesses);
    await expectWhole();
  });
});

test("the pane says too that a game is not saved yet", async () => {
  await excel.start("Number Game", 7);
  await excel.switches({ editing: true });
  await excel.guess(10);
  await excel.told(/press Enter or Esc.*not saved yet/);
  await excel.switches({ editing: false });
  await excel.settled();
  expect(await excel.pane.getByRole("alert").count()).toBe(0);
});

test("a newer saved game is reported as the pane opens, and Repair leaves it alone", async () => {
  await excel.open({ ...excel.boards, settings: { "hunch.game": '{"format":99}' } });
  await excel.told("comes from a newer Hunch");
  await excel.repair();
  expect(await excel.savedGame()).toEqual({ format: 99 });
});
