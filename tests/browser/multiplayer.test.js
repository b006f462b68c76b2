const { withPreview } = require("../support/suite");

const excel = withPreview();

test("three players tie; after a reload two of them play again, and the standings have both games", async () => {
  await excel.set({ PlayerNames: ["Ada", "=1+1", "007"] });
  await excel.nextDraws(10, 20, 30);
  await excel.clickCell("MultiStart");
  expect(await excel.guess(50)).toBe("Ada guessed 50: Too high. Next: =1+1.");
  await excel.play(5, 40);
  expect(await excel.dialog.getByLabel("Earlier guesses").innerText()).toMatch(/^50.*Too high$/);
  await excel.play(10, 20, 30);
  expect(await excel.table("MultiResults")).toEqual([
    [1, "Ada", 2, "50"],
    [1, "=1+1", 2, "5"],
    [1, "007", 2, "40"],
  ]);
  expect((await excel.table("MultiOutput"))[4]).toEqual([2, "=1+1", 20, "Correct!"]);
  expect(await excel.activeSheet()).toBe("Multiplayer");

  await excel.page.reload();
  await excel.loaded();
  await excel.set({ PlayersAway: ["", "x"] });
  await excel.start("Multiplayer", 60, 70);
  expect([await excel.table("MultiResults"), await excel.table("MultiOutput")]).toEqual([[], []]);
  await excel.play(1, 70, 2, 60);
  expect(await excel.table("Standings")).toEqual([
    [1, "007", 1.5, 2, 1, 0],
    [2, "=1+1", 2, 1, 2, 0],
    [3, "Ada", 2.5, 2, 2, 0],
  ]);
  expect(await excel.dialog.getByRole("table", { name: "Standings" }).innerText()).toMatch(
    /1\s+007\s+1.50[^]*3\s+Ada\s+2.50/,
  );

  await excel.button("Reset the standings", excel.pane).click();
  await excel.button("Reset", excel.pane).click();
  await excel.settled();
  expect([await excel.table("Standings"), (await excel.log()).length]).toEqual([[], 6]);
});

test("Give up takes out one player, and Quit, once confirmed, ends it for all", async () => {
  await excel.set({ PlayerNames: ["Ada", "Bo"], PlayerCount: 3 });
  await excel.start("Multiplayer", 10, 20, 30);
  await excel.play(10);
  await excel.button("Give up").click();
  await excel.told("Bo: Gave up. The number was 20. Next: Player 3.", excel.dialog);
  await excel.button("Quit").click();
  await excel.button("Quit for all").click();
  await excel.button("Play again").waitFor();
  await excel.settled();
  expect((await excel.log()).map(({ Player, Result }) => [Player, Result])).toEqual([
    ["Ada", "Found"],
    ["Bo", "Gave up"],
    ["Player 3", "Quit"],
  ]);
  expect(await excel.table("Standings")).toEqual([
    [1, "Ada", 1, 1, 1, 0],
    ["–", "Bo", "", 0, "", 1],
  ]);
});

test("100 players draw in one batch, a guess writes what it does for two, and 101 are refused", async () => {
  const cellsPerGuess = async () =>
    (await excel.tripsOf(() => excel.guess(50))).map(({ cellsWritten }) => cellsWritten);
  await excel.set({ PlayerNames: Array.from({ length: 101 }, (_, seat) => `Pupil ${seat}`) });
  await excel.ribbon("Multiplayer");
  await excel.told("101 players, and the limit is 100");

  await excel.set({ PlayersAway: "x" });
  const starting = await excel.tripsOf(() => excel.start("Multiplayer"));
  expect(starting.map(({ draws }) => draws.filter(([, high]) => high === 100).length)).toEqual([0, 100, 0]);
  const forHundred = await cellsPerGuess();

  await excel.open(excel.boards);
  await excel.set({ PlayerCount: 2 });
  await excel.start("Multiplayer");
  expect(await cellsPerGuess()).toEqual(forHundred);
});

test("the same name twice is refused, naming both cells", async () => {
  await excel.set({ PlayerNames: ["Zoë", "Bo", " ZOË"] });
  await excel.ribbon("Multiplayer");
  await excel.told("both cell B14 and cell B16");
  await excel.settled();
  expect(await excel.cell("MultiMessage")).toContain("both cell B14 and cell B16");
});
