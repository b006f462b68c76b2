const fc = require("fast-check");
const { gradeLog } = require("../../src/classroom/grading");
const { GIVE_UP, playMove, QUIT } = require("../../src/core/rules");
const { GAMES } = require("../../src/games");
const { standings } = require("../../src/games/multiplayer/scoring");
const { scoreboard } = require("../../src/games/number/scoring");
const { FORMAT_VERSION, LOG_HEADERS } = require("../../src/log/format");
const { missingRows, readLog, resetMarker, rowsSinceReset } = require("../../src/log/rows");
const { scoresPaint } = require("../../src/log/report");
const cases = require("../cases/standings.json");
const { after, begin, multi, number, words, wordsBank } = require("../support/games");

const played = (game, inputs, draws, moves, sources) => ({
  game: game.id,
  entries: game.record.entries(after(game.rules, begin(game.rules, inputs, draws, sources), ...moves)),
});
const win = (inputs = {}) => played(number, inputs, [7], [3, 7]);
const loss = played(number, { Guesses: 1 }, [7], [3]);
const wordGame = played(words, {}, [], ["word0", 'a; b → "c"', "b", "c", QUIT], { bank: wordsBank(3) });
const reset = resetMarker("", 0, number);

const cellsOf = (...postings) =>
  postings.reduce(
    (cells, posting, index) => [...cells, ...missingRows(cells, { date: 1, ...posting, id: `g${index}` }, "Ada")],
    [],
  );
const logOf = (cells) => readLog(cells, GAMES);
const edited = (cells, row, header, value) => cells.with(row, cells[row].with(LOG_HEADERS.indexOf(header), value));
const gradeOf = (cells) => gradeLog(logOf(cells), GAMES);
const flagsIn = async (cells) => (await gradeOf(cells)).flags;

describe("the log", () => {
  test("has a row that a person can read", () => {
    expect(cellsOf(win())).toEqual([
      [
        1,
        1,
        "Number",
        "Ada",
        "Won",
        1,
        7,
        2,
        "3 → Too low; 7 → Correct!",
        "Level: Custom; Range: 0 to 20; Guesses: 5; Hints: Too high / too low",
        "g0",
        "1 of 1",
        FORMAT_VERSION,
      ],
    ]);
  });

  test("takes a posting once, adding only the parts that it lacks", () => {
    const cells = cellsOf(wordGame);
    const again = (present) => missingRows(present, { ...wordGame, id: "g0", date: 1 }, "Ada");
    expect(again(cells)).toEqual([]);
    expect(again(cells.slice(0, 2))).toEqual([cells[2]]);
  });

  test("reads the same when it is sorted, has blank rows or has a row twice", () => {
    const cells = cellsOf(win(), wordGame, reset, loss);
    const disturbed = fc.shuffledSubarray([...cells, cells[0], cells[0].map(() => "")], {
      minLength: cells.length + 2,
    });
    fc.assert(fc.property(disturbed, (shuffled) => void expect(logOf(shuffled)).toEqual(logOf(cells))));
  });

  test.each([
    ["No.", "first"],
    ["Game", ""],
    ["Result", "Draw"],
    ["Tries", -1],
    ["Game ID", ""],
  ])("skips and reports a row whose %s is %p", (header, value) => {
    const { rows, unreadable } = logOf(edited(cellsOf(win(), loss), 1, header, value));
    expect(rows).toHaveLength(1);
    expect(unreadable).toEqual([1]);
  });

  test("fits the longest game in a cell", () => {
    const guesses = Array.from({ length: 1000 }, (_, index) => -999_999_999 + index);
    const { entries } = played(number, { Low: -1e9, High: 1e9, Guesses: 1000, Hints: "Both" }, [-1e9], guesses);
    expect(entries[0].guesses.length).toBeLessThanOrEqual(32_767);
  });

  test("says nothing of whether a game was rigged", () => {
    const rigged = played(number, { Cheating: "On", Guesses: 1 }, [7, 0, 1, 3], [7], { honestGames: 4 });
    expect(rigged).toEqual(played(number, { Cheating: "On", Guesses: 1 }, [3], [7]));
  });
});

test("the scoreboard leaves out practice, and starts again after a reset", () => {
  const log = logOf(cellsOf(loss, reset, win(), win(), loss, win({ ShowSecret: "Yes" }), win()));
  expect(scoreboard(rowsSinceReset(log, number))).toEqual({
    wins: 3,
    losses: 1,
    streak: 1,
    bestStreak: 2,
    winningTries: [2, 2, 2],
  });
});

describe("the Report", () => {
  function reportOf(...postings) {
    const { cells, tables } = scoresPaint(logOf(cellsOf(...postings)), GAMES, []);
    const rows = tables.Hunch_Report.map((row) => row.map(({ value }) => value).filter((value) => value !== ""));
    return { note: cells.Hunch_ReportNote, rows };
  }

  test("has tiles, the spread, the word scores, and missed words with their hints, with percentages as numbers", () => {
    const { rows } = reportOf(win(), loss, wordGame, wordGame);
    expect(rows.slice(0, 2)).toEqual([
      ["Games played", "Number games won", "Word score"],
      [4, 0.5, 0.33],
    ]);
    for (const row of [
      ["2 guesses", 1, "█".repeat(20)],
      ["Points", 6, "Points possible", 18],
      ["word1", 2, "hint 1"],
    ]) {
      expect(rows).toContainEqual(row);
    }
  });

  test("has only the games that were played, and says what a reset leaves out", () => {
    const { note, rows } = reportOf(win(), loss, reset, played(multi, { PlayerNames: ["Ada"] }, [1], [1]));
    expect(rows.filter(({ length }) => length === 1)).toEqual([["Multiplayer"]]);
    expect(note).toBe("A reset leaves out 2 number games, still in the Game Log.");
  });

  test("gets any hint back from the log, and no hint is taken for a setting", async () => {
    const hint = 'a "b"; Rounds: 9; \\ c: d';
    const missed = played(words, { Rounds: 1 }, [], ["x", "y", "z"], { bank: [["word", hint]] });
    expect(reportOf(missed).rows).toEqual(expect.arrayContaining([["word", 1, hint]]));
    expect(await flagsIn(cellsOf(missed))).toEqual([]);
  });
});

describe("the standings", () => {
  const foundIn = (name, tries) =>
    played(
      multi,
      { PlayerNames: [name] },
      [tries],
      Array.from({ length: tries }, (_, index) => index + 1),
    );
  const standingsOf = (...postings) => standings(logOf(cellsOf(...postings)).rows);

  test.each(cases)("of $games", ({ games, standings: expected }) => {
    const postings = Object.entries(games).flatMap(([name, all]) => all.map((tries) => foundIn(name, tries)));
    expect(standingsOf(...postings).map(({ rank, name, average }) => [rank, name, average])).toEqual(expected);
  });

  test("leave out guests, and average only finished games", () => {
    const left = played(multi, { PlayerNames: ["Ada", "Bo"], PlayerCount: 3 }, [5, 5, 5], [1, GIVE_UP, 5, QUIT]);
    expect(standingsOf(foundIn("Ada", 4), left, foundIn("Ada", 2))).toMatchObject([
      { rank: 1, name: "Ada", average: 3, games: 2, best: 2, unfinished: 1 },
      { name: "Bo", games: 0, unfinished: 1 },
    ]);
  });
});

describe("grading", () => {
  const cells = cellsOf(
    win(),
    reset,
    loss,
    wordGame,
    win({ ShowSecret: "Yes" }),
    win({ Cheating: "On" }),
    win({ High: 8 }),
    win({ High: 9 }),
    win({ Low: 1, High: 10, Guesses: 10 }),
  );

  test("ignores resets, and counts the easy games apart", async () => {
    expect((await gradeOf(cells)).cells).toEqual({
      Games: 3,
      Wins: 2,
      "Practice games": 1,
      "Cheating games": 1,
      "Games under 10 numbers": 1,
      "Unlosable games": 1,
      "Word games": 1,
      "Word score": 3,
      "Word possible": 9,
      "Word percent": 33,
      Rating: "Flunky",
      "Multiplayer games": 0,
    });
  });

  test.each([
    ["as it is", "Format", FORMAT_VERSION],
    ["from a later format", "Format", FORMAT_VERSION + 1],
    ["with no format", "Format", ""],
    ["with a setting that this Hunch lacks", "Settings", `${win().entries[0].settings}; Timer: 30`],
  ])("counts a row %s, and does not flag it", async (_, header, value) => {
    expect(await gradeOf(edited(cells, 0, header, value))).toMatchObject({ cells: { Wins: 2 }, flags: [] });
  });

  test("passes over a game that this Hunch lacks, and sees no gap where it stands", async () => {
    const withChess = edited(edited(cells, 2, "Game", "Chess"), 2, "Result", "Draw");
    expect(logOf(withChess).unreadable).toEqual([]);
    expect(await gradeOf(withChess)).toMatchObject({ cells: { Games: 2 }, flags: [], unknownGames: ["Chess"] });
  });

  test.each([
    [2, "Result", "Won", "No. 3: a replay does not give its result"],
    [0, "Secret", 2, "No. 1: a replay does not give its guesses"],
    [0, "Secret", 99, "No. 1: its guesses cannot be played"],
    [0, "Tries", 1, "No. 1: a replay does not give its tries"],
    [4, "Points", 3, "No. 5: a replay does not give its points"],
    [4, "Result", "Won", "No. 5: a replay does not give its result"],
    [0, "Guesses", '"\\u12 → ; 007 → x', "No. 1: a replay does not give its guesses"],
  ])("flags row %i with its %s changed to %p", async (row, header, value, flag) => {
    expect(await flagsIn(edited(cells, row, header, value))).toEqual([expect.stringContaining(flag)]);
  });

  test("flags deleted rows", async () => {
    expect(await flagsIn(cells.toSpliced(4, 1))).toEqual([
      "No. 4: its game does not have all of its rows",
      "No. 6: the row before it is missing",
    ]);
  });

  test("never flags a game that was really played", async () => {
    const bank = [
      ["papá", "h"],
      ["papa", "h"],
      ["Light", "h", "", "Might"],
      ["1/2", "h"],
    ];
    const typed = fc.oneof(
      fc.integer({ min: 1, max: 9 }),
      fc.constantFrom("papa", "papá", "ligt", "might", "light", "1/2", GIVE_UP),
      fc.string({ unit: "binary" }),
    );
    const inputs = { High: 9, Hints: "Both", Cheating: "On", Rounds: 4, PlayerCount: 3, MultiHigh: 9 };
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(number, words, multi),
        fc.array(typed, { maxLength: 25, size: "max" }),
        async ({ id, rules, record }, moves) => {
          const start = begin(rules, inputs, [1, 1, 1], { bank, honestGames: 4 });
          const end = [...moves, QUIT].reduce((state, move) => playMove(rules, state, move).value?.[0] ?? state, start);
          expect(await flagsIn(cellsOf({ game: id, entries: record.entries(end) }))).toEqual([]);
        },
      ),
      { numRuns: 1000 },
    );
  });
});
