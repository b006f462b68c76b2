const { GAMES } = require("../../src/catalog");
const { prepareForStudents, resetScores } = require("../../src/play/chores/records");
const { memorySession } = require("../support/memorySession");
const { newBook } = require("../support/memoryWorkbook");

const [number, words, multi] = GAMES;

let book, excel, session;

async function load() {
  session = memorySession(book, excel);
  await session.wait();
}

async function start(game = number) {
  session.start(game);
  await session.wait();
}

async function play(...guesses) {
  for (const guess of guesses) {
    session.guess(guess);
    await session.wait();
  }
}

const notices = () =>
  session
    .view()
    .notices.map(({ text }) => text)
    .join(" ");
const results = () => book.tables.GameLog.map((row) => row[4]);

beforeEach(async () => {
  book = newBook();
  // The number is always 7, and words come in the bank's order.
  excel = { calls: [], draw: (spans) => spans.map(({ low, high }) => (high >= 20 ? 7 : low)) };
  await load();
});

describe("the writer", () => {
  test("answers at once, keeps one batch in flight, and folds what waits into the next", async () => {
    await start();
    let release;
    excel.mishap = () => ({ wait: new Promise((resolve) => (release = resolve)) });
    excel.calls.length = 0;
    await play(1, 2, 3);
    expect([session.view().game.prompt.response.text, session.view().activity]).toEqual(["3: Too low", "Saving…"]);
    expect(excel.calls).toHaveLength(1);

    excel.mishap = undefined;
    release();
    await session.wait();
    expect([excel.calls.length, book.tables.NumberOutput.length, session.view().activity]).toEqual([2, 3, ""]);
  });

  test("warns of a batch that hangs, offers a reload, and sends nothing past it", async () => {
    await start();
    excel.mishap = () => ({ wait: new Promise(() => {}) });
    excel.calls.length = 0;
    await play(1);
    await session.wait(8000);
    await play(2);
    await session.wait(60_000);
    expect(session.view().notices).toMatchObject([
      { text: expect.stringContaining("not saved yet"), button: { action: "reload" } },
    ]);
    expect(excel.calls).toHaveLength(1);
  });

  test("writes as much for the 900th guess as for the second", async () => {
    Object.assign(book.cells, { High: 5000, Guesses: 1000, Coach: "On" });
    await start();
    const cellsFor = async (guess) => {
      await play(guess);
      return excel.calls.at(-1).flatMap(({ kind, rows }) => (kind === "rows" ? rows.flat() : [])).length;
    };
    await play(5000);
    const second = await cellsFor(4999);
    for (let guess = 4998; guess > 4101; guess--) session.guess(guess);
    await session.wait();
    expect([second, await cellsFor(100), book.tables.NumberOutput.length]).toEqual([4, 4, 900]);
  });

  test("finishes a game on a board that will not come right", async () => {
    await start();
    // As under a filter, if Excel spares the rows that it hides.
    Object.defineProperty(book.tables, "NumberOutput", { get: () => [["stuck"]], set() {} });
    await play(1, 7);
    expect([results(), session.isBusy()]).toEqual([["Won"], false]);
  });

  test("puts back rows that were undone", async () => {
    await start();
    await play(1, 2);
    book.tables.NumberOutput.pop();
    await play(3);
    expect(book.tables.NumberOutput.map(([, guess]) => guess)).toEqual([1, 2, 3]);
  });
});

test("a guess that answers an earlier turn is dropped", async () => {
  await start();
  const { turn } = session.model;
  session.guess(1, turn);
  session.guess(2, turn);
  expect(session.model.saved.match.moves).toEqual([1]);
});

test.each([
  ["number", number, { High: 987_654 }, "7"],
  ["word", words, {}, "word0"],
  ["multiplayer", multi, { PlayerCount: 2 }, "7"],
])("nothing shows the secret of a running %s game", async (_, game, inputs, secret) => {
  Object.assign(book.cells, inputs);
  await start(game);
  await play(3);
  const { cells, tables } = book;
  const shown = JSON.stringify([{ ...session.view(), turn: 0 }, cells, { ...tables, Hunch_WordBank: [] }]);
  expect(shown).not.toMatch(new RegExp(`\\b${secret}\\b`));
  expect(tables.Hunch_WordBank.map((row) => row[4]).join("")).toBe("");
});

describe("quitting", () => {
  test("before any guess leaves no record, and after one is a loss", async () => {
    await start();
    session.press("quit");
    await start();
    await play(3);
    session.press("quit");
    await session.wait();
    expect([results(), book.cells.Losses, book.cells.NumberMessage]).toEqual([
      ["Lost (quit)"],
      1,
      expect.stringContaining("The number was 7"),
    ]);
  });

  test("a game of several players is confirmed first", async () => {
    book.cells.PlayerCount = 2;
    await start(multi);
    session.press("quit");
    session.press("no");
    expect(session.model.phase.name).toBe("playing");
    session.press("quit");
    session.press("yes");
    expect(session.model.phase.name).toBe("over");
  });
});

describe("starting over an open game", () => {
  test("with no guesses just starts", async () => {
    await start();
    await start(words);
    expect([session.view().game.title, results()]).toEqual(["Word Game", []]);
  });

  test("with guesses asks, and can resume it or quit it", async () => {
    await start();
    await play(3);
    await start(words);
    session.press("no");
    expect(session.view().game.prompt.progress).toBe("Guess 2 of 5");

    await start(words);
    session.press("yes");
    await session.wait();
    expect([session.view().game.title, results(), notices()]).toEqual([
      "Word Game",
      ["Lost (quit)"],
      "Last game: You quit. The number was 7.",
    ]);
  });
});

describe("the log", () => {
  test("gets the last game back at the next start, and lets other edits stand", async () => {
    await start();
    await play(7);
    await start();
    await play(1, 2, 3, 4, 5);
    book.tables.GameLog.length = 0;
    await load();
    await start();
    expect([results(), book.cells.Wins, book.cells.Losses]).toEqual([["Lost"], 0, 1]);
  });

  test("when full refuses a start, but never a finish", async () => {
    book.tables.GameLog = Array(99_999).fill(Array(13).fill(""));
    await start(words);
    await play("word0", "word1", "word2");
    await start();
    expect([book.tables.GameLog.length, notices()]).toEqual([
      100_002,
      expect.stringContaining("limit is 100,000 rows"),
    ]);
  });

  test("takes one marker for a reset that is applied but reports failure", async () => {
    await start();
    await play(7);
    const mishaps = [{ fault: { kind: "unknown", code: "?" }, after: 1 }, {}];
    excel.mishap = () => mishaps.pop();
    session.dispatch({ type: "chores", chores: [resetScores(number, new Date())], source: "pane" });
    await session.wait(1000);
    expect([results(), book.cells.Wins]).toEqual([["Won", "Reset the scoreboard"], 0]);
  });

  test("keeps the games of a co-author, and takes over their open one", async () => {
    const mine = session;
    await load();
    await start();
    await play(7);
    await start();
    await play(3);

    session = mine;
    await start();
    session.press("no");
    await play(7);
    expect(book.tables.GameLog.map((row) => [row[0], row[7]])).toEqual([
      [1, 1],
      [2, 2],
    ]);
  });
});

test.each([
  ["damaged", "{oops", "is damaged"],
  ["newer", '{"format":2}', "newer Hunch"],
])("a %s saved game is reported, and overwritten only on request", async (_, saved, words) => {
  book.saved = saved;
  await load();
  expect(notices()).toContain(words);
  await start();
  session.press("no");
  session.dispatch({ type: "skip name" });
  await session.wait();
  expect(book.saved).toBe(saved);

  await start();
  session.press("yes");
  await session.wait();
  expect(JSON.parse(book.saved).match.game).toBe("Number");
});

test("a saved game that was kept is not overwritten by finishing an open one either", async () => {
  await start();
  book.saved = '{"format":2}';
  await start();
  session.press("no");
  await play(7);
  expect([book.saved, results()]).toEqual(['{"format":2}', ["Won"]]);
});

test.each([() => session.press("close"), () => session.dispatch({ type: "dialog closed" })])(
  "closing the dialog on a game that cannot be saved shows the pane (%#)",
  async (close) => {
    await start();
    excel.mishap = () => ({ fault: { kind: "editing" } });
    await play(7);
    close();
    expect(session.effects).toContain("show pane");
  },
);

test("a game that was quit for a start that is then refused still shows its secret", async () => {
  await start();
  await play(3);
  book.cells.Guesses = 0;
  await start();
  session.press("yes");
  await session.wait();
  expect(book.cells.NumberMessage).toMatch(/^Guesses .*\nLast game: You quit. The number was 7.$/);
});

test("a start that was asked for while another hung is the one that is played", async () => {
  let release;
  const mishaps = [{ wait: new Promise((resolve) => (release = resolve)) }, {}];
  excel.mishap = () => mishaps.pop();
  await start();
  await session.wait(8000);
  await start(words);
  release();
  await session.wait();
  expect(session.view().game.title).toBe("Word Game");
});

test.each([
  [100, expect.stringMatching(/^Last game: Correct! You win/)],
  [1000, ""],
])("Play again, %i ms after the last guess, repeats the ending only if it went unread", async (pause, told) => {
  await start();
  await play(7);
  await session.wait(pause);
  session.press("again");
  await session.wait();
  expect(notices()).toEqual(told);
  await play(3);
  expect([notices(), book.cells.NumberMessage]).toEqual(["", "I am thinking of a number between 0 and 20."]);
});

test("a word game that is quit before any guess gets no rating", async () => {
  await start(words);
  session.press("quit");
  await session.wait();
  const { lead, results } = session.view().game.prompt;
  expect([lead, results, book.cells.WordMessage, book.cells.WordRating]).toEqual([
    expect.stringContaining("not scored"),
    undefined,
    lead,
    "",
  ]);
});

test("a missed word is set apart from the next round's hint", async () => {
  await start(words);
  await play("a", "b", "c");
  expect(session.view().game.prompt.response.text).toMatch(/^Out of guesses\. The word was \w+\. On to round 2\.$/);
});

test("a workbook is not called ready for students while rows are left in its log", async () => {
  await start();
  await play(7);
  const shielded = book.tables.GameLog;
  excel.beforeWrite = () => (book.tables.GameLog = shielded);
  session.dispatch({ type: "chores", chores: [prepareForStudents()], source: "pane" });
  await session.wait();
  expect(notices()).toContain("A filter on the sheet “Game Log” is in the way");
});
