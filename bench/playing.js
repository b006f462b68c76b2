// Times moves in the preview. Every time is taken inside the browser, on the clock of the preview's page.

const GUESSES = 21;
const GAMES = 5;
/** Lets the grid finish drawing, as a player's pause for thought would. */
const PAUSE = 250;

const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];
const ms = (times) => `${median(times).toFixed(median(times) < 20 ? 1 : 0)} ms`;

/** From Enter to the response's arrival in the dialog's page, and to the end of the last round trip. */
async function timeGuess(excel, guess) {
  await excel.page.waitForTimeout(PAUSE);
  await excel.box().fill(String(guess));
  await excel.dialog.getByRole("status").evaluate((status) => {
    const times = (parent.times = {});
    addEventListener("keydown", () => (times.enter = parent.performance.now()), { once: true, capture: true });
    new MutationObserver(() => (times.response ??= parent.performance.now())).observe(status, { childList: true });
  });
  const trips = await excel.tripsOf(() => excel.page.keyboard.press("Enter"));
  const { enter, response } = await excel.page.evaluate(() => window.times);
  return { response: response - enter, done: trips.at(-1).endedAt - enter, trips: trips.length };
}

/** The least that any add-in pays for a move: a bare Excel.run that writes one row. */
async function timeBaseline(excel, row) {
  await excel.page.waitForTimeout(PAUSE);
  return excel.page.frame("taskpane").evaluate(async (at) => {
    const begun = parent.performance.now();
    await Excel.run(async (context) => {
      context.workbook.worksheets.getItem("Number Game").getRange(`K${at}:M${at}`).values = [["Guess", at, "Too low"]];
    });
    return parent.preview.host.trips.at(-1).endedAt - begun;
  }, row);
}

exports.latencyRows = async (excel, boards) => {
  const rows = [];
  for (const latency of [0, 50, 200]) {
    await excel.open(boards, `latency=${latency}`);
    await excel.set({ High: 1000, Guesses: 100 });
    await excel.start("Number Game", 1000);
    const [baseline, guesses] = [[], []];
    for (let guess = 1; guess <= GUESSES; guess++) {
      baseline.push(await timeBaseline(excel, guess + 6));
      guesses.push(await timeGuess(excel, guess));
    }
    const toRow = guesses.map(({ done }) => done);
    rows.push([
      `${latency} ms`,
      ms(baseline),
      ms(guesses.map(({ response }) => response)),
      ms(toRow),
      (median(toRow) / median(baseline)).toFixed(2),
    ]);
  }
  return rows;
};

const many = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));
const logRow = (index) => [
  index + 1,
  46_000,
  "Number",
  "",
  "Won",
  1,
  7,
  2,
  "10 → Too high; 7 → Correct!",
  "Level: Custom; Range: 0 to 20; Guesses: 5; Hints: Too high / too low",
  `gold${index}`,
  "1 of 1",
  1,
];

const withLog = (rows) => ({
  name: `Log of ${rows.toLocaleString("en-US")} rows`,
  game: "Number Game",
  prepare: (excel) => excel.fill("GameLog", many(rows, logRow)),
  draws: [7],
  moves: () => [10, 7],
});
/** The words in play are the bank's first, in a list of their own. */
const withBank = (words, inPlay = words) => ({
  name: `List of ${inPlay.toLocaleString("en-US")} words in a bank of ${words.toLocaleString("en-US")}`,
  game: "Word Game",
  async prepare(excel) {
    const listOf = (index) => (index < inPlay ? "In play" : "Others");
    await excel.fill(
      "Hunch_WordBank",
      many(words, (index) => [`word${index}`, `the hint of word ${index}`, "like", "unlike", "", listOf(index)]),
    );
    await excel.set({ Rounds: 1, List: "In play" });
  },
  draws: [1],
  moves: (played) => ["oops", `word${played}`],
});
const withPlayers = (players) => ({
  name: `${players} players`,
  game: "Multiplayer",
  prepare: (excel) => excel.set({ PlayerNames: many(players, (seat) => `Pupil ${seat}`) }),
  draws: many(players, () => 7),
  moves: () => many(players, () => 7),
});

const withTeams = {
  name: "Teams, 20 words",
  game: "Teams",
  prepare: (excel) =>
    excel.fill(
      "Hunch_WordBank",
      many(20, (index) => [`word${index}`, `the hint of word ${index}`]),
    ),
  draws: many(20, () => 1),
  moves: () => many(20, (index) => `word${index}`),
};

/** From the click on the ribbon to the end of the round trip after which the prompt can be shown. */
async function timeStart(excel, { game, draws }) {
  await excel.page.evaluate(() =>
    addEventListener("click", () => (window.clickedAt = performance.now()), { once: true, capture: true }),
  );
  const trips = await excel.tripsOf(() => excel.start(game, ...draws));
  const drawing = trips.findIndex((trip) => trip.draws.length > 0);
  return { done: trips[drawing].endedAt - (await excel.page.evaluate(() => window.clickedAt)), trips: drawing + 1 };
}

Object.assign(exports, { many, ms, timeStart });

const longWord = (index) =>
  `достопримечательность${"абвгдежзик"[index % 10].repeat(2)}${"лмнопрстуф"[Math.floor(index / 10)].repeat(2)}`;

/** Whether a guess gets slower as a long game goes on. */
exports.longGameRows = async (excel, boards) => {
  await excel.open(boards);
  await excel.fill(
    "Hunch_WordBank",
    many(100, (index) => [longWord(index), `то, что стоит посмотреть, номер ${index}`, "", "", "", "Long"]),
  );
  await excel.set({ Rounds: 100, List: "Long" });
  await excel.start("Word Game", ...many(100, () => 1));
  const rows = [];
  for (const [from, to] of [
    [0, 9],
    [90, 99],
  ]) {
    if (from > 0) await excel.play(...many(from, longWord).slice(9));
    const guesses = [];
    for (let index = from; index < to; index++) guesses.push(await timeGuess(excel, longWord(index)));
    rows.push([
      `${from + 1} to ${to}`,
      ms(guesses.map(({ response }) => response)),
      ms(guesses.map(({ done }) => done)),
    ]);
  }
  return rows;
};

exports.growthRows = async (excel, boards) => {
  const rows = [];
  for (const size of [
    withLog(1000),
    withLog(10_000),
    withBank(1000),
    withBank(10_000),
    withBank(10_000, 20),
    withPlayers(10),
    withPlayers(100),
    withTeams,
  ]) {
    await excel.open(boards);
    await size.prepare(excel);
    const [starts, guesses, finishes] = [[], [], []];
    for (let played = 0; played < GAMES; played++) {
      const moves = size.moves(played);
      starts.push(await timeStart(excel, size));
      await excel.play(...moves.slice(0, -2));
      guesses.push(await timeGuess(excel, moves.at(-2)));
      finishes.push(await timeGuess(excel, moves.at(-1)));
    }
    const steps = [starts, guesses, finishes];
    const mostTrips = steps.map((timed) => Math.max(...timed.map(({ trips }) => trips)));
    rows.push([size.name, ...steps.map((timed) => ms(timed.map(({ done }) => done))), mostTrips.join(", ")]);
  }
  return rows;
};
