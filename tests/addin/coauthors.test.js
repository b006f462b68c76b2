// Two people have one workbook open, and take turns.

const { Player, withPlayer } = require("../support/player");

let ada, bo, book;
withPlayer((...given) => ([ada, book] = given));
beforeEach(async () => (bo = await Player.opening(book)));
afterEach(() => expect(bo.bugs).toEqual([]));

const logged = () => book.log().map((row) => [row["No."], row.Result, row.Tries]);

async function opens(player, secret, ...guesses) {
  await player.start("Number", secret);
  await player.play(...guesses);
}

test("a start finds the other's open game, and can take it over", async () => {
  await bo.winNumberGame();
  await opens(bo, 7, 3);
  await ada.start();
  await ada.press("no");
  await ada.play(7);
  expect(logged()).toEqual([
    [1, "Won", 1],
    [2, "Won", 2],
  ]);
});

test.each([
  ["declines to give a name", () => ada.send({ type: "skip name" })],
  ["closes the dialog", () => ada.closeDialog()],
  ["repairs the boards", () => ada.repair()],
])("one who has finished, and then %s, leaves the other's new game alone", async (_, act) => {
  await ada.winNumberGame();
  await opens(bo, 9, 3);
  await act();
  expect(book.savedGame().match.moves).toEqual([3]);
  expect(book.table("NumberOutput")[0][1]).toBe(3);
  await bo.play(9);
  expect(logged()).toHaveLength(2);
});

describe.each([
  ["a pause", () => ada.closeDialog()],
  ["a long think", () => ada.wait(31_000)],
])("after %s", (_, pause) => {
  beforeEach(async () => {
    await opens(ada, 7, 3);
    await pause();
    await bo.start("Word");
  });

  test("a game that the other has quit stays quit, on the board as in the log, and the player is told", async () => {
    await bo.press("yes");
    await ada.play(7);
    expect(logged()).toEqual([[1, "Lost (quit)", 1]]);
    expect(book.savedGame().match.game).toBe("Word");
    expect(book.cell("NumberMessage")).toContain("You quit");
    expect(ada.notices()).toContain("does not count");
    expect(ada.view.game.title).toBe("Word Game");
  });

  test("a game in which the other has guessed goes on from their guess", async () => {
    await bo.press("no");
    await bo.play(4);
    await ada.play(5);
    expect(book.savedGame().match.moves).toEqual([3, 4]);
    expect(ada.notices()).toContain("does not count");
    await ada.play(7);
    expect(logged()).toEqual([[1, "Won", 3]]);
  });

  test("a game at which the other only looked goes on, with one more round trip behind the player", async () => {
    await bo.closeDialog();
    expect(await ada.batchesOf(() => ada.play(4))).toHaveLength(2);
    expect(book.savedGame().match.moves).toEqual([3, 4]);
    expect(ada.notices()).toBe("");
  });
});

test("a game that ended while Excel refused it is logged after the other has started theirs", async () => {
  await ada.start("Number", 7);
  ada.mishap = () => ({ failAt: 0 });
  await ada.play(7);
  await opens(bo, 9, 3);
  ada.mishap = undefined;
  await ada.settle();
  await bo.wait(31_000);
  await bo.play(9);
  expect(logged()).toEqual([
    [1, "Won", 1],
    [2, "Won", 2],
  ]);
});

test("a game that the other has ended with fewer rows is not logged a second time", async () => {
  await ada.start("Teams");
  const judge = () => ada.send({ type: "act", turn: ada.view.turn, act: "right" });
  await judge();
  await bo.start();
  await bo.press("yes");
  const rows = book.log();
  ada.mishap = () => ({ failAt: 0 });
  await ada.wait(31_000);
  for (let word = 0; word < 2; word++) await judge();
  await ada.press("quit", "yes");
  ada.mishap = undefined;
  await ada.settle();
  expect(book.log()).toEqual(rows);
  expect(ada.notices()).toContain("Your ending does not count");
});
