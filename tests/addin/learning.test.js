const { codeOf } = require("../../src/classroom/code");
const { attempt, handOut, pupil, rowsOf, WORDS } = require("../support/homework");
const { gameOf, newBook, Player } = require("../support/player");

const set = async (order) => handOut(await Player.opening(await newBook()), order);
const learn = (player) => player.send({ type: "start", game: gameOf("Practice"), isLearning: true, source: "pane" });

describe("learning the words first", () => {
  test("asks every word, and is no attempt", async () => {
    const player = await pupil(await set(), "Ada");
    await learn(player);
    await player.play(...WORDS);
    expect(player.book.log().map(({ Game, Result }) => [Game, Result])).toEqual(
      WORDS.map(() => ["Practice", "Learnt"]),
    );
    await attempt(player, "321");
    expect(await rowsOf([player.book])).toEqual([["Ada", 6, ""]]);
  });

  test("gives way to an attempt when it is left unfinished", async () => {
    const player = await pupil(await set(), "Ada");
    await learn(player);
    await player.play("oops");
    await attempt(player, "333");
    expect(await rowsOf([player.book])).toEqual([["Ada", 9, ""]]);
  });

  test("cannot be had if the teacher turned it off", async () => {
    const player = await pupil(await set({ learn: false }), "Ada");
    await learn(player);
    expect(player.addIn.play.match.game.id).toBe("Word");
  });
});

describe("the ending of an attempt", () => {
  test("has the mark, the code and the words to learn, and the board has no rating", async () => {
    const player = await attempt(await pupil(await set(), "Ada"), "300");
    const { homework } = player.addIn.handOut;
    expect(player.view.game.standing.marked).toMatchObject({
      percent: 33,
      verdict: "3 of 9 points. This attempt counts.",
      code: codeOf(homework.id, player.addIn.saving.facts),
      toLearn: [
        ["=1+1", "hint 1"],
        ["stylo", "hint 2"],
      ],
    });
    expect(["WordRating", "WordMessage"].map((name) => player.book.cell(name))).toEqual([
      "",
      "You won 1 of 3 rounds.\n3 of 9 points (33%).",
    ]);
  });

  test("gives away no word that was not answered", async () => {
    const player = await attempt(await pupil(await set(), "Ada"), "2-");
    expect(player.view.game.standing.marked.toLearn).toEqual([["cahier", "hint 0"]]);
  });

  test.each([
    ["https://forms.example.org/f?answer=HUNCH&x=1", "https://forms.example.org/f?answer=CODE&x=1"],
    ["https://HUNCH.example.org/f", "https://hunch.example.org/f"],
  ])("hands in at %s", async (handIn, expected) => {
    const player = await attempt(await pupil(await set({ handIn }), "Ada"), "333");
    const { marked } = player.view.game.standing;
    expect(marked.handIn.address).toBe(expected.replace("CODE", marked.code));
  });
});
