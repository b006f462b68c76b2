// Games played through src/play alone, with no workbook of any kind.

const { GAMES } = require("../../src/games");
const { beginMatch, drawsFor, rowsToLog } = require("../../src/play/match");
const { NO_PLAY, pause, resume, showMatch, takeInput } = require("../../src/play/turns");
const { gameView, questionView } = require("../../src/play/view");
const { plan, wordsBank } = require("../support/games");

const at = (seconds) => new Date(Date.UTC(2026, 0, 1, 0, 0, seconds));

const MISSED = [{ game: "Word", secret: "word1", tries: 3, points: 0 }];

/** Every draw takes the low end of its span. */
async function begin(id, inputs) {
  const game = GAMES.find((known) => known.id === id);
  const gameplay = await game.loadGameplay();
  const planned = plan(gameplay.rules, inputs, { bank: wordsBank(2), log: MISSED }).value;
  const drawn = drawsFor(planned).map(({ low }) => low);
  return showMatch(NO_PLAY, beginMatch({ game, gameplay, plan: planned, drawn }, at(0)), at(0).getTime());
}

const guess = (play, text, now = at(0)) => takeInput(play, { type: "guess", turn: play.turn, text }, now);
const press = (play, action, now = at(0)) => takeInput(play, { type: "press", turn: play.turn, action }, now);

const TEAMS = { TeamNames: ["Red", "Blue"], TeamMinutes: 1 };

const SCRIPTS = {
  Number: [{}, ["9", "0"], ["Won"]],
  Word: [{ Rounds: 2 }, ["word0", "x", "y", "z"], ["Won", "Lost"]],
  Multiplayer: [{ PlayerCount: 2 }, ["5", "1", "1"], ["Found", "Found"]],
  Teams: [TEAMS, ["word0", "x", "word1"], ["Won", "Won"]],
  Practice: [{}, ["x", "word1", "word1"], ["Learnt"]],
};

test.each(GAMES.map(({ id }) => id))("%s is played from its first prompt to its result", async (id) => {
  const [inputs, guesses, results] = SCRIPTS[id];
  let play = await begin(id, inputs);
  for (const text of guesses) {
    expect(gameView(play).isOver).toBe(false);
    play = guess(play, text);
  }
  expect(gameView(play).isOver).toBe(true);
  expect(rowsToLog(play.match).entries.map(({ result }) => result)).toEqual(results);
});

test("a refused guess gets its reason, and costs nothing", async () => {
  const play = guess(await begin("Number"), "abc");
  expect(gameView(play).refusal.text).toContain("Type a whole number from 0 to 20");
  expect(play.match.moves).toEqual([]);
});

test("an input that answers an earlier turn, or comes after the end, changes nothing", async () => {
  const play = guess(await begin("Number"), "9");
  expect(takeInput(play, { type: "guess", turn: play.turn - 1, text: "0" }, at(0))).toBe(play);
  const over = guess(play, "0");
  expect(guess(over, "1")).toBe(over);
});

test("Quit asks first only once there is a guess to lose", async () => {
  const play = await begin("Number");
  expect(press(play, "quit").phase).toBe("over");
  const asking = press(guess(play, "9"), "quit");
  expect(questionView(asking).text).toContain("counts as a loss");
  expect(press(asking, "no").phase).toBe("playing");
  expect(rowsToLog(press(asking, "yes").match).entries).toMatchObject([{ result: "Lost (quit)" }]);
});

test("a game's clock stands still while it is paused", async () => {
  const paused = pause(await begin("Teams", TEAMS), at(20));
  const play = guess(resume(paused, at(500)), "x", at(505));
  expect(gameView(play).clock.elapsed).toBe(25_000);
});
