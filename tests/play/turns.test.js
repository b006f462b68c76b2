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

test("a game's clock stands still during the question on quitting", async () => {
  const asking = press(guess(await begin("Teams", TEAMS), "x"), "quit", at(20));
  const play = guess(press(asking, "no", at(500)), "y", at(505));
  expect(gameView(play).clock.elapsed).toBe(25_000);
});

describe("a peek", () => {
  const peek = (play, isHeld) => takeInput(play, { type: "peek", turn: play.turn, isHeld }, at(0));

  test("shows the answer in Teams", async () => {
    expect(gameView(peek(await begin("Teams", TEAMS), true)).answer).toBe("word0");
  });

  test.each([
    ["the key is let go", (play) => peek(play, false)],
    ["a verdict is given", (play) => guess(play, "x")],
    ["the game is paused", (play) => pause(play, at(0))],
  ])("is over when %s", async (_, end) => {
    const play = end(peek(await begin("Teams", TEAMS), true));
    expect(JSON.stringify(gameView(play))).not.toContain("word0");
  });

  test.each(["Number", "Word", "Multiplayer", "Practice"])("shows nothing in %s", async (id) => {
    const play = await begin(id, SCRIPTS[id][0]);
    expect(gameView(peek(play, true))).toEqual(gameView(play));
  });
});

test("a lost number game says so in its headline, and then gives the last response and the number", async () => {
  const play = guess(await begin("Number", { Guesses: 1 }), "9");
  expect(gameView(play).prompt.response).toMatchObject({
    text: "Out of guesses",
    detail: "9: Too high. The number was 0.",
  });
});

describe("practice that asks the same word again", () => {
  const responseAfter = async (...guesses) =>
    gameView(guesses.reduce((play, text) => guess(play, text), await begin("Practice"))).prompt.response;

  test("calls a late answer right, without showing it", async () => {
    const response = await responseAfter("x", "word1");
    expect(response).toMatchObject({ text: "Right!", tone: "right" });
    expect(JSON.stringify(response)).not.toContain("word1");
  });

  test("shows a missed answer by itself", async () => {
    expect(await responseAfter("x", "y", "z")).toMatchObject({ text: "It was word1", isAlone: true });
  });
});
