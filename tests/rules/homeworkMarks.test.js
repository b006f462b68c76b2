// A class's marks for one homework: whose each attempt is, and what the teacher's decisions do.

const fc = require("fast-check");
const { readHomework } = require("../../src/classroom/homework");
const { newClass, withAlias, withHomework, withPupils } = require("../../src/markbook/classes");
const { markHomework } = require("../../src/markbook/homeworkMarks");
const { formerPupilQuestions } = require("../../src/markbook/owners");
const { noDecisions } = require("../../src/markbook/records");
const { Register } = require("../../src/markbook/register");
const { missedBefore, reverseWords } = require("../../src/markbook/homeworkWords");
const { countedIn, standingOf } = require("../../src/markbook/standings");
const { wordsUnder, wrongAnswersIn } = require("../../src/markbook/words");
const { entryOf } = require("../../src/wordLists/bank");
const { attemptAt, handInAt } = require("../support/results");

const WORDS = [
  ["le foot", "football"],
  ["lire", "to read"],
  ["le dessin", "drawing"],
];

const homeworkWith = (changes) =>
  readHomework(
    JSON.stringify({
      format: 3,
      title: "Hobbies",
      game: "Word",
      inputs: {},
      words: WORDS,
      games: 1,
      counts: "first",
      setOn: 46_000,
      ...changes,
    }),
  );

const homework = homeworkWith({});
const PUPILS = ["Ada Page", "Bo Weeks", "Chloé O’Neil-Wu", "Sam Lee", "Sam Young", "May"];
const classOf = (pupils = PUPILS, id = 1, due) =>
  withHomework(newClass(id, `Class ${id}`, pupils), { id: homework.id, due });
const attempt = (...given) => attemptAt(homework, ...given);
const sent = (origin, ...attempts) => handInAt(homework, attempts, { origin });

const marksOf = (handIns, { classes = [classOf()], set = homework, ...decisions } = {}) =>
  markHomework(set, handIns, { ...noDecisions(homework.id), ...decisions }, classes);

/** The points of each pupil who has any, by name. */
const pointsOf = (...given) =>
  Object.fromEntries(
    marksOf(...given).rows.flatMap(({ pupil, counted }) => (counted ? [[pupil.name, counted.points]] : [])),
  );

const notesOf = (...given) =>
  Object.fromEntries(
    marksOf(...given).rows.flatMap(({ pupil, notes }) => (notes.length ? [[pupil.name, notes.join("; ")]] : [])),
  );

const askedOf = (...given) =>
  marksOf(...given).nameQuestions.map(({ name, likeliest, attemptId }) => [
    name,
    likeliest?.name,
    attemptId ? "this time" : "always",
  ]);

describe("who it is", () => {
  test.each(["chloe oneil wu", "O'NEIL-WU, Chloé", "Wu Chloe O’Neil."])("%s is typed for Chloé O’Neil-Wu", (name) =>
    expect(pointsOf([sent("", attempt(name, "333"))])).toEqual({ "Chloé O’Neil-Wu": 9 }),
  );

  test.each([
    ["Teams", "7B.zip/Submitted files/Ada Page/Hobbies/Version 2/Bo Weeks.xlsx", "Ada Page"],
    ["Moodle", "all.zip/Ada Page_4411_assignsubmission_file_/work.xlsx", "Ada Page"],
    ["Canvas", "submissions.zip/pageada_LATE_91_77_Hobbies.xlsx", "Ada Page"],
    ["Canvas, for a name in three parts", "oneilwuchloe_91_77_Hobbies.xlsx", "Chloé O’Neil-Wu"],
    ["Google Classroom", "Hobbies/Ada Page - Hobbies (1).xlsx", "Ada Page"],
    ["a form's address", "3\t2026-10-02\tada.page@school.example", "Ada Page"],
    ["a form's two cells", "3,Page,Ada,", "Ada Page"],
    ["a folder of one word", "Submitted files/May/Hobbies/work.xlsx", "May"],
    ["a file of one word", "May.xlsx", "May"],
    ["a word among others", "Homework for May.xlsx", undefined],
    ["Teams, for a homework called as a pupil is", "Submitted files/Zed Zee/May/Version 1/May.xlsx", undefined],
    ["Canvas, with a hyphen", "oneil-wuchloe_91_77_a.xlsx", "Chloé O’Neil-Wu"],
    ["a folder that leaves out part of the name", "Submitted files/Chloe Wu/Hobbies/a.xlsx", "Chloé O’Neil-Wu"],
    ["an address with a number", "ada.page22@school.example", "Ada Page"],
    ["a first name", "Sam.xlsx", undefined],
  ])("the name in %s is found or not, as it should be", (_, origin, name) =>
    expect(new Register([classOf()]).senderIn(origin, "Hobbies")?.name).toBe(name),
  );

  test("no part of the homework's title is taken for a pupil", () => {
    const register = new Register([newClass(1, "7B", ["May", "Ada"])]);
    expect(register.senderIn("Spelling - May - Ada.xlsx", "Spelling - May").name).toBe("Ada");
  });

  test("the system's name stands in for one that fits no one, also in a code of the same attempt", () => {
    const own = attempt("me", "321");
    const handIns = [sent("Ada Page/a.xlsx", own), sent("", own), sent("Bo Weeks/a.xlsx", attempt("me", "111"))];
    expect(pointsOf(handIns)).toEqual({ "Ada Page": 6, "Bo Weeks": 3 });
    expect(askedOf(handIns)).toEqual([]);
  });

  test("but not for an earlier name, nor for an attempt that another pupil's hand-in holds too", () => {
    const trial = attempt("Ms Oak", "333");
    const handIns = [
      sent("Ada Page/a.xlsx", trial, attempt("Ms Oak", "111")),
      sent("Bo Weeks/a.xlsx", trial, attempt("xx", "333"), attempt("Bo Weeks", "222")),
    ];
    expect(pointsOf(handIns)).toEqual({ "Ada Page": 3, "Bo Weeks": 6 });
  });

  test.each([
    ["Bo Weaks", "Bo Weeks", "always"],
    ["adapage", "Ada Page", "always"],
    ["Ada", "Ada Page", "always"],
    ["Ada Page 7B", "Ada Page", "always"],
    ["Sam L", "Sam Lee", "always"],
    ["Zed", undefined, "always"],
    ["Tom Page", undefined, "always"],
    ["Sam", undefined, "this time"],
  ])("%s gets no mark, but a question that offers %s, for %s", (name, ...offer) => {
    const handIns = [sent("", attempt(name, "333"))];
    expect(pointsOf(handIns)).toEqual({});
    expect(askedOf(handIns)).toEqual([[name, ...offer]]);
  });

  test("nor for a name that points to another pupil, whose work it may be a copy of", () => {
    const classes = [withAlias(classOf(), "Bobby", "Bo Weeks")];
    const handIns = [sent("Ada Page/a.xlsx", attempt("Bobby", "333")), sent("Sam Lee/a.xlsx", attempt("Ada", "333"))];
    expect(pointsOf(handIns, { classes })).toEqual({});
    expect(askedOf(handIns, { classes }).map(([, , scope]) => scope)).toEqual(["this time", "this time"]);
  });

  test.each([
    ["could be two pupils'", withAlias(classOf(["Sam Lee"]), "Sam", "Sam Lee"), classOf(["Sam Cox"], 2)],
    [
      "is another pupil's in another class",
      withAlias(classOf(["Al"]), "Sam", "Al"),
      withAlias(classOf(["Bo"], 2), "Sam", "Bo"),
    ],
  ])("a name that was remembered is asked about again once it %s", (_, ...classes) =>
    expect(askedOf([sent("", attempt("Sam", "333"))], { classes })).toEqual([["Sam", undefined, "this time"]]),
  );

  test("a pupil who has left is not taken for a classmate", () => {
    const [question] = formerPupilQuestions(withPupils(classOf(["Ali Khan", "Ali Khan B"]), ["Ali Khan B"]));
    expect(question).toMatchObject({ name: "Ali Khan", likeliest: undefined });
  });

  test("an answer is remembered, also that it is no one", () => {
    const classes = [withAlias(withAlias(classOf(), "bo weaks", "Bo Weeks"), "Zed", "")];
    const handIns = [sent("", attempt("Bo Weaks", "333")), sent("", attempt("Zed", "333"))];
    expect(pointsOf(handIns, { classes })).toEqual({ "Bo Weeks": 9 });
    expect(askedOf(handIns, { classes })).toEqual([]);
  });

  test("a name that two classes share is asked about for each result, and the answer holds for its later versions", () => {
    const classes = [classOf(), classOf(["Sam Lee"], 2)];
    const [first, other] = [attempt("Sam Lee", "111"), attempt("Sam Lee", "222")];
    const handIns = [sent("", first), sent("", first, attempt("Sam Lee", "333")), sent("", other)];
    const players = [{ attemptId: first.id, name: "Sam Lee", classId: 2, pupil: "Sam Lee" }];
    const { rows, nameQuestions } = marksOf(handIns, { classes, players, set: homeworkWith({ counts: "best" }) });
    expect(rows.flatMap(({ pupil, counted }) => (counted ? [[pupil.classId, counted.points]] : []))).toEqual([[2, 9]]);
    expect(nameQuestions.map(({ attemptId }) => attemptId)).toEqual([other.id]);
  });

  test("a renamed pupil is asked about once, and then has the work of every name that was theirs", () => {
    const renamed = withPupils(withAlias(classOf(["Ada Page"]), "Addy", "Ada Page"), ["Ada Paige"]);
    expect(formerPupilQuestions(renamed)).toMatchObject([{ name: "Ada Page", likeliest: { name: "Ada Paige" } }]);
    const classes = [withAlias(renamed, "Ada Page", "Ada Paige")];
    expect(formerPupilQuestions(classes[0])).toEqual([]);
    for (const handIn of [sent("", attempt("Addy", "333")), sent("Ada Page/a.xlsx", attempt("me", "333"))]) {
      expect(pointsOf([handIn], { classes })).toEqual({ "Ada Paige": 9 });
    }
  });

  test("with no class, the pupils are those who came in, and a teacher's trial is no one", () => {
    const trial = attempt("Ms Oak", "333");
    const handIns = [
      sent("", trial, attempt("Cy", "111"), attempt("Bo", "222")),
      sent("", trial, attempt("Ada", "333")),
    ];
    expect(pointsOf(handIns, { classes: [] })).toEqual({ Ada: 9, Bo: 6, Cy: 3 });
    expect(askedOf(handIns, { classes: [] })).toEqual([]);
  });
});

describe("another pupil's work", () => {
  const adas = attempt("Ada Page", "332");
  const copy = handInAt(homework, [adas], { origin: "Bo Weeks/a.xlsx", name: "Bo Weeks" });

  test("costs its author nothing, earns nothing, and gets both a note", () => {
    const handIns = [sent("Ada Page/a.xlsx", adas), copy];
    expect(pointsOf(handIns)).toEqual({ "Ada Page": 8 });
    expect(notesOf(handIns)).toEqual({
      "Ada Page": "Bo Weeks handed in their work",
      "Bo Weeks": "Not played; Handed in the work of Ada Page; 1 attempt came earlier under another name",
    });
    expect(marksOf(handIns).workQuestions).toEqual([]);
  });

  test("that its author did not hand in counts only if the teacher agrees", () => {
    expect(pointsOf([copy])).toEqual({});
    expect(marksOf([copy]).workQuestions).toMatchObject([{ owner: { name: "Ada Page" }, attemptIds: [adas.id] }]);
    for (const counts of [true, false]) {
      const rulings = [{ attemptIds: [adas.id], counts }];
      expect(pointsOf([copy], { rulings })).toEqual(counts ? { "Ada Page": 8 } : {});
      expect(marksOf([copy], { rulings }).workQuestions).toEqual([]);
    }
  });

  test("counts in a shared file, where no system says who sent it", () => {
    const handIns = [sent("work.xlsx", adas, attempt("Bo Weeks", "111"))];
    expect(pointsOf(handIns)).toEqual({ "Ada Page": 8, "Bo Weeks": 3 });
    expect(notesOf(handIns)["Ada Page"]).toBe("Played in the hand-in of Bo Weeks");
  });
});

test("lateness goes by each class's own due date", () => {
  const classes = [classOf(["Ada"], 1, 46_001), classOf(["Bo"], 2, 46_009)];
  const handIns = ["Ada", "Bo"].map((name) => sent("", attempt(name, "333", { daysLater: 3 })));
  expect(notesOf(handIns, { classes })).toEqual({ Ada: "Played 2 days late" });
});

describe("an accepted answer", () => {
  const accepted = [{ word: 0, answer: "le football" }];
  const answering = (...answers) => attempt("Ada Page", "", { state: "finished", parts: [{ drawn: 0, answers }] });
  const [fair, wrong, right] = [
    ["Le  Football", "wrong"],
    ["no", "wrong"],
    ["le foot", "right"],
  ];

  test.each([
    ["at the first guess", [fair, wrong, wrong], 3],
    ["at the last", [wrong, wrong, fair], 1],
    ["before the right one", [fair, right], 3],
    ["that got a free try", [wrong, ["le football", "try again"], wrong, right], 2],
    ["with another accent, which is another answer,", [["le footbàll", "wrong"], right], 2],
  ])("%s earns what it would have earned", (_, answers, points) =>
    expect(pointsOf([sent("", answering(...answers))], { accepted })).toEqual({ "Ada Page": points }),
  );

  test("counts only for its own word, and can change which attempt is best", () => {
    const handIn = sent(
      "",
      attempt("Ada Page", "322"),
      attempt("Ada Page", [["le football", "a", "b"], ["le football"], 3]),
    );
    expect(pointsOf([handIn], { accepted, set: homeworkWith({ counts: "best" }) })).toEqual({ "Ada Page": 8 });
  });
});

describe("the words", () => {
  const scored = (handIns, options) => countedIn(standingOf(marksOf(handIns, options), classOf()));
  const week = (set, ...results) =>
    scored(
      results.map((points, pupil) => sent("", attemptAt(set, PUPILS[pupil], points))),
      { set },
    );

  test("wrong answers come commonest first, each pupil counted once", () => {
    const handIns = [
      sent("", attempt("Ada Page", [["x", "x"], ["Lis"], 3])),
      sent("", attempt("Bo Weeks", [3, ["lis", ""], 3])),
    ];
    expect(wrongAnswersIn(scored(handIns))).toEqual([
      { word: 1, answer: "Lis", pupils: 2 },
      { word: 0, answer: "x", pupils: 1 },
    ]);
  });

  test("the hardest have none that everyone knew, nor any that was not reached", () =>
    expect(wordsUnder(100, [[week(homework, "313", "2")]]).map(({ word }) => word)).toEqual(["lire", "le foot"]));

  test("one is missed before if it got under 75% when last asked, in either direction", () => {
    const backwards = homeworkWith({
      words: [
        ["football", "le foot"],
        ["to read", "lire"],
      ],
      isReversed: true,
    });
    const term = [week(homework, "030", "032"), week(backwards, "30", "20")];
    const bank = [entryOf(["lire", "to read", "", "", "bouquiner"])];
    expect(missedBefore([term], [], bank)).toEqual([bank[0], entryOf(WORDS[2])]);
    expect(missedBefore([term], bank, bank)).toEqual([entryOf(WORDS[2])]);
  });

  test("reversed, those that share a hint are asked once, and a hint too long to type is refused", () => {
    const entries = [
      ["grand", "big", "large"],
      ["gros", "Big"],
    ].map(entryOf);
    expect(reverseWords(entries).value).toEqual([entryOf(["big", "grand · gros"])]);
    expect(reverseWords([entryOf(["gros", "b".repeat(101)])]).problem).toContain("“gros” is too long");
  });
});

test("marks, notes and questions do not depend on the order of the hand-ins", () => {
  const names = ["Ada Page", "Bo Weeks", "Sam", "me", "Zed", ""];
  const attempts = names.flatMap((name) => ["3", "111", "232"].map((points) => attempt(name, points)));
  const handIn = fc
    .tuple(fc.constantFrom("", "Ada Page/a", "Bo Weeks/a", "Sam Lee/a"), fc.subarray(attempts, { maxLength: 3 }))
    .map(([origin, some]) => sent(origin, ...some));
  const orders = fc
    .array(handIn, { maxLength: 6 })
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(fc.property(orders, ([one, other]) => void expect(marksOf(other)).toEqual(marksOf(one))));
});
