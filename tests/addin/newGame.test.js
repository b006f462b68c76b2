// A game from outside src needs only its line in the list.

jest.mock("../../src/games/list", () => ({
  GAMES: [...jest.requireActual("../../src/games/list").GAMES, require("../support/coinGame").coinGame],
}));

const { gradebookOf } = require("../../src/classroom/gradebook");
const { marksOf } = require("../support/homework");
const { withPlayer } = require("../support/player");

let player, book;
withPlayer((...given) => ([player, book] = given));

test("a new game is played from its board, resumed after a reload, logged and graded", async () => {
  player.draws = [0, 1, 1];
  await player.click("CoinStart");
  await player.play("edge");
  expect(player.view.game.refusal.text).toBe("Type heads or tails.");
  await player.play("heads");

  await player.reload();
  expect(player.prompt().progress).toBe("Coin 2");
  await player.play("heads", "tails");
  expect(book.table("CoinOutput")).toEqual([
    ["heads", "heads"],
    ["heads", "tails"],
    ["tails", "tails"],
  ]);
  expect(book.log()).toMatchObject([{ Game: "Coins", Result: "Played", Points: 2 }]);

  const { headers, rows } = gradebookOf(await marksOf([book]));
  expect(headers.slice(-2)).toEqual(["Unlosable games", "Coins called"]);
  expect(rows[0].at(-1)).toBe(2);
});
