// The mark that a pupil is told is the mark that the teacher gets.

const fs = require("node:fs");
const { arrivalsIn } = require("../../src/markbook/arrivals");
const { newClass } = require("../../src/markbook/classes");
const { countedIn, standingOf } = require("../../src/markbook/standings");
const { hardestFirst, partScores, percentIn } = require("../../src/markbook/words");
const { addHandIns } = require("../../src/teach/handIns");
const { choose } = require("../../src/teach/markbook");
const {
  attempt,
  gradedFiles,
  handOut,
  LOG_EDITS,
  marksOf,
  paneMarksOf,
  pupil,
  rowsOf,
  WORDS,
} = require("../support/homework");
const { MemoryBook } = require("../support/memoryBook");
const { atEveryCut, Player, withPlayer } = require("../support/player");

let teacher;
withPlayer((player) => (teacher = player));

const DAY = 86_400_000;
const set = (order, id) => handOut(teacher, order, id);
const played = async (file, name, ...attempts) => {
  const player = await pupil(file, name);
  for (const points of attempts) await attempt(player, points);
  return player;
};
const told = (player) => player.view.game.standing.text;
const today = async () => Math.floor((await played(await set(), "Probe", "333")).book.log()[0].Date);
const spoilTheSave = (book) => book.type("Hunch Homework", "B1", "spoilt");

describe("the attempt that counts", () => {
  test.each([
    ["first", ["3-", "333"], 3, "The attempt was quit; A better attempt does not count: 9 of 9 (100%)"],
    ["best", ["111", "33-", "122", "100"], 5, ""],
    ["latest", ["333", "111", "33-"], 3, "A better attempt does not count: 9 of 9 (100%)"],
    ["latest", ["1-", "33"], 6, "The attempt is still open, and is marked as it stands"],
  ])("is the %s of %j", async (counts, attempts, points, note) => {
    const { book } = await played(await set({ counts }), "Ada", ...attempts);
    expect(await rowsOf([book])).toEqual([["Ada", points, note]]);
  });

  test("is a late one only if none was on time", async () => {
    const file = await set({ counts: "best", due: await today() });
    const [ada, bo, cy] = [await played(file, "Ada", "111"), await pupil(file, "Bo"), await played(file, "Cy", "3")];
    await ada.wait(2 * DAY);
    for (const player of [ada, bo]) await attempt(player, "333");
    await cy.play(WORDS[1]);
    expect(await rowsOf([cy.book, ada.book, bo.book])).toEqual([
      ["Cy", 6, "Played 2 days late; The attempt is still open, and is marked as it stands"],
      ["Ada", 3, "A better attempt does not count: 9 of 9 (100%)"],
      ["Bo", 9, "Played 2 days late"],
    ]);
  });

  test("of a number homework is its wins, with no secret on show", async () => {
    teacher.book.set({ High: 30, Guesses: 1, ShowSecret: "Yes" });
    const player = await pupil(await set({}, "Number"), "Ada");
    for (const guess of [17, 8, 17]) {
      await player.start("Number", 17);
      expect(player.book.cell("NumberMessage")).toBe("I am thinking of a number between 0 and 30.");
      await player.play(guess);
      if (guess === 8) expect(told(player)).toBe("You have played 2 of 3 games, and won 1.");
    }
    expect(await rowsOf([player.book])).toEqual([["Ada", 2, ""]]);
  });
});

describe("no mark is changed", () => {
  test("by practice that is saved in the middle, which never stands in the way of an attempt", async () => {
    const player = await played(await set(), "Ada", "320");
    await player.press("other game");
    await player.play("no");
    expect(await rowsOf([player.book])).toEqual([["Ada", 5, ""]]);
    await player.start("Word");
    expect(player.prompt().progress).toContain("Round 1 of 3");
  });

  test.each(Object.keys(LOG_EDITS))("by %s of the log, nor is lateness hidden", async (edit) => {
    const player = await pupil(await set({ due: await today() }), "Ada");
    await player.wait(2 * DAY);
    await attempt(await attempt(player, "300"), "333");
    LOG_EDITS[edit](player.book);
    expect(await rowsOf([player.book])).toEqual([["Ada", 3, expect.stringMatching(/^Played 2 days late; A better/)]]);
  });

  test("by a teacher's trial of one number game in three", async () => {
    teacher.book.set({ Guesses: 1 });
    const trial = await pupil(await set({}, "Number"), "Teacher");
    await trial.winNumberGame();
    const player = await pupil(trial.book, "Ada");
    for (let game = 0; game < 3; game++) await player.winNumberGame();
    expect(told(player)).toContain("(100%). This attempt counts.");
    expect(await rowsOf([player.book])).toEqual([["Ada", 3, "1 attempt came earlier under another name: “Teacher”"]]);
  });

  test.each(["333", "3", "-"])("by a teacher's trial of %j, which is no one's", async (points) => {
    const { book } = await played(await set(), "Teacher", points);
    const books = [(await played(book, "Ada", "111")).book, (await pupil(book, "Bo")).book];
    const note = "1 attempt came earlier under another name: “Teacher”";
    expect(await rowsOf(books)).toEqual([
      ["Ada", 3, note],
      ["Bo", undefined, `Not played; ${note}`],
    ]);
  });
});

describe("an attempt belongs to the name that it was played under", () => {
  test("so copies cost their author nothing, and earn nothing", async () => {
    const { book } = await played(await set(), "Ada", "332");
    const copied = "Not played; 1 attempt came earlier under another name: “Ada”; Has the same game as 0.xlsx";
    expect(await rowsOf([book, (await pupil(book, "Bo")).book, (await pupil(book, "Cy")).book])).toEqual([
      ["Ada", 8, "Has the same game as 1.xlsx and 2.xlsx"],
      ["Bo", undefined, copied],
      ["Cy", undefined, copied],
    ]);
  });

  test("so two pupils can take turns in one file", async () => {
    const { book } = await played((await played(await set(), "Ada", "332")).book, "Bo", "111");
    expect(await rowsOf([book])).toEqual([
      ["Bo", 3, "1 attempt came earlier under another name: “Ada”"],
      ["Ada", 8, "Played in the file that “Bo” handed in"],
    ]);
  });

  test("so an open one waits for its pupil while another plays, through a reload", async () => {
    const player = await played(await set(), "Ada", "3");
    await player.send({ type: "name", name: "Bo" });
    expect(player.book.table("WordOutput")).toEqual([]);
    await attempt(player, "111");
    await player.reload();
    await player.send({ type: "name", name: "ADA" });
    await player.start("Practice");
    await player.play(WORDS[1], WORDS[2]);
    expect(told(player)).toContain("9 of 9 (100%). This attempt counts.");
    expect(player.book.log().map(({ Player: name }) => name)).toEqual(["Bo", "Bo", "Bo", "Ada", "Ada", "Ada"]);
  });
});

describe("pupils are counted, not files", () => {
  test("so handing in again is no copying, and counts once", async () => {
    const player = await played(await set({ counts: "best" }), "Chloé Lee-Wu", "111");
    const again = await played(player.book, "LEE WU, Chloe", "333");
    expect(await rowsOf([player.book, again.book])).toEqual([
      ["Chloé Lee-Wu", 9, ""],
      ["LEE WU, Chloe", 9, "Counted once, with 0.xlsx"],
    ]);
    const [inThePane] = await paneMarksOf([player.book, again.book]);
    expect(inThePane.rows).toMatchObject([{ counted: { points: 9 } }]);
  });

  test("and of results from two devices the finished one counts, with a note of both", async () => {
    const file = await set();
    const books = [(await played(file, "Ada", "3")).book, (await played(file, "Ada", "222")).book];
    const [first] = await rowsOf(books);
    expect(first).toEqual(["Ada", 6, "Has results with no attempt in common: 3 of 9 (33%) and 6 of 9 (66%)"]);
  });

  test("each word has the class's score and its wrong answers, those that got a free try too", async () => {
    const file = await set();
    const speller = await played(file, "Bo", "");
    await speller.play("cahie", ...WORDS);
    const schoolClass = newClass(1, "7B", ["Lee, Ada", "Bo", "Di"]);
    const [marks] = await paneMarksOf([(await played(file, "Ada Lee", "302")).book, speller.book], [schoolClass]);
    const standing = standingOf(marks, schoolClass);
    const missing = standing.pupils.filter(({ mark }) => mark === undefined);
    expect(missing).toMatchObject([{ name: "Di" }]);
    const scores = hardestFirst(partScores(countedIn(standing)));
    expect(scores.map((score) => [score.title, percentIn(score), score.wrongAnswers[0]])).toMatchObject([
      ["=1+1", 50, { answer: "never", pupils: 1 }],
      ["stylo", 83, { answer: "no", pupils: 1 }],
      ["cahier", 100, { answer: "cahie", pupils: 1 }],
    ]);
  });
});

describe("every homework is marked", () => {
  test("and only the rarer of two with one title is flagged", async () => {
    const [file, altered] = [await set(), await set({ amount: 1 })];
    const pupils = [
      await played(altered, "Ada", "3"),
      await played(file, "Bo", "333"),
      await played(await set({ due: (await today()) + 7 }), "Cy", "222"),
      await played(await set({ title: "Week 4" }), "Bo", "111"),
      teacher,
    ];
    expect(await rowsOf(pupils.map(({ book }) => book))).toEqual([
      ["Ada", 3, "Another homework has the same title, so this one may have been altered"],
      ["Bo", 9, ""],
      ["Cy", 6, ""],
      ["Bo", 3, ""],
      ["", undefined, "It holds no homework"],
    ]);
  });

  test("on the Marks sheet, when it is chosen", async () => {
    const pupils = [
      await played(await set({ title: "Week 5: a/b" }), "007", "302"),
      await played(await set(), "Bo", "1"),
    ];
    const { handIns } = arrivalsIn(await gradedFiles(pupils.map(({ book }) => book)), teacher.teaching.homeworks);
    const firstPupil = () => teacher.book.find("Marks").rows[3];
    await teacher.teach(addHandIns(handIns));
    expect(firstPupil().slice(0, 2)).toEqual(["Bo", 0.11]);
    await teacher.teach(choose({ ...teacher.teaching.markbook.choice, homeworkId: handIns[0].homeworkId }, "marks"));
    expect(firstPupil().slice(0, 6)).toEqual(["007", 0.55, "", 0, 2, 3]);
  });

  test("and on just one sheet, wherever adding its hand-ins is cut short", async () => {
    const { book } = await played(await set(), "Ada", "302");
    const { handIns } = arrivalsIn(await gradedFiles([book]), teacher.teaching.homeworks);
    const before = teacher.book.titles();
    await atEveryCut({
      prepare: () => Player.opening(teacher.book.copy()),
      act: (player) => player.teach(addHandIns(handIns)),
      stride: 4,
      then: {
        check(player) {
          const added = player.book.titles().filter((title) => !before.includes(title));
          expect(added).toEqual(["Hunch Records (hidden)", "Marks"]);
        },
      },
    });
  });
});

describe("a damaged save", () => {
  test("is named, and the log is marked in its place", async () => {
    const { book } = await played(await set(), "Ada", "321");
    spoilTheSave(book);
    expect(await rowsOf([book])).toEqual([
      ["Ada", 6, "Its saved result is damaged, so only its Game Log could be marked"],
    ]);
  });

  test("that is discarded leaves the pupil their logged attempts", async () => {
    const { book } = await played(await set(), "Ada", "300");
    spoilTheSave(book);
    const player = await pupil(book, "Ada");
    await player.start("Word");
    await player.press("yes");
    await player.play(...WORDS);
    expect(told(player)).toContain("the one that does is 3 of 9");
  });
});

describe("a hand-in of format 2", () => {
  const saved = (name) => MemoryBook.inFile(fs.readFileSync(require.resolve(`../workbooks/format-2-${name}.xlsx`)));

  test.each([
    ["two-attempts", 3, "A better attempt does not count: 9 of 9 (100%)"],
    ["mid-practice", 5, ""],
    ["after-trial", 3, ""],
    ["late", 8, "Played 3 days late"],
  ])("%s gets the mark that its pupil was told", async (name, points, notes) => {
    expect(await rowsOf([await saved(name)])).toEqual([["Pupil A", points, notes]]);
  });

  test.each([
    ["deleting the sheet", 9, "last rows of the Game Log are missing"],
    ["deleting every row", 9, "last rows of the Game Log are missing"],
    ["deleting the first rows", 9, "the row before it is missing"],
    ["deleting the last rows", 3, "does not have the last game as it was saved"],
    ["reversing No.", 3, "A better attempt"],
    ["editing Settings", 3, "not as this homework sets them"],
    ["editing Game", 3, "not as this homework sets them"],
    ["editing Points", 3, "a replay does not give its points"],
    ["editing Player", 9, "1 attempt came earlier under another name"],
  ])("after %s of its log gets %i, and a note", async (edit, points, note) => {
    const book = await saved("two-attempts");
    LOG_EDITS[edit](book);
    expect((await rowsOf([book]))[0]).toEqual(["Pupil A", points, expect.stringContaining(note)]);
  });

  test("is late whatever its Date says", async () => {
    const book = await saved("late");
    LOG_EDITS["editing Date"](book);
    expect(await rowsOf([book])).toEqual([
      ["Pupil A", 8, "Played 3 days late; A Date in the Game Log is earlier than its game"],
    ]);
  });

  test("that was given out again with more time is the same homework", async () => {
    const books = [await saved("late"), await saved("more-time")];
    expect(await paneMarksOf(books)).toHaveLength(1);
    const rows = await marksOf(books);
    expect(rows[0].work.homework.id).toBe(rows[1].work.homework.id);
    expect(rows.flatMap(({ flags }) => flags)).toEqual([]);
  });

  test("that is played on takes its logged attempts into its result", async () => {
    const player = await played(await saved("two-attempts"), undefined, "222");
    expect(told(player)).toContain("the one that does is 3 of 9");
    LOG_EDITS["deleting the sheet"](player.book);
    expect(await marksOf([player.book])).toMatchObject([{ counted: { points: 3 }, attemptCount: 3 }]);
  });
});

describe("in free play", () => {
  const example = (format) => MemoryBook.inFile(fs.readFileSync(require.resolve(`../workbooks/format-${format}.xlsx`)));

  test.each([1, 2])("rows that were deleted from the end of a log of format %i are noted", async (format) => {
    const book = await example(format);
    book.rearrange("Game Log", (rows) => rows.slice(0, 1));
    expect((await rowsOf([book]))[0][2]).toBe("The last rows of the Game Log are missing");
  });

  test("a copy under another name is noted, and a second copy of one's own is not", async () => {
    const [book, copy] = [await example(2), await example(2)];
    copy.set({ PlayerName: "Bo" });
    expect((await rowsOf([book, copy])).map(([, , notes]) => notes)).toEqual([
      "Has the same game as 1.xlsx",
      "Has the same game as 0.xlsx; Has games that were played as “Sample player”",
    ]);
    expect((await rowsOf([book, book])).map(([, , notes]) => notes)).toEqual(["", ""]);
  });
});
