// Setting up and repairing: what is made, what is kept, and what is left alone.

const { cellAddress } = require("../../src/core/address");
const { setUp } = require("../../src/addin/commands");
const { MemoryBook } = require("../support/memoryBook");
const { atEveryCut, newBook, Player, withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

const openBlank = async () => (player = await Player.opening((book = new MemoryBook())));
const rowOf = (name) => book.named(name).area.row;
const addressOf = (name) => cellAddress(rowOf(name), book.named(name).area.column);
/** Repair redraws only a damaged board. */
const damage = () => book.set({ NumberStart: "" });
const everything = () => ({
  titles: book.titles(),
  values: book.sheets.map(({ title }) => book.valuesOn(title)),
  names: [...book.names.keys()].sort(),
});

test("a workbook that someone else set up is asked to load Hunch", async () => {
  const theirs = await newBook();
  expect(theirs.loadsHunch).toBeUndefined();
  expect((await Player.opening(theirs)).book.loadsHunch).toBe(true);
});

describe("setting up", () => {
  test("waits for the workbook to have the focus, and says so", async () => {
    await openBlank();
    book.switches.unfocused = true;
    await player.do(setUp());
    expect(book.titles()).toEqual(["Sheet1"]);
    expect(player.notices()).toContain("another workbook");
    book.switches.unfocused = false;
    await player.do(setUp());
    expect(player.notices()).toContain("The boards are ready");
  });

  test("waits to be asked, takes three round trips, and gives every input its default", async () => {
    await openBlank();
    expect(everything()).toEqual({ titles: ["Sheet1"], values: [[]], names: [] });
    expect(book.settings).toEqual({});
    expect(book.loadsHunch).toBeUndefined();
    expect(await player.batchesOf(() => player.do(setUp()))).toHaveLength(3);
    const titles = [
      "Number Game",
      "Word Game",
      "Multiplayer",
      "Teams",
      "Standings",
      "Report",
      "Game Log",
      "Word Bank (hidden)",
    ];
    expect(book.titles()).toEqual(["Sheet1", ...titles]);
    expect(book.active.title).toBe("Number Game");
    expect(book.loadsHunch).toBe(true);
    const defaults = {
      ...{ Level: "Custom", Low: 0, High: 20, Guesses: 5, Hints: "Automatic", Closeness: "1 or 2 away" },
      ...{ Coach: "Off", Cheating: "Off", ShowSecret: "No", Wins: 0, Losses: 0, Rounds: 3, Spelling: "Forgiving" },
      ...{ PlayerCount: "", MultiLow: 1, MultiHigh: 100, PlayerName: "", TeamNames: "Red", TeamMinutes: 5 },
    };
    expect(Object.fromEntries(Object.keys(defaults).map((name) => [name, book.cell(name)]))).toEqual(defaults);
  });

  test.each([false, true])("is finished wherever it is cut short; with a reload: %s", (isReloaded) => {
    const whole = everything();
    return atEveryCut({
      prepare: openBlank,
      act: () => player.do(setUp()),
      stride: 40,
      then: {
        isReloaded,
        async check(_, cut) {
          if (isReloaded) await player.repair();
          expect({ cut, workbook: everything() }).toEqual({ cut, workbook: whole });
        },
      },
    });
  });

  test.each([
    ["sheet “report”", () => book.renameSheet("Sheet1", "report")],
    ["name “Low”", () => book.setName("low", "Sheet1", "A1")],
    ["name “Wins”", () => book.names.set("wins", { constant: 42 })],
  ])("changes nothing when the user has a %s", async (theirs, edit) => {
    await openBlank();
    edit();
    const before = everything();
    await player.start();
    expect(player.notices()).toMatch(new RegExp(`its own ${theirs}.*new workbook`));
    expect(everything()).toEqual(before);
  });

  test("makes plain boards when Excel refuses a decoration every time", async () => {
    await openBlank();
    book.switches.refusedChange = "board view";
    await player.do(setUp());
    await player.winNumberGame();
    expect(book.results()).toEqual(["Won"]);
  });

  test("says when the workbook's structure is protected", async () => {
    await openBlank();
    book.switches.protectedStructure = true;
    await player.do(setUp());
    expect(player.notices()).toContain("Review > Protect Workbook");
    expect(book.titles()).toEqual(["Sheet1"]);
  });
});

describe("Repair", () => {
  const INPUTS = { High: 50, Coach: "On", PlayerNames: ["Ada", "007", "=1+1"], PlayerName: "1/2" };

  async function played() {
    player = await Player.opening((book = await newBook()));
    book.set(INPUTS);
    book.type("Number Game", addressOf("Low"), 0, "=Sheet1!A1");
    await player.winNumberGame();
    return player;
  }

  const kept = () => ({
    inputs: Object.entries(INPUTS).map(([name, value]) => book.column(name, [value].flat().length)),
    formula: book.find("Number Game").rows[rowOf("Low")][book.named("Low").area.column].formula,
    tables: ["GameLog", "Hunch_WordBank", "NumberOutput"].map((name) => book.table(name)),
    wins: book.cell("Wins"),
    titles: book.titles(),
  });

  test("keeps the inputs, the bank and the log, even where their names or headers have gone", async () => {
    await played();
    const before = kept();
    book.insertRows("Number Game", 2, 4);
    book.insertColumns("Number Game", 1);
    book.deleteRows("Word Bank", 0);
    ["High", "PlayerNames", "GameLog"].forEach(book.deleteName);
    await player.repair();
    expect(kept()).toEqual(before);
    expect(player.notices()).toBe("The boards are repaired.");
  });

  test("loses nothing, wherever it is cut short by a reload", async () => {
    let before;
    await atEveryCut({
      prepare: async () => (await played(), damage(), (before = kept()), player),
      act: () => player.repair(),
      stride: 25,
      then: {
        isReloaded: true,
        async check(_, cut) {
          await player.repair();
          expect({ cut, kept: kept() }).toEqual({ cut, kept: before });
        },
      },
    });
  });

  test("names a setting whose row was deleted, and what it is now", async () => {
    book.set({ High: 30, Rounds: 7 });
    book.deleteRows("Number Game", rowOf("High"));
    await player.repair();
    expect(player.notices()).toContain("The cell for “High” was gone, so it is back at 20.");
    expect(book.cell("High")).toBe(20);
    expect(book.cell("Rounds")).toBe(7);
  });

  test("keeps the value of a formula that points into its own board, and says so", async () => {
    book.type("Number Game", addressOf("High"), 21, "=C7+21");
    damage();
    await player.repair();
    expect(book.cell("High")).toBe(21);
    expect(player.notices()).toContain("keeps just its value, 21");
  });

  test("keeps the scores of a log that has lost its Format column", async () => {
    await player.winNumberGame();
    book.deleteColumns("Game Log", 12);
    await player.start();
    expect(player.notices()).toContain("a column on the Game Log sheet");
    await player.repair();
    expect(book.cell("Wins")).toBe(1);
    expect(player.notices()).toContain("had lost its Format column");
    await player.winNumberGame();
    expect(book.cell("Wins")).toBe(2);
  });

  test("says that rows are left out of the scores when the log has lost a column that they need", async () => {
    await player.winNumberGame();
    book.deleteColumns("Game Log", 4);
    await player.repair();
    expect(player.notices()).toMatch(/had lost its Result column.*leave out 1 unreadable row/);
  });

  test.each(["A1", "H6", "I40", "AZ2", "C9000"])("sets aside a board that has a note in %s", async (address) => {
    book.set({ High: 50 });
    book.type("Number Game", address, "my note");
    damage();
    const before = book.valuesOn("Number Game");
    await player.repair();
    expect(player.notices()).toContain("kept as “Number Game (old)”");
    expect(book.valuesOn("Number Game (old)")).toEqual(before);
    expect(book.cell("High")).toBe(50);
    expect(book.titles()[1]).toBe("Number Game");
    expect(book.valuesOn("Number Game")).not.toContain("my note");
  });

  test("loses neither a note nor an input, wherever setting aside is cut short by a reload", () =>
    atEveryCut({
      prepare: async () => (await played(), book.type("Number Game", "M2", "my note"), damage(), player),
      act: () => player.repair(),
      stride: 1000,
      then: {
        isReloaded: true,
        async check(_, cut) {
          await player.repair();
          const titles = book.sheets
            .map(({ title }) => title)
            .filter((title) => book.valuesOn(title).includes("my note"));
          expect({ cut, sheetsWithNote: titles, high: book.cell("High"), sheetCount: book.sheets.length }).toEqual({
            cut,
            sheetsWithNote: ["Number Game (old)"],
            high: 50,
            sheetCount: 10,
          });
        },
      },
    }));

  test("is not needed when a row of the Report was deleted, unless it was the first", async () => {
    await player.winNumberGame();
    book.deleteRows("Report", rowOf("Hunch_Report") + 4);
    await player.winNumberGame();
    expect(book.table("Hunch_Report")).toContainEqual(["Played", 2, "Won", 1]);
    book.deleteRows("Report", rowOf("Hunch_Report"));
    await player.start();
    expect(player.notices()).toContain("cannot find part of the Report sheet");
  });
});

describe("a workbook from before some sheets existed", () => {
  function reopenWithoutThem() {
    [...book.names.keys()]
      .filter((name) => /^(hunch_)?(multi|player(count|names|saway)|standings)/.test(name))
      .forEach(book.deleteName);
    ["Multiplayer", "Standings"].forEach((title) => book.deleteSheet(title));
    return player.reload();
  }
  const outcome = () => ({ multiHigh: book.cell("MultiHigh"), high: book.cell("High"), results: book.results() });

  beforeEach(() => book.set({ High: 50 }));

  test("gains them at their game's next start, and keeps its inputs and log", async () => {
    await player.winNumberGame();
    await reopenWithoutThem();
    await player.start("Multiplayer");
    expect(player.notices()).toContain("The boards are ready");
    expect(outcome()).toEqual({ multiHigh: 100, high: 50, results: ["Won"] });
  });

  test("finishes its open game without them", async () => {
    await player.start("Number", 7);
    await reopenWithoutThem();
    await player.play(7);
    expect(player.notices()).toBe("");
    expect(book.results()).toEqual(["Won"]);
  });
});
