// Playing, pausing and quitting, and what each of them costs.

const { TONES } = require("../../src/core/style");
const { nameThePlayer } = require("../../src/addin/commands");
const { asksForName } = require("../../src/addin/offers");
const { cellsWritten, drawsIn, gameOf, withPlayer } = require("../support/player");
const { describeEachGame } = require("../support/threeGames");

let player, book;
withPlayer((...given) => ([player, book] = given));

describe("the writer", () => {
  test("answers at once, keeps one batch in flight, and folds what waits into the next", async () => {
    await player.start("Number", 7);
    const release = player.hanging();
    expect(await player.batchesOf(() => player.play(1, 2, 3))).toHaveLength(1);
    expect(player.prompt().response.tone).toBe("low");
    expect(player.view.activity).toBe("Saving…");
    expect(await player.batchesOf(release)).toHaveLength(1);
    expect(book.savedGame().match.moves).toEqual([1, 2, 3]);
    expect(player.view.activity).toBe("");
    expect(book.table("NumberOutput", 3).map(([, guess]) => guess)).toEqual([1, 2, 3]);
  });

  test("writes as much for the 900th guess as for the 20th, and a start clears them all", async () => {
    book.set({ High: 5000, Guesses: 1000, Coach: "On" });
    await player.start("Number", 7);
    const cellsFor = async (guess) => (await player.batchesOf(() => player.play(guess))).map(cellsWritten);
    const hurry = (from, to) => {
      for (let text = from; text > to; text--) {
        player.dispatch({ type: "guess", turn: player.view.turn, text: `${text}` });
      }
      return player.wait();
    };
    await hurry(5000, 4981);
    const early = await cellsFor(4981);
    await hurry(4980, 4101);
    expect(await cellsFor(100)).toEqual(early);
    expect(book.table("NumberOutput")[899][1]).toBe(100);
    await player.start();
    await player.press("yes");
    expect(book.table("NumberOutput").filter(([, guess]) => guess !== "")).toEqual([]);
  });

  test("writes as much for a guess among 100 players as among two", async () => {
    const cellsWith = async (PlayerCount) => {
      book.set({ PlayerCount });
      const starting = await player.batchesOf(() => player.start("Multiplayer"));
      expect(starting.map((calls) => drawsIn(calls).length).filter(Boolean)).toEqual([PlayerCount + 1]);
      const batches = await player.batchesOf(() => player.play(50));
      await player.press("quit", "yes");
      return batches.map(cellsWritten);
    };
    expect(await cellsWith(100)).toEqual(await cellsWith(2));
  });

  test("finishes a game on a board that will not come right", async () => {
    await player.start("Number", 7);
    const { sheet, area } = book.named("NumberOutput");
    Object.defineProperty(sheet.rows, area.row + 1, { get: () => Array(20).fill("stuck"), set() {} });
    await player.play(1, 7);
    expect(book.results()).toEqual(["Won"]);
    expect(player.isBusy()).toBe(false);
  });

  test("does not save the game again merely to paint it", async () => {
    await player.start("Number", 7);
    await player.play(3);
    const calls = (await player.batchesOf(player.closeDialog)).flat();
    expect(book.cell("NumberMessage")).toContain("Paused");
    expect(calls.filter(([, change]) => change?.kind === "setting")).toEqual([]);
  });
});

test.each([
  ["Number", { Low: -1e9, High: 1e9, Coach: "On", Cheating: "On" }, [5], [9, 5], [1, 0, 3]],
  ["Multiplayer", { PlayerCount: 2 }, [5, 6], [5, 6], [1, 0, 3]],
  // A round's end reads the bank, to mark the word wherever it is now.
  ["Word", { Rounds: 1 }, [1], ["joy", "happy"], [1, 0, 4]],
])(
  "%s takes 2 round trips to its prompt, and then a few behind the player",
  async (id, inputs, draws, guesses, trips) => {
    book.set(inputs);
    player.dialogAnswer = { type: "learnt", learn: (addIn) => addIn };
    expect(await player.batchesOf(() => player.start(id, ...draws))).toHaveLength(2);
    await player.send({ type: "dialog ready" });
    const tripsFor = async (guess) => (await player.batchesOf(() => player.play(guess))).length;
    const [first, blank, second] = trips;
    expect(await tripsFor(guesses[0])).toBe(first);
    expect(await tripsFor("")).toBe(blank);
    expect(await tripsFor(guesses[1])).toBe(second);
  },
);

test.each([
  ["Number", { Guesses: 9 }, [1, 2, 3, 4, 5, 6], "Guess 6 of 9 was 6: Too low."],
  ["Word", {}, [..."abcde"], "Round 2: “e” is wrong."],
])("the message of a long %s game has the latest guess", async (id, inputs, guesses, text) => {
  book.set(inputs);
  await player.start(id, 7);
  await player.play(...guesses);
  expect(book.cell(`${id}Message`)).toContain(text);
});

test("a guess that answers an earlier turn is dropped", async () => {
  await player.start("Number", 7);
  const { turn } = player.view;
  for (const text of ["1", "2"]) await player.send({ type: "guess", turn, text });
  expect(book.savedGame().match.moves).toEqual([1]);
});

test.each([
  ["Number", { High: 987_654 }, [4321], "4,?321"],
  ["Word", {}, [1], "Happy"],
  ["Multiplayer", { PlayerCount: 2, MultiHigh: 9999 }, [4321, 4321], "4,?321"],
])("nothing shows the secret of a running %s game", async (id, inputs, draws, secret) => {
  book.set(inputs);
  await player.start(id, ...draws);
  await player.play(3);
  const sheets = book.sheets.filter(({ isVisible }) => isVisible).map(({ title }) => book.valuesOn(title));
  expect(JSON.stringify([player.view, sheets])).not.toMatch(new RegExp(secret, "i"));
  expect(book.table("Hunch_WordBank").filter((row) => row[4])).toEqual([]);
});

describe("quitting", () => {
  test("before any guess leaves no record, and after one is a loss that shows the secret", async () => {
    await player.start();
    await player.press("quit");
    await player.start("Number", 7);
    await player.play(3);
    await player.press("quit", "yes");
    expect(book.results()).toEqual(["Lost (quit)"]);
    expect(book.cell("Losses")).toBe(1);
    expect(book.cell("NumberMessage")).toContain("The number was 7");
  });

  test.each([
    ["Number", { High: 9999 }, 4321, "4,?321"],
    ["Word", {}, 1, "Happy"],
    ["Multiplayer", { PlayerCount: 1, MultiHigh: 9999 }, 4321, "4,?321"],
  ])("%s before any guess shows nothing, and scores nothing", async (id, inputs, draw, secret) => {
    book.set(inputs);
    await player.start(id, draw);
    await player.press("quit", "yes");
    const shown = JSON.stringify([player.view, book.valuesOn(gameOf(id).title)]);
    expect(shown).toContain("not scored");
    expect(book.cell("WordRating")).toBe("");
    expect(shown.match(secret)).toBeNull();
    expect(book.table("Hunch_WordBank").filter((row) => row[4])).toEqual([]);
  });

  test.each([
    ["No", "counts as a loss"],
    ["Yes", "is practice, and is not scored"],
  ])("asks first once there is a guess; with Show secret at %s, it %s", async (ShowSecret, cost) => {
    book.set({ ShowSecret });
    await player.start("Number", 7);
    await player.play(3);
    for (const ask of [() => player.press("quit"), () => player.start()]) {
      await ask();
      expect(player.view.question.text).toContain(cost);
      await player.press("no");
    }
    await player.play(7);
    expect(player.prompt().response.detail.includes("not scored")).toBe(ShowSecret === "Yes");
  });

  test("a game of several players is confirmed first, and Give up takes out just one", async () => {
    book.set({ PlayerNames: ["Ada", "Bo"], PlayerCount: 3 });
    await player.start("Multiplayer", 10, 20, 30);
    await player.play(10);
    await player.press("give up");
    expect(player.prompt().response).toMatchObject({
      text: "Bo: Gave up. The number was 20.",
      detail: "Next: Player 3.",
    });
    await player.press("quit", "no");
    expect(player.phase()).toBe("playing");
    await player.press("quit", "yes");
    expect(book.results()).toEqual(["Found", "Gave up", "Quit"]);
    expect(book.table("Standings")).toEqual([
      [1, "Ada", 1, 1, 1, 0],
      ["–", "Bo", "", 0, "", 1],
    ]);
  });
});

describeEachGame(
  () => player,
  ({ prefix, guesses, start, expectWhole }) => {
    test("is paused by closing the dialog, and offered again by its button after a reload", async () => {
      await start();
      await player.play(guesses[0]);
      await player.closeDialog();
      expect(book.cell(`${prefix}Message`)).toContain("Paused. Click Start Game");
      await player.reload();
      await player.click(`${prefix}Start`);
      await player.press("no");
      expect(book.cell(`${prefix}Message`)).not.toContain("Paused");
      await player.play(...guesses.slice(1));
      await expectWhole();
    });

    test("is played in the pane when the dialog fails, and the board says so", async () => {
      player.dialogAnswer = { type: "dialog failed", reason: "Blocked." };
      await start();
      expect(player.effects.at(-1)).toBe("show pane");
      expect(player.notices()).toBe("Blocked.");
      expect(book.cell(`${prefix}Message`)).toContain("choose Open Hunch on the Home tab");
      await player.play(guesses[0]);
      expect(book.cell(`${prefix}Message`)).not.toContain("Open Hunch");
      await player.play(...guesses.slice(1));
      await expectWhole();
    });
  },
);

describe("the pane", () => {
  test("takes the game when asked to, and later games too, until the player says otherwise", async () => {
    await player.start("Number", 7);
    await player.send({ type: "play in", place: "pane" });
    await player.play(7);
    await player.press("again");
    expect(player.effects).toEqual(["open dialog", "close dialog", "show pane", "show pane"]);
    expect(player.place()).toBe("pane");
    await player.send({ type: "play in", place: "dialog" });
    expect(player.place()).toBe("dialog");
  });

  test("has each game's statistics and latest review after a reload", async () => {
    await player.winNumberGame();
    await player.start("Word");
    await player.play("happy");
    await player.press("quit", "yes");
    await player.reload();
    const reviewOf = async (id) =>
      (await gameOf(id).loadGameplay()).presenter.review(player.addIn.seen.scores[id].lastGame);
    expect(player.addIn.seen.scores.Number.statistics.played).toBe(1);
    expect(await reviewOf("Number")).toMatchObject({ verdict: "With best play, a win was certain all along." });
    expect(await reviewOf("Word")).toMatchObject({
      verdict: "Flunky, with 3 of 9 points.",
      recap: [{ label: "Happy" }, { label: "Aggressive", text: "ready to attack" }],
    });
  });
});

test("the board has a slot for each guess to come, up to ten, and a message in the colour of the ending", async () => {
  const lastFill = () =>
    player.batches.flat().findLast(([, change]) => change?.kind === "styles" && change.at.name === "NumberMessage")[1]
      .rows[0][0].fill;
  book.set({ Guesses: 12 });
  await player.start("Number", 7);
  await player.play(1);
  expect(book.table("NumberOutput").slice(-2)).toEqual([
    ["Guess 10 of 12", "", ""],
    ["Guess 11 of 12", "", ""],
  ]);
  await player.play(7);
  expect(book.table("NumberOutput")).toHaveLength(2);
  expect(lastFill()).toEqual(TONES.right.fill);
  book.set({ Guesses: 1 });
  await player.start("Number", 7);
  await player.play(1);
  expect(lastFill()).toBe(TONES.miss.fill);
});

test("a pause before any guess does not promise that Start Game carries on", async () => {
  await player.start();
  await player.closeDialog();
  expect(book.cell("NumberMessage")).toContain("Start Game begins a new game");
});

test.each([
  ["Number", { Low: -20_000, High: 90_000, Coach: "On", Guesses: 2 }],
  ["Multiplayer", { MultiLow: -20_000, MultiHigh: 90_000, PlayerCount: 1 }],
])("%s groups its large numbers in every sentence", async (id, inputs) => {
  book.set(inputs);
  await player.start(id, 54_321);
  for (const guess of [12_345, 12_345, "x", 54_321]) {
    await player.play(guess);
    const texts = JSON.stringify([player.view.game, book.valuesOn(gameOf(id).title)], (key, value) =>
      typeof value === "number" || key === "typed" ? 0 : value,
    );
    expect(texts).not.toMatch(/\d{4}/);
  }
});

test("a level, the coach and ShowSecret", async () => {
  book.set({ Level: "Hard", Coach: "On", ShowSecret: "Yes" });
  await player.start("Number", 12);
  expect(book.cell("NumberMessage")).toBe("I am thinking of a number between 1 and 30. Practice: the secret is 12.");
  await player.play(20, 10);
  expect(book.table("Hunch_NumberCoach").map(([possible]) => possible)).toEqual(["1 to 17 and 23 to 30", "8 and 12"]);
  expect(player.prompt().guesses.line.possible).toHaveLength(2);
  await player.play(21, 12);
  expect(book.cell("Wins")).toBe(0);
  expect(book.cell("High")).toBe(20);
});

test("a missed word is set apart from the next round's hint", async () => {
  await player.start("Word");
  await player.play("a", "b", "c");
  expect(player.prompt().response).toMatchObject({ text: "Out of guesses. The word was Happy", isAbove: true });
});

describe("the player's name", () => {
  test("is asked for after each game, until it is declined", async () => {
    await player.start("Number", 7);
    expect(asksForName(player.addIn)).toBe(false);
    await player.play(7);
    expect(asksForName(player.addIn)).toBe(true);
    await player.press("again");
    await player.play(0);
    expect(asksForName(player.addIn)).toBe(true);
    await player.send({ type: "skip name" });
    await player.winNumberGame();
    expect(asksForName(player.addIn)).toBe(false);
  });

  test("is no longer asked for once it is typed on the Report", async () => {
    await player.winNumberGame();
    book.set({ PlayerName: "Ada" });
    await player.click("PlayerName", [false]);
    expect(asksForName(player.addIn)).toBe(false);
  });

  test("goes on the Report, and on later games", async () => {
    await player.do(nameThePlayer("=Ada"));
    expect(player.notices()).toContain("Saved");
    await player.winNumberGame();
    expect(book.cell("PlayerName")).toBe("=Ada");
    expect(book.log()[0].Player).toBe("=Ada");
  });
});
