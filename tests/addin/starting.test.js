// Starting a game: from anywhere, twice at once, and when Excel is not ready for it.

const { drawsIn, withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

const startsIn = async (action) => (await player.batchesOf(action)).filter((calls) => drawsIn(calls).length > 0).length;

describe("the button", () => {
  test.each([[[false, true]], [[true]], [[false]]])("starts one game, by the events %j", async (events) => {
    expect(await startsIn(() => player.click("NumberStart", events))).toBe(1);
  });

  test.each([
    ["Tab or an arrow", "Guesses", 0],
    ["Shift+Tab", "Closeness", 0],
    ["an arrow down its column", "Losses", 0],
    ["Enter after Tab", "Level", 0],
    ["a click that Excel missed", "NumberOutput", 1],
  ])("reached by %s from %s starts %i games, and a click on it then starts one", async (_, from, games) => {
    await player.click(from, [false]);
    expect(await startsIn(() => player.click("NumberStart", [false]))).toBe(games);
    await player.wait(3000);
    expect(await startsIn(() => player.click("NumberStart", [true]))).toBe(1);
  });

  test("starts one game, when the ribbon is clicked too before Excel has answered", async () => {
    const release = player.hanging();
    await player.click("NumberStart");
    await player.start("Word");
    expect(await startsIn(release)).toBe(1);
    expect(book.savedGame().match.game).toBe("Number");
  });

  test("works where inserted rows and columns have moved it, and not where it was", async () => {
    const { area } = book.named("NumberStart");
    book.insertRows("Number Game", 1, 4);
    book.setName("OldPlace", "Number Game", area);
    expect(await startsIn(() => player.click("OldPlace"))).toBe(0);
    book.insertColumns("Number Game", 1, 3);
    expect(await startsIn(() => player.click("NumberStart"))).toBe(1);
  });

  test("costs one name's address when a click misses it, and nothing on another sheet", async () => {
    expect(await player.batchesOf(() => player.click("High"))).toEqual([[["area", { name: "NumberStart" }]]]);
    expect(await player.batchesOf(() => player.click("GameLog"))).toEqual([]);
  });

  test.each(["at once", "after a reload"])("says that its name has gone, %s", async (when) => {
    book.setName("OldPlace", "Number Game", book.named("NumberStart").area);
    book.deleteName("NumberStart");
    if (when !== "at once") await player.reload();
    await player.click("OldPlace");
    expect(player.notices()).toContain("the name NumberStart");
    expect(player.place()).toBe("dialog");
    await player.press("repair");
    expect(await startsIn(() => player.click("NumberStart"))).toBe(1);
  });

  test("is mended when it was typed in, as a double click invites", async () => {
    book.set({ NumberStart: "Start 15Game" });
    await player.start();
    expect(book.cell("NumberStart")).toBe("Start Game");
  });
});

describe("settings", () => {
  const cellOf = (name, down = 0) => {
    const { row, column } = book.named(name).area;
    return `cell ${String.fromCharCode(65 + column)}${row + down + 1}`;
  };

  test("that are bad are named on the board and in a notice, and clear nothing", async () => {
    await player.winNumberGame();
    const board = book.table("NumberOutput");
    book.set({ High: "lots" });
    await player.start();
    const message = expect.stringContaining(`High (${cellOf("High")}) holds “lots”. It needs a whole number`);
    expect(book.cell("NumberMessage")).toEqual(message);
    expect(player.notices()).toEqual(message);
    expect(book.table("NumberOutput")).toEqual(board);
  });

  test("may give a range backwards, and are left as they are", async () => {
    book.set({ Low: 42, High: "１０" });
    await player.start();
    expect(book.cell("NumberMessage")).toMatch(/between 10 and 42\.\nLow is above High/);
    expect(book.cell("Low")).toBe(42);
  });

  test("with the same name twice are refused, naming both cells", async () => {
    book.set({ PlayerNames: ["Zoë", "Bo", " ZOË"] });
    await player.start("Multiplayer");
    expect(book.cell("MultiMessage")).toContain(`both ${cellOf("PlayerNames")} and ${cellOf("PlayerNames", 2)}`);
  });

  test("with a player past the end of the list are refused, rather than cut short", async () => {
    book.set({ PlayerNames: Array.from({ length: 101 }, (_, seat) => `Pupil ${seat}`) });
    await player.start("Multiplayer");
    expect(player.notices()).toContain("101 players, and the limit is 100");
  });

  test("include a player in a row that was inserted above the first, also after Repair", async () => {
    book.set({ PlayerNames: ["Bo", "Cy"], PlayersAway: ["", "x"] });
    const { sheet, area } = book.named("PlayerNames");
    book.insertRows("Multiplayer", area.row);
    book.put(sheet, area.row, area.column, "Ada");
    await player.start("Multiplayer");
    expect(book.savedGame().match.setup.players.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
    book.set({ MultiStart: "" });
    await player.repair();
    expect(book.column("PlayerNames", 3)).toEqual(["Ada", "Bo", "Cy"]);
    expect(book.column("PlayersAway", 3)).toEqual(["", "", "x"]);
  });
});

describe("over an open game", () => {
  test("with no guesses just starts, and the abandoned board no longer says that it is paused", async () => {
    await player.start();
    await player.closeDialog();
    await player.start("Word");
    expect(player.view.game.title).toBe("Word Game");
    expect(book.results()).toEqual([]);
    expect(book.cell("NumberMessage")).toMatch(/^Ready when you are/);
  });

  test("with guesses asks, and can leave it, resume it or quit it", async () => {
    await player.start("Number", 7);
    await player.play(3);
    for (const answer of [player.closeDialog, () => player.press("no")]) {
      await player.start("Word");
      expect(player.view.question.text).toContain("Your number game is still open");
      await answer();
      expect(player.prompt().progress).toBe("Guess 2 of 5");
    }
    await player.start("Word");
    await player.press("yes");
    expect(player.view.game.title).toBe("Word Game");
    expect(book.results()).toEqual(["Lost (quit)"]);
    expect(player.notices()).toBe("Last game: You quit. The number was 7.");
  });

  test("still shows the secret of the one that was quit, if it is then refused", async () => {
    await player.start("Number", 7);
    await player.play(3);
    book.set({ Guesses: 0 });
    await player.start();
    await player.press("yes");
    expect(book.cell("NumberMessage")).toMatch(/^Guesses .*\nLast game: You quit. The number was 7.$/);
  });
});

test.each([
  [{ protectedSheet: "Number Game", refusalCode: "GeneralException" }, "“Number Game” is protected"],
  [{ protectedSheet: "Game Log" }, "Review > Unprotect Sheet"],
  [{ readOnly: "refuses" }, "read-only"],
])("with %j a start says in the dialog what stops it, and works once that is gone", async (switches, words) => {
  book.switches = switches;
  await player.start();
  expect(player.notices()).toContain(words);
  expect(player.place()).toBe("dialog");
  expect(player.isBusy()).toBe(false);
  book.switches = { protectedStructure: true };
  await player.winNumberGame();
  expect(book.results()).toEqual(["Won"]);
});

test.each(["once loaded", "while loading"])("a start %s waits for a cell that is being edited", async (when) => {
  book.switches.editing = true;
  if (when === "while loading") await player.reload();
  await player.start();
  await player.wait(60_000);
  expect(player.notices()).toContain("press Enter or Esc");
  expect(player.place()).toBe("dialog");
  book.set({ High: 55 });
  book.switches.editing = false;
  await player.settle();
  expect(player.prompt().lead).toContain("between 0 and 55");
});

test("a start that was asked for while another hung is the one that is played", async () => {
  const release = player.hanging();
  await player.start();
  await player.wait(8000);
  await player.start("Word");
  await release();
  expect(player.view.game.title).toBe("Word Game");
});

test("a start in a read-only workbook warns that games will not be kept", async () => {
  book.switches.readOnly = "ignores";
  await player.start();
  expect(player.phase()).toBe("playing");
  expect(player.notices()).toContain("read-only");
});

test("a start goes on while another workbook has the focus", async () => {
  book.switches.unfocused = true;
  await player.start("Word");
  expect(book.table("WordOutput", 1)).toEqual([expect.arrayContaining(["an emotion"])]);
});
