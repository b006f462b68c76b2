// Keyboard, screen readers, themes and small windows.

const { source: axeSource } = require("axe-core");
const { cutOffCells } = require("../support/cutOff");
const { withPreview } = require("../support/suite");

const excel = withPreview({ reducedMotion: "reduce" });

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff".repeat(3).slice(0, 100);
const LONG_CLUE = "a clue that goes on and on ".repeat(19).slice(0, 500);

const resize = (id, width, height) =>
  excel.page.locator(id).evaluate((frame, size) => void Object.assign(frame.style, size), { width, height });

/** In the narrowest pane and the smallest dialog: no violation, and nothing that sticks out at the side. */
async function expectSound(state) {
  const hasDialog = (await excel.page.locator("#dialog").count()) > 0;
  if (hasDialog) await excel.dialog.getByRole("main").waitFor();
  await resize("#pane", "280px", "");
  if (hasDialog) await resize("#dialog-window", "300px", "250px");
  for (const name of hasDialog ? ["taskpane", "dialog"] : ["taskpane"]) {
    const frame = excel.page.frame(name);
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axeSource);
    const found = await frame.evaluate(async () => ({
      violations: (await window.axe.run({ iframes: false })).violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html}`,
      ),
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    }));
    expect({ state, name, ...found }).toEqual({ state, name, violations: [], overflow: 0 });
  }
}

test.each(["light", "dark", "contrast"])("every state is sound in the %s theme", async (theme) => {
  await excel.open(undefined, `theme=${theme}`);
  await expectSound("welcome");
  await excel.open(excel.boards, `theme=${theme}`);
  await expectSound("idle");

  await excel.set({ Low: -1e9, High: 1e9, Coach: "On", Rounds: 1, PlayerNames: [LONG_NAME, "Bo"], MultiHigh: 1e9 });
  await excel.start("Number Game", -999_999_999);
  expect(await excel.dialog.locator("html").getAttribute("data-theme")).toBe(theme);
  await excel.play(1e9, -1e9, "nonsense");
  await expectSound("a refusal");
  await excel.ribbon("Word Game");
  await excel.button("Resume").waitFor();
  await expectSound("a question");
  await excel.button("Resume").click();
  await excel.button("Play here instead", excel.pane).click();
  await excel.box(excel.pane).waitFor();
  await expectSound("a game in the pane");
  await excel.button("Open the game window", excel.pane).click();
  await excel.play(-999_999_999);
  await expectSound("a win, its review and the question of the name");

  await excel.set({ Level: "Hard" });
  await excel.start("Number Game", 12);
  await excel.play(11, 14, 30);
  await excel.switches({ protectedSheet: "Number Game" });
  await excel.guess(29);
  await excel.told("is protected", excel.dialog);
  await expectSound("hot, warm, cold and a warning");
  await excel.switches({ protectedSheet: "" });
  await excel.play(28);
  await expectSound("a loss");

  await excel.fill("Hunch_WordBank", [[LONG_NAME, LONG_CLUE]]);
  await excel.start("Word Game", 1);
  await excel.play("a", "b");
  await expectSound("long clues");
  await excel.play("c");
  await expectSound("a word score");
  for (const name of ["Teach", "Word lists"]) await excel.button(name, excel.pane).click();
  await excel.pane.getByLabel("paste your own").fill(`Title\n${LONG_NAME} - ${LONG_CLUE}`);
  await excel.pane.getByLabel("List name").fill("Starter");
  await excel.button("Add the list", excel.pane).click();
  await expectSound("a list to import");

  await excel.start("Multiplayer", 1e9, 5);
  await excel.play(7, 5);
  await expectSound("a long name's turn");
  await excel.play(1e9);
  await expectSound("a ranking");

  await excel.set({ TeamNames: [LONG_NAME, "Blue", "C", "D", "E", "F"] });
  await excel.start("Teams", 1);
  await excel.play("a");
  await expectSound("six teams");
  await excel.button("Quit").click();
  await excel.button("Quit the game").click();
  await excel.dialog.getByLabel("Podium").waitFor();
  await expectSound("a podium");
});

test("without Office's theme, the system's is followed", async () => {
  await excel.page.emulateMedia({ colorScheme: "dark" });
  await excel.open(excel.boards, "theme=none");
  expect(await excel.pane.locator("html").getAttribute("data-theme")).toBe("dark");
  await excel.page.emulateMedia({ colorScheme: "light" });
});

test("a game is played by keyboard alone, with the focus always on the next thing to do", async () => {
  const { keyboard } = excel.page;
  const focusIsOn = (frame, text) =>
    frame
      .locator(":focus")
      .and(typeof text === "string" ? frame.getByText(text, { exact: true }) : text)
      .waitFor();
  const type = async (guess, response) => {
    await focusIsOn(excel.dialog, excel.box());
    await keyboard.type(`${guess}\n`);
    await excel.dialog.getByRole("status").getByText(response).waitFor();
  };
  await excel.open();
  for (const key of ["F6", "Tab", "Enter"]) await keyboard.press(key);
  await focusIsOn(excel.pane, "Start Game");
  await excel.settled();
  await keyboard.press("Shift+Tab");
  await keyboard.press("ArrowRight");
  await focusIsOn(excel.pane, "Words");
  await keyboard.press("Home");
  await keyboard.press("Tab");
  await excel.nextDraws(7);
  await keyboard.press("Enter");

  await type("99", "out of range");
  await type("10", "Too high");
  await type("7", "You win");
  await focusIsOn(excel.dialog, "Play again");
  // Time to read the ending, before which Enter is taken for a stray one.
  await excel.page.waitForTimeout(1000);
  await keyboard.press("Enter");
  await focusIsOn(excel.dialog, excel.box());
  for (const key of ["Tab", "Tab", "Enter"]) await keyboard.press(key);
  await focusIsOn(excel.dialog, "Play again");
  for (const key of ["Shift+Tab", "Enter"]) await keyboard.press(key);
  await excel.page.locator("#dialog").waitFor({ state: "detached" });
  await keyboard.press("F6");
  await focusIsOn(excel.pane, "Start Game");
  expect(await excel.log()).toHaveLength(1);
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])("with motion set to %s, a win's confetti moves: %s", async (reducedMotion, moves) => {
  await excel.page.emulateMedia({ reducedMotion });
  await excel.start("Number Game", 7);
  await excel.guess(7);
  const animation = await excel.dialog
    .locator(".confetti i")
    .first()
    .evaluate((piece) => getComputedStyle(piece).animationName);
  expect(animation !== "none").toBe(moves);
});

test("no cell is cut off, even in a wide font", async () => {
  const [Low, High] = [-1e9, 1e9];
  await excel.set({ Low, High, Guesses: 1000, Hints: "Both", Closeness: "10% or 20%", Coach: "On", Cheating: "On" });
  await excel.set({ MultiLow: Low, MultiHigh: High, PlayerName: LONG_NAME, PlayerNames: [LONG_NAME, "Ada Lovelace"] });
  await excel.fill("Hunch_WordBank", [[LONG_NAME, LONG_CLUE]]);
  await excel.start("Number Game", Low);
  await excel.play(High, -700_000_000, Low + 1, Low);
  await excel.start("Word Game", 1, 1, 1);
  await excel.play("a", "b", LONG_NAME.toUpperCase().slice(9), "aggressive", "c", "d", "e");
  await excel.start("Multiplayer", Low, Low);
  await excel.play(High, High, Low + 1, Low);
  await excel.tripsOf(() => excel.button("Give up").click());
  expect(await excel.log()).toHaveLength(6);
  expect(await excel.byHand(cutOffCells)).toEqual([]);
});

test("rows grow for long text, and shrink again at the next start", async () => {
  const firstRowHeight = () => excel.byHand((book) => book.getSheetByName("Word Game").getRowHeight(9));
  await excel.fill("Hunch_WordBank", [
    ["Happy", LONG_CLUE],
    ["Calm", "still"],
  ]);
  await excel.start("Word Game", 1);
  expect(await firstRowHeight()).toBeGreaterThan(350);
  await excel.tripsOf(() => excel.start("Word Game", 2));
  expect(await firstRowHeight()).toBe(28);
});

describe("on a laptop", () => {
  beforeEach(async () => {
    await resize("#pane", "", "");
    await excel.open(excel.boards, "laptop");
  });

  /** Where the message is on the screen, and the first rows of a table as far as one of its columns. */
  const boxesOf = (message, table, rows, columns) =>
    excel.byHand(
      (book, ...given) => {
        const sheet = book.getActiveSheet();
        const first = (name) => sheet.getRange(book.getDefinedName(name).getFormulaOrRefString().split("!")[1]);
        const canvases = [...document.querySelectorAll("#grid canvas")].map((canvas) => canvas.getBoundingClientRect());
        const grid = canvases.sort((one, other) => other.height - one.height)[0];
        const corner = sheet.getRange(first(given[1]).getRow() + given[2], first(given[1]).getColumn() + given[3] - 1);
        const ends = [first(given[0]), corner].map((cell) => cell.getCellRect());
        return {
          grid: grid.toJSON(),
          right: grid.x + Math.max(...ends.map(({ right }) => right)),
          bottom: grid.y + ends[1].bottom,
        };
      },
      message,
      table,
      rows,
      columns,
    );

  const settingHeights = (names) =>
    excel.byHand(
      (book, given) =>
        given.flatMap((name) => {
          const [title, address] = book.getDefinedName(name).getFormulaOrRefString().split("!");
          const sheet = book.getSheetByName(title.replace(/[=']/g, ""));
          const cells = sheet.getRange(address);
          return Array.from({ length: cells.getHeight() }, (_, row) => sheet.getRowHeight(cells.getRow() + row));
        }),
      names,
    );

  afterEach(() => excel.page.setViewportSize({ width: 1366, height: 768 }));

  test("the line on how to play follows the level and the hints", async () => {
    for (const [Level, Hints, line] of [
      ["Custom", "Automatic", "Guess my secret number. I tell you too high or too low."],
      ["Hard", "Automatic", "Hard: 1 to 30, in 5 guesses. I tell you hot, warm or cold."],
      ["Easy", "Too high / too low", "Easy: 1 to 10, in 3 guesses. I tell you too high or too low."],
      ["Custom", "Both", "Guess my secret number. I tell you high or low, and how near."],
    ]) {
      await excel.set({ Level, Hints });
      await excel.byHand(() => window.preview.host.engine.getFormula().onCalculationResultApplied());
      expect(await excel.cell("Hunch_NumberLevel")).toBe(line);
    }
  });

  test.each([
    [1366, 768, 1040],
    [1920, 1080, 1600],
  ])(
    "at %i x %i each board's column is clear of the dialog, and no game changes a settings row",
    async (width, height, gridWidth) => {
      await excel.page.setViewportSize({ width, height });
      const settings = [
        "Level",
        "Hints",
        "Cheating",
        "ShowSecret",
        "NumberStart",
        "Rounds",
        "WordStart",
        "PlayerCount",
        "PlayerNames",
        "MultiStart",
      ];
      const heights = await settingHeights(settings);
      await excel.set({ Coach: "On", Hints: "Both", PlayerNames: [LONG_NAME, "Bo", "Cy", "Di", "Ed"], MultiHigh: 2 });
      for (const [game, draws, guesses, ending, message, table, columns] of [
        ["Number Game", [7], [20, 0, 15, 6], [9], "NumberMessage", "NumberOutput", 3],
        ["Word Game", [3, 1, 1], ["a", "b", "brave", "c", "happy"], ["d", "e", "f"], "WordMessage", "WordOutput", 6],
        ["Multiplayer", [1, 2, 2, 2, 2], [2, 2, 2, 2], [2, 1], "MultiMessage", "MultiResults", 4],
      ]) {
        await excel.start(game, ...draws);
        for (const moves of [guesses, ending]) {
          await excel.play(...moves);
          const { grid, right, bottom } = await boxesOf(message, table, 5, columns);
          const dialog = await excel.page.locator("#dialog-window").boundingBox();
          expect([grid.width, grid.height].map((size) => 20 * Math.round(size / 20))).toEqual([gridWidth, 440]);
          expect({ game, isClear: right <= dialog.x, isInView: bottom <= grid.bottom - 12 }).toEqual({
            game,
            isClear: true,
            isInView: true,
          });
        }
      }
      await excel.fill("Hunch_WordBank", [["Long", LONG_CLUE, "", "", ""]]);
      await excel.start("Word Game", 1);
      expect(await settingHeights(settings)).toEqual(heights);
    },
  );

  test("a notice moves nothing that is about to be clicked", async () => {
    await excel.start("Number Game", 7);
    await excel.play(3);
    const controls = [excel.box(), excel.button("Quit"), excel.button("Play here instead", excel.pane)];
    const before = await Promise.all(controls.map((control) => control.boundingBox()));
    await excel.switches({ protectedSheet: "Number Game" });
    await excel.guess(4);
    await excel.told("is protected", excel.dialog);
    expect(await Promise.all(controls.map((control) => control.boundingBox()))).toEqual(before);
  });
});
