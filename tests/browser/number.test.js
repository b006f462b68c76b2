const { withPreview } = require("../support/suite");

const excel = withPreview();

test("opening the pane changes nothing, and setting up takes four round trips", async () => {
  await excel.open();
  expect([await excel.sheets(), (await excel.save()).settings]).toEqual([["Sheet1"], {}]);
  expect(await excel.pane.getByRole("button").allInnerTexts()).toEqual(["Set up the boards"]);

  expect(await excel.tripsOf(() => excel.setUp())).toHaveLength(4);
  expect(await excel.sheets()).toEqual([
    "Sheet1",
    "Number Game",
    "Word Game",
    "Multiplayer",
    "Standings",
    "Report",
    "Game Log",
    "Word Bank (hidden)",
  ]);
  expect(await excel.activeSheet()).toBe("Number Game");
  const defaults = {
    Level: "Custom",
    Low: 0,
    High: 20,
    Guesses: 5,
    Hints: "Automatic",
    Closeness: "1 or 2 away",
    Coach: "Off",
    Cheating: "Off",
    ShowSecret: "No",
    Wins: 0,
    Losses: 0,
    Rounds: 3,
    PlayerCount: "",
    MultiLow: 1,
    MultiHigh: 100,
    PlayerName: "",
  };
  for (const [name, value] of Object.entries(defaults)) expect([name, await excel.cell(name)]).toEqual([name, value]);
});

test("the sheet's button plays a win, and then a loss on a cleared board", async () => {
  await excel.set({ High: 30, Guesses: 3 });
  await excel.nextDraws(7);
  await excel.clickCell("NumberStart");
  await excel.box().waitFor();
  expect(await excel.prompt()).toMatch(/Guess 1 of 3\s+I am thinking of a number between 0 and 30/);
  expect(await excel.cell("NumberMessage")).toBe("I am thinking of a number between 0 and 30.");
  expect(await excel.guess(10)).toBe("10: Too high");
  expect(await excel.guess("ten")).toContain("Type a whole number from 0 to 30");
  expect(await excel.guess(10)).toContain("already tried 10");
  expect(await excel.guess(4)).toBe("4: Too low");
  expect(await excel.guess(7)).toContain("You found 7 in 3 guesses");
  await excel.settled();
  expect(await excel.table("NumberOutput")).toEqual([
    ["Guess 1 of 3", 10, "Too high"],
    ["Guess 2 of 3", 4, "Too low"],
    ["Guess 3 of 3", 7, "Correct!"],
  ]);

  await excel.set({ Guesses: 1 });
  await excel.nextDraws(29);
  await excel.button("Play again").click();
  await excel.box().waitFor();
  expect([await excel.table("NumberOutput"), await excel.cell("High"), await excel.cell("Low")]).toEqual([[], 30, 0]);
  await excel.play(1);
  expect(await excel.cell("NumberMessage")).toContain("Out of guesses. The number was 29.");
  expect([await excel.cell("Wins"), await excel.cell("Losses")]).toEqual([1, 1]);
  expect(await excel.log()).toMatchObject([
    { "No.": 1, Game: "Number", Secret: 7, Result: "Won", Guesses: "10 → Too high; 4 → Too low; 7 → Correct!" },
    { "No.": 2, Game: "Number", Secret: 29, Result: "Lost" },
  ]);
});

test.each([
  ["Number Game", { Low: -1e9, High: 1e9, Coach: "On", Cheating: "On" }, [5], [[-1e9, 1e9]], [9, 5]],
  [
    "Word Game",
    { Rounds: 2 },
    [1, 1],
    [
      [1, 20],
      [1, 19],
    ],
    ["happy", "aggressive"],
  ],
  [
    "Multiplayer",
    { PlayerCount: 2 },
    [5, 6],
    [
      [1, 100],
      [1, 100],
    ],
    [5, 6],
  ],
])("%s takes 2 round trips to its prompt, 1 a guess and 3 to finish", async (game, inputs, draws, spans, guesses) => {
  await excel.set(inputs);
  await excel.switches({ dialogNeverReady: true });
  await excel.nextDraws(...draws);
  const before = await excel.page.evaluate(() => window.preview.host.trips.length);
  await excel.ribbon(game);
  await excel.box(excel.pane).waitFor();
  const starting = await excel.page.evaluate((from) => window.preview.host.trips.slice(from), before);
  expect(starting).toHaveLength(2);
  expect(starting[1].draws.slice(0, spans.length)).toEqual(spans);

  await excel.closeDialog();
  expect(await excel.tripsOf(() => excel.guess(guesses[0], excel.pane))).toHaveLength(1);
  expect(await excel.tripsOf(() => excel.guess("", excel.pane))).toHaveLength(0);
  expect(await excel.tripsOf(() => excel.guess(guesses[1], excel.pane))).toHaveLength(3);
});

test("a response does not wait for Excel", async () => {
  await excel.start("Number Game", 7);
  await excel.switches({ hang: true });
  expect([await excel.guess(10), await excel.guess(4)]).toEqual(["10: Too high", "4: Too low"]);
  await excel.told("Saving…", excel.dialog);
});

test("a bad setting is named on the board and in the pane, and clears nothing", async () => {
  await excel.start("Number Game", 7);
  await excel.play(7);
  await excel.button("Close").click();
  await excel.set({ High: "lots" });
  await excel.button("Start Game", excel.pane).click();
  await excel.told("High (cell C8) holds “lots”");
  await excel.settled();
  expect(await excel.cell("NumberMessage")).toContain("High (cell C8) holds “lots”. It needs a whole number");
  expect([await excel.table("NumberOutput"), await excel.page.locator("#dialog").count()]).toEqual([
    [["Guess 1 of 5", 7, "Correct!"]],
    0,
  ]);
});

test("a formula's value counts, and a range may be typed backwards", async () => {
  await excel.set({ Low: "=6*7", High: "'１０" });
  await excel.start("Number Game", 11);
  expect(await excel.cell("NumberMessage")).toMatch(/between 10 and 42\.\nLow is above High/);
  expect(await excel.cell("Low")).toBe(42);
});

test("closing the dialog pauses; the pane takes guesses and reopens it; Quit shows the secret", async () => {
  await excel.start("Number Game", 7);
  await excel.play(10);
  await excel.closeDialog();
  await excel.settled();
  expect(await excel.cell("NumberMessage")).toContain("Paused");
  expect(await excel.guess(4, excel.pane)).toBe("4: Too low");
  await excel.button("Open the game window", excel.pane).click();
  expect(await excel.prompt()).toContain("Guess 3 of 5");
  await excel.button("Quit").click();
  await excel.told("You quit. The number was 7.", excel.dialog);
  await excel.settled();
  expect(await excel.log()).toMatchObject([{ Result: "Lost (quit)", Tries: 2 }]);
});

test("a level, the coach and ShowSecret", async () => {
  await excel.set({ Level: "Hard", Coach: "On", ShowSecret: "Yes" });
  await excel.start("Number Game", 12);
  expect(await excel.cell("NumberMessage")).toBe(
    "I am thinking of a number between 1 and 30. Practice: the secret is 12.",
  );
  expect([await excel.guess(20), await excel.guess(10)]).toEqual(["20: Cold", "10: Warm"]);
  await excel.settled();
  expect(await excel.table("Hunch_NumberCoach")).toEqual([
    ["Still possible: 1 to 17 and 23 to 30"],
    ["Still possible: 8 and 12"],
  ]);
  expect(await excel.dialog.locator(".possible").count()).toBe(2);

  await excel.play(21, 12);
  expect((await excel.table("Hunch_NumberCoach"))[2]).toEqual(["Ruled out."]);
  expect(await excel.pane.getByRole("region", { name: "Review" }).innerText()).toContain("21 (ruled out)");
  expect([await excel.cell("Wins"), await excel.cell("High")]).toEqual([0, 20]);
});

test("a start clears the output of the longest game", async () => {
  await excel.fill("NumberOutput", Array(1000).fill(["Guess", 1, "Too low"]));
  await excel.start("Number Game");
  expect(await excel.table("NumberOutput")).toEqual([]);
});

test("a ribbon button that starts the add-in cold sets up, stops at the form, and then plays", async () => {
  await excel.open(undefined, "cold");
  await excel.ribbon("Word Game");
  await excel.loaded();
  expect([await excel.activeSheet(), await excel.page.locator("#dialog").count()]).toEqual(["Word Game", 0]);

  await excel.open(await excel.save(), "cold");
  await excel.start("Number Game", 7);
  expect(await excel.guess(7)).toContain("You win");
});

test("a game outlives a reload of the whole page, and ?fresh and ?latency= work", async () => {
  await excel.start("Number Game", 7);
  await excel.play(10);
  await excel.page.reload();
  await excel.loaded();
  expect(await excel.guess(7, excel.pane)).toContain("You found 7 in 2 guesses");

  await excel.page.goto(`${excel.url}?fresh&latency=50`);
  await excel.loaded();
  expect([await excel.sheets(), await excel.page.evaluate(() => window.preview.host.switches.latency)]).toEqual([
    ["Sheet1"],
    50,
  ]);
});

test.each(["taskpane", "dialog"])("outside Excel, %s.html says how to get it there", async (name) => {
  const page = await excel.browser.newPage();
  await page.goto(`${excel.url}${name}.html`);
  await page.getByRole("heading", { name: "Hunch runs inside Excel" }).waitFor();
  expect(await page.getByRole("main").innerText()).toContain("Upload My Add-in");
  await page.close();
});
