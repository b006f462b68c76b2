// What only real Office.js and real pages can show: clicks, the ribbon, the dialog, and a reload. The rest is in tests/addin.

const { withPreview } = require("../support/suite");

const excel = withPreview();

const startsIn = (trips) => trips.filter(({ draws }) => draws.length > 0).length;

test.each(["clickEvents=click&firstCellOnly", "clickEvents=selection&r1c1=ZS&dialogBlocksGrid&dialogUnfocused"])(
  "the button starts one game, with the pane hidden and %s, and the guess box has the focus",
  async (switches) => {
    await excel.open(excel.boards, `hiddenPane&${switches}`);
    const trips = await excel.tripsOf(async () => {
      await excel.clickCell("NumberStart", { delay: 250 });
      await excel.dialog.locator("#guess:focus").waitFor();
    });
    expect(startsIn(trips)).toBe(1);
  },
);

test("a double click starts one game, and Enter held down makes one guess", async () => {
  await excel.nextDraws(7);
  const trips = await excel.tripsOf(async () => {
    await excel.button("Start Game", excel.pane).dblclick();
    await excel.box().waitFor();
  });
  for (const guess of ["3", "7"]) {
    await excel.box().fill(guess);
    for (let repeat = 0; repeat < 10; repeat++) await excel.page.keyboard.down("Enter");
    await excel.page.keyboard.up("Enter");
    await excel.settled();
  }
  expect(startsIn(trips)).toBe(1);
  expect(await excel.log()).toMatchObject([{ Tries: 2 }]);
  expect(await excel.button("Play again").count()).toBe(1);
});

test("a start waits for a setting that is still being typed; one that is refused brings its tab forward", async () => {
  await excel.set({ PlayerCount: 0 });
  await excel.ribbon("Multiplayer");
  await excel.told("It needs a whole number");
  expect(await excel.pane.getByRole("tab", { selected: true }).innerText()).toBe("Multiplayer");
  await excel.tab("Number");
  await excel.clickCell("High");
  await excel.page.keyboard.type("55", { delay: 50 });
  await excel.button("Start Game", excel.pane).click();
  await excel.told("press Enter or Esc");
  await excel.byHand((book) => book.endEditingAsync(true));
  expect(await excel.prompt()).toContain("between 0 and 55");
});

test("a start waits for an open drop-down to close", async () => {
  await excel.switches({ dropDownOpen: true });
  await excel.ribbon("Number Game");
  await excel.told("Starting…");
  expect(await excel.savedGame()).toBeNull();
  await excel.switches({ dropDownOpen: false });
  expect(await excel.prompt()).toContain("Guess 1 of 5");
});

test("a ribbon button that starts the add-in cold sets up, stops at the form, and then plays", async () => {
  await excel.open(undefined, "cold&noPaneControl&refusedMember=isDataFiltered");
  await excel.ribbon("Word Game");
  await excel.loaded();
  expect(await excel.activeSheet()).toBe("Word Game");
  expect(await excel.page.locator("#dialog").count()).toBe(0);
  await excel.open(await excel.save(), "cold");
  await excel.start("Number Game", 7);
  expect(await excel.guess(7)).toContain("You win");
});

test.each(["missing", "hangs"])("boards are set up, and a game is saved, when Office.addin %s", async (officeAddin) => {
  await excel.open(undefined, `officeAddin=${officeAddin}&dialogError=12011`);
  await excel.setUp();
  await excel.nextDraws(7);
  await excel.ribbon("Number Game");
  await excel.guess(7, excel.pane);
  await excel.settled();
  expect(await excel.cell("Wins")).toBe(1);
});

test("a blocked dialog brings the pane forward, which takes guesses and can open the dialog again", async () => {
  await excel.open(excel.boards, "hiddenPane&dialogError=12011&dialogErrors=1");
  await excel.nextDraws(7);
  await excel.ribbon("Number Game");
  await excel.told("was blocked");
  expect(await excel.guess(10, excel.pane)).toContain("high");
  await excel.switches({ dialogError: 12007, dialogErrors: 2 });
  await excel.button("Open the game window", excel.pane).click();
  expect(await excel.prompt()).toContain("Guess 2 of 5");
  await excel.box().press("Escape");
  await excel.button("Resume", excel.pane).waitFor();
  await excel.settled();
  expect(await excel.cell("NumberMessage")).toContain("Paused");
});

test("the pane does not repeat the dialog; it takes the game at one click, and later ones until told otherwise", async () => {
  await excel.start("Number Game", 7);
  expect(await excel.box(excel.pane).count()).toBe(0);
  await excel.button("Play here instead", excel.pane).click();
  await excel.guess(7, excel.pane);
  await excel.settled();
  await excel.reloadAddIn();
  await excel.tripsOf(() => excel.tab("Words"));
  expect(await excel.activeSheet()).toBe("Word Game");
  await excel.button("Start Game", excel.pane).click();
  expect(await excel.prompt(excel.pane)).toContain("Round 1");
  expect(await excel.page.locator("#dialog").count()).toBe(0);
  await excel.button("Open the game window", excel.pane).click();
  expect(await excel.prompt()).toContain("Round 1");
});

test("neither a second Enter nor a guess typed ahead starts a new game", async () => {
  const { keyboard } = excel.page;
  await excel.start("Number Game", 7);
  const trips = await excel.tripsOf(async () => {
    // The second Enter is sent from the page as the ending arrives, so that a slow computer cannot make it late.
    await excel.dialog.getByRole("status").evaluate((status) => {
      const pressEnter = () => {
        const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true });
        if (document.activeElement.dispatchEvent(enter)) document.activeElement.click();
      };
      new MutationObserver(pressEnter).observe(status, { childList: true });
    });
    await excel.guess(7);
    await keyboard.type("12");
    await excel.page.waitForTimeout(1000);
    await keyboard.press("Enter");
  });
  expect(startsIn(trips)).toBe(0);
  expect(await excel.status()).toContain("You win");
});

test("a refusal shows in both pages with details to copy, and a deleted sheet is repaired from the dialog", async () => {
  await excel.start("Number Game", 7);
  await excel.switches({ refusedMember: "Values" });
  await excel.guess(10);
  await excel.told(/did not take a request.*not saved yet/);
  await excel.dialog.getByText("Details for a report").click();
  expect(await excel.dialog.getByLabel("Details for a report").inputValue()).toMatch(/GeneralException[^]*Chrome/);
  await excel.switches({ refusedMember: "" });
  await excel.onSheet("Number Game", (sheet, book) => book.deleteSheet(sheet));
  await excel.guess(4);
  await excel.button("Repair").click();
  await excel.told("The boards are repaired", excel.dialog);
  await excel.settled();
  expect((await excel.table("NumberOutput", 2)).map(([, guess]) => guess)).toEqual([10, 4]);
});

test("a response does not wait for Excel, and Reload Hunch comes back by itself after a hang", async () => {
  await excel.start("Number Game", 7);
  await excel.play(10);
  await excel.switches({ hang: true });
  // The pane's timers run ten times as fast, so that the watchdog need not be waited for.
  await excel.page.frame("taskpane").evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (act, delay) => setTimeout(act, delay / 10);
  });
  expect(await excel.guess(4)).toContain("low");
  await excel.told("Saving…", excel.dialog);
  await excel.button("Reload Hunch").click();
  await excel.button("Reload Hunch").waitFor({ state: "detached" });
  expect(await excel.guess(7)).toContain("You found 7 in 2 guesses");
});

test("a log that is too large for one response is read in pieces", async () => {
  const long = (index) => [
    index + 1,
    1,
    "Number",
    "",
    "Won",
    1,
    7,
    1,
    "x".repeat(30_000),
    "",
    `g${index}`,
    "1 of 1",
    1,
  ];
  for (const from of [0, 90]) {
    await excel.fill(
      "GameLog",
      Array.from({ length: 90 }, (_, index) => long(from + index)),
      from,
    );
  }
  await excel.start("Number Game", 7);
  const trips = await excel.tripsOf(() => excel.guess(7));
  expect(trips[1].error).toBe("ResponsePayloadSizeLimitExceeded");
  expect(await excel.cell("Wins")).toBe(181);
});

test("a game outlives a reload of the whole page, whatever an idle second tab does; ?fresh and ?latency= work", async () => {
  await excel.page.reload();
  await excel.loaded();
  const idle = await excel.page.context().newPage();
  await idle.goto(excel.url);
  await idle.frameLocator("#taskpane").getByRole("tab").first().waitFor();
  await excel.start("Number Game", 7);
  await excel.play(10);
  await excel.page.goto(`${excel.url}dialog.html`);
  await idle.goto("about:blank");
  await excel.page.goto(excel.url);
  await excel.loaded();
  await excel.button("Resume", excel.pane).click();
  expect(await excel.prompt()).toContain("Guess 2 of 5");

  await excel.page.goto(`${excel.url}?fresh&latency=50`);
  await excel.loaded();
  expect(await excel.sheets()).toEqual(["Sheet1"]);
  expect(await excel.page.evaluate(() => window.preview.host.switches.latency)).toBe(50);
});

test.each(["taskpane", "dialog"])("outside Excel, %s.html says how to get it there", async (name) => {
  const page = await excel.browser.newPage();
  await page.goto(`${excel.url}${name}.html`);
  await page.getByRole("heading", { name: "Hunch runs inside Excel" }).waitFor();
  expect(await page.getByRole("main").innerText()).toContain("Upload My Add-in");
  await page.close();
});
