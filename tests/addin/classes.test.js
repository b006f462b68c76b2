// A class's sheet and the Marks sheet, through all that a teacher does to them.

const fs = require("node:fs");
const { fileGrader } = require("../../src/classroom/files");
const { arrivalsIn } = require("../../src/markbook/arrivals");
const { formerPupilQuestions } = require("../../src/markbook/owners");
const { homeworkAsSet } = require("../../src/markbook/standings");
const { acceptAnswer, undoAccept } = require("../../src/teach/accepting");
const { deleteClass, drawClassAgain, makeClass } = require("../../src/teach/classes");
const { prepareForStudents } = require("../../src/teach/commands");
const { forgetAlias, sayWho } = require("../../src/teach/decisions");
const { addHandIns } = require("../../src/teach/handIns");
const { deleteHomework, giveToClass } = require("../../src/teach/homework");
const { playHardest } = require("../../src/teach/lists");
const { choose, lookAgain, readMarkbook } = require("../../src/teach/markbook");
const { entryOf } = require("../../src/wordLists/bank");
const { homeworkSet } = require("../support/homework");
const { MemoryBook } = require("../support/memoryBook");
const { atEveryCut, cellsWritten, gameOf, newBook, Player, withPlayer } = require("../support/player");
const { attemptAt, handInAt } = require("../support/results");
const { classMade, handingIn, handInsOf, Markbook, weekBegun } = require("../support/teacher");

let teacher, book;
withPlayer((...given) => ([teacher, book] = given));

const view = () => teacher.teaching.markbook;
const look = () => teacher.teach(readMarkbook);
const NO = { word: 0, answer: "no" };
const records = () => book.valuesOn("Hunch Records").join("");

describe("a new class", () => {
  test.each([
    ["7B", "7B"],
    ["7/8 French: [top]?", "7 8 French top"],
    ["'Ms Oak's'", "’Ms Oak’s’"],
    ["History", "History class"],
    ["report", "report (2)"],
    ["???", "Class"],
    ["Year 7 French, on Tuesday afternoons", "Year 7 French, on Tuesday after"],
  ])("called %s gets the sheet %s", async (name, title) => {
    await classMade(teacher, name, ["Ada"]);
    expect(book.active.title).toBe(title);
  });

  test.each([
    [" ", ["Ada"], "a name"],
    ["7B", [], "its pupils"],
    ["7B", ["Chloé Lee", "Lee, Chloe"], "Two pupils are called"],
    ["7B", Array.from({ length: 501 }, (_, number) => `Pupil ${number}`), "at most 500"],
  ])("is refused with no trace (%#)", async (name, pupils, reason) => {
    const before = book.titles();
    await classMade(teacher, name, pupils);
    expect(teacher.notices()).toContain(reason);
    expect(book.titles()).toEqual(before);
  });

  test("can be made of the names that came in, and takes their marks", async () => {
    const homework = await homeworkSet(teacher);
    await handingIn(teacher, homework, { Bo: "111", Ada: "333" });
    expect(book.active.title).toBe("Marks");
    await teacher.teach(
      makeClass(
        "7B",
        view().standing.pupils.map(({ name }) => name),
        homework,
      ),
    );
    expect(new Markbook(book).marks(homework)).toEqual({ Ada: 1, Bo: 0.33 });
  });

  test("can be given a homework that was set for none", async () => {
    const homework = await homeworkSet(teacher);
    await handingIn(teacher, homework, { Ada: "333" });
    await teacher.teach(giveToClass(homework, await classMade(teacher, "7B", ["Ada"])));
    expect(new Markbook(book).marks(homework)).toEqual({ Ada: 1 });
  });
});

test("opening Teach makes no sheet in a workbook that has no class", async () => {
  const before = book.titles();
  expect((await teacher.batchesOf(look)).map(cellsWritten).filter(Boolean)).toEqual([]);
  expect(book.titles()).toEqual(before);
});

describe("with a week begun", () => {
  let begun, homework, sheet;
  beforeAll(async () => {
    begun = await Player.opening(await newBook());
    homework = await weekBegun(begun);
    await handingIn(begun, homework, { Ada: "033", Bo: "011" });
  });
  beforeEach(async () => {
    teacher = await Player.opening((book = begun.book.copy()));
    teacher.teaching = { ...begun.teaching };
    sheet = new Markbook(book);
  });
  afterEach(() => expect(teacher.bugs).toEqual([]));

  test("a mark is the percentage that the pupil was told, and late work is added to the rest", async () => {
    await handingIn(teacher, homework, { Cy: "333" });
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22, Cy: 1 });
  });

  test("adding the same thing again changes nothing, and nor does looking", async () => {
    const handIns = handInsOf(homework, { Cy: "333" });
    await teacher.teach(addHandIns(handIns));
    const before = structuredClone(book.sheets);
    await teacher.teach(addHandIns(handIns));
    expect(teacher.notices()).toBe("Nothing is new. 1 was here already.");
    expect(book.sheets).toEqual(before);
    expect((await teacher.batchesOf(look)).map(cellsWritten).filter(Boolean)).toEqual([]);
  });

  test("a result of any length, with any text in it, is kept whole", async () => {
    const typed = ["😀\u0007_x0041_ '".repeat(3000)];
    await teacher.teach(addHandIns([handInAt(homework, [attemptAt(homework, "Cy", [typed, 3, 3])])]));
    await look();
    expect(view().standing.pupils[2].counted.parts[0].answers[0][0]).toBe(typed[0]);
  });

  test("Accept marks again and adds to the word's list, and Undo takes both back", async () => {
    await teacher.teach(acceptAnswer(homework, NO));
    expect(sheet.marks(homework)).toEqual({ Ada: 1, Bo: 0.55 });
    expect(book.table("Hunch_WordBank")[0][6]).toBe("no");
    await teacher.teach(undoAccept(homework, NO));
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22 });
    expect(book.table("Hunch_WordBank")[0][6]).toBe("");
  });

  test("Accept keeps what the word accepted, and Undo leaves an answer that the teacher had listed", async () => {
    book.type("Word Bank", "G2", "carnet; NO");
    for (const task of [acceptAnswer, undoAccept]) await teacher.teach(task(homework, NO));
    await teacher.teach(acceptAnswer(homework, { word: 0, answer: "nope" }));
    expect(book.table("Hunch_WordBank")[0][6]).toBe("carnet; NO; nope");
  });

  test("a reversed homework asks for the hints, and accepting leaves its list alone", async () => {
    const backwards = await homeworkSet(teacher, { classIds: [1], isReversed: true });
    expect(backwards.words[0]).toEqual(["hint 0", "cahier", "", ""]);
    const bank = book.table("Hunch_WordBank");
    await teacher.teach(acceptAnswer(backwards, NO));
    expect(book.table("Hunch_WordBank")).toEqual(bank);
  });

  test("words that were missed are added to a later homework, the hardest first", async () => {
    book.fill("Hunch_WordBank", [["neuf", "new", "", "", "", "Week 6"]], 50);
    const next = await homeworkSet(teacher, { classIds: [1], list: "Week 6", amount: 1, missedWords: 10 });
    expect(next.words.map(([word]) => word)).toEqual(["neuf", "cahier", "=1+1", "stylo"]);
  });

  test.each([
    ["a number", 0.9, undefined],
    ["text", "excused", undefined],
    ["nought", 0, undefined],
    ["a formula with the same value", 0.66, "=66%"],
  ])("%s typed over a mark stands, and a blank gets the mark back", async (_, value, formula) => {
    sheet.type("Ada", homework, value, formula);
    await teacher.teach(acceptAnswer(homework, NO));
    expect(sheet.marks(homework)).toEqual({ Ada: value, Bo: 0.55 });
    expect(view().standing.pupils[0]).toMatchObject({ mark: value, notes: ["You typed over 100%"] });
    sheet.type("Ada", homework, "");
    await look();
    expect(sheet.marks(homework).Ada).toBe(1);
  });

  test("an earlier mark that is typed back after an Accept stands", async () => {
    await teacher.teach(acceptAnswer(homework, NO));
    sheet.type("Ada", homework, 0.66);
    await look();
    expect(sheet.marks(homework).Ada).toBe(0.66);
  });

  test.each([
    ["a sort", () => sheet.sort((rows) => rows.reverse())],
    ["a column put in at the left", () => book.insertColumns("7B", 0)],
    ["a column put in before the homework", () => book.insertColumns("7B", 3)],
    ["a row put in at the top", () => book.insertRows("7B", 0, 2)],
    ["a row put in above the header", () => book.insertRows("7B", 6)],
    ["a gap among the pupils", () => book.insertRows("7B", 8)],
    ["deleting the banner", () => book.deleteRows("7B", 0, 2)],
    ["another title for the homework", () => sheet.type("Pupil", homework, "Test 1")],
    ["another title for the sheet", () => book.renameSheet("7B", "Ms Oak's 7B")],
    ["a filter", () => (book.filter("7B", [7, 9]), (book.switches.filterShields = true))],
  ])("after %s, each mark goes to its own cell", async (_, edit) => {
    edit();
    await teacher.teach(acceptAnswer(homework, NO));
    await handingIn(teacher, homework, { Cy: "300" });
    expect(sheet.marks(homework)).toEqual({ Ada: 1, Bo: 0.55, Cy: 0.33 });
  });

  test("a new homework goes past the teacher's own column, whose formulas are left alone", async () => {
    book.type("7B", "E9", "sits in front");
    sheet.type("Bo", { id: "Hunch_Average" }, 0, "=D9");
    const next = await homeworkSet(teacher, { classIds: [1], title: "Week 6" });
    expect(sheet.columnOf(next.id)).toBe(5);
    expect(sheet.cellAt("Ada", "Hunch_Average").formula).toContain("D8:F8");
    expect(sheet.cellAt("Bo", "Hunch_Average").formula).toBe("=D9");
  });

  test("a pupil who is added gets the work that was waiting for them, in every homework", async () => {
    await handingIn(teacher, homework, { Di: "333" });
    await homeworkSet(teacher, { classIds: [1], title: "Week 6" });
    sheet.addPupil("di");
    await teacher.teach(lookAgain);
    expect(sheet.marks(homework).di).toBe(1);
  });

  test("a renamed pupil keeps their mark, and once Hunch is told who they are it follows an Accept", async () => {
    sheet.rename("Ada", "Adaline");
    await look();
    const [question] = formerPupilQuestions(view().classes[0]);
    await teacher.teach(sayWho(question, { classId: 1, name: "Adaline" }, { classId: 1 }));
    await teacher.teach(acceptAnswer(homework, NO));
    expect(sheet.marks(homework)).toEqual({ Adaline: 1, Bo: 0.55 });
  });

  test("a wrong answer to who it is can be taken back, with its mark", async () => {
    await handingIn(teacher, homework, { Sy: "333" });
    await teacher.teach(sayWho(view().marks.nameQuestions[0], { classId: 1, name: "Cy" }, view().choice));
    expect(sheet.marks(homework).Cy).toBe(1);
    await teacher.teach(forgetAlias(1, "Sy"));
    expect(sheet.marks(homework).Cy).toBeUndefined();
  });

  test("a mark stays when a namesake in another class makes it unsure whose it is", async () => {
    await teacher.teach(giveToClass(homework, await classMade(teacher, "7C", ["Di"])));
    new Markbook(book, "7C").addPupil("Ada");
    await teacher.teach(acceptAnswer(homework, NO));
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.55 });
    expect(view().marks.nameQuestions).toMatchObject([{ name: "Ada" }]);
  });

  test("each class keeps its own address for a homework that they share", async () => {
    await classMade(teacher, "7C", ["Di"]);
    for (const id of [1, 2]) await homeworkSet(teacher, { classIds: [id], handIn: `https://forms.example/${id}` });
    await teacher.teach(choose({ classId: 1 }));
    expect(homeworkAsSet(view().standing)).toMatchObject({ id: homework.id, handIn: "https://forms.example/1" });
  });

  test("a column that was deleted comes back only when its homework is asked for", async () => {
    book.deleteColumns("7B", 3);
    sheet.addPupil("Di");
    await teacher.teach(sayWho({ name: "Sy" }, { classId: 1, name: "Cy" }, view().choice));
    expect(sheet.columnOf(homework.id)).toBe(-1);
    await teacher.teach(choose({ classId: 1, homeworkId: homework.id }));
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22 });
  });

  test("with Average moved to the far right, a new homework waits, and so makes no circular formula", async () => {
    const swap = () => sheet.sheet.rows.forEach((cells) => ([cells[1], cells[4]] = [cells[4] ?? "", cells[1] ?? ""]));
    swap();
    await handingIn(teacher, homework, { Cy: "333" });
    expect(sheet.marks(homework).Cy).toBe(1);
    const next = await homeworkSet(teacher, { classIds: [1], title: "Week 6" });
    expect(view().problem).toBe("total among marks");
    expect(sheet.columnOf(next.id)).toBe(-1);
    swap();
    await look();
    expect(sheet.columnOf(next.id)).toBe(4);
  });

  test("a homework that another class has too is shown in the class that it was just set for", async () => {
    await classMade(teacher, "7C", ["Di"]);
    await teacher.teach(choose({ classId: 1 }));
    await homeworkSet(teacher, { classIds: [2], due: homework.setOn + 4 });
    expect(homeworkAsSet(view().standing)).toMatchObject({ id: homework.id, due: homework.setOn + 4 });
  });

  test("a homework is not deleted from one class while another's sheet is protected", async () => {
    await teacher.teach(giveToClass(homework, await classMade(teacher, "7C", ["Di"])));
    book.switches.protectedSheet = "7C";
    await teacher.teach(deleteHomework(homework));
    expect(teacher.notices()).toContain("Unprotect the sheet");
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22 });
  });

  test("two rows with one name get no mark, and are named", async () => {
    sheet.addPupil("CY");
    await handingIn(teacher, homework, { Cy: "333" });
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22 });
    expect(view().namesakes).toEqual(["CY"]);
  });

  test("more time on the sheet makes a late attempt count, also in a homework that is not on show", async () => {
    const best = await homeworkSet(teacher, { classIds: [1], counts: "best", due: homework.setOn + 1 });
    const attempts = [attemptAt(best, "Ada", "111"), attemptAt(best, "Ada", "333", { daysLater: 3 })];
    await teacher.teach(addHandIns([handInAt(best, attempts)]));
    await teacher.teach(choose({ classId: 1, homeworkId: homework.id }));
    expect(sheet.marks(best)).toEqual({ Ada: 0.33 });
    sheet.type("Due", best, best.due + 2);
    await teacher.teach(lookAgain);
    expect(sheet.marks(best)).toEqual({ Ada: 1 });
  });

  test("setting it again on the same day changes its due date, and nothing else", async () => {
    await homeworkSet(teacher, { classIds: [1], due: homework.setOn + 9 });
    expect(sheet.cellAt("Due", homework.id)).toBe(homework.setOn + 9);
    expect(view().homeworks).toHaveLength(1);
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22 });
  });

  test("a protected sheet waits for its marks, and the hand-ins are kept meanwhile", async () => {
    book.switches.protectedSheet = "7B";
    await handingIn(teacher, homework, { Cy: "333" });
    expect(view().problem).toBe("protected");
    book.switches = {};
    await look();
    expect(sheet.marks(homework).Cy).toBe(1);
  });

  test("a copy of the sheet is the teacher's own, even while its names shadow the class's", async () => {
    book.copySheet("7B", "Backup");
    Object.assign(book.switches, { twinsShadow: true, twinsListed: true });
    const before = book.valuesOn("Backup");
    await teacher.teach(acceptAnswer(homework, NO));
    expect(book.valuesOn("Backup")).toEqual(before);
  });

  test("marks stay on the sheet if the hand-ins go from the hidden one", async () => {
    book.rearrange("Hunch Records", (rows) => rows.filter((row) => !row[2].includes('"hand-in"')));
    await look();
    expect(sheet.marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22 });
  });

  test.each([
    ["deleted", () => book.deleteSheet("7B"), "gone", "could not bring back marks that you typed"],
    ["stripped of its head", () => book.deleteRows("7B", 0, 6), "damaged", "old sheet, “7B (old)”"],
    ["stripped of its due dates", () => book.deleteRows("7B", 3), "damaged", "7B (old)"],
    [
      "sorted with its head",
      () => sheet.sheet.rows.splice(3, 0, ...sheet.sheet.rows.splice(8, 1)),
      "damaged",
      "7B (old)",
    ],
  ])("a sheet that was %s is drawn again when the teacher asks", async (_, spoil, problem, told) => {
    spoil();
    await look();
    expect(view().problem).toBe(problem);
    await teacher.teach(drawClassAgain(1));
    expect(new Markbook(book).marks(homework)).toEqual({ Ada: 0.66, Bo: 0.22 });
    expect(teacher.notices()).toContain(told);
  });

  test("the one Marks sheet shows a homework or a pupil, and is set aside if it was typed on", async () => {
    expect(book.find("Marks").rows.slice(2, 6)).toEqual([
      ["Pupil", "Mark", "Notes", "cahier", "=1+1", "stylo"],
      ["Ada", 0.66, "", 0, 3, 3],
      ["Bo", 0.22, "", 0, 1, 1],
      ["Cy", "", "Not handed in", "", "", ""],
    ]);
    await teacher.teach(choose({ classId: 1, pupil: "Ada" }, "marks"));
    expect(book.valuesOn("Marks").slice(7)).toEqual(["Week 5", 0.66, "Still missed", "Hint", "cahier", "hint 0"]);
    book.type("Marks", "H2", "See me");
    await teacher.teach(choose({ classId: 1 }, "marks"));
    expect(book.titles().filter((title) => title.startsWith("Marks"))).toEqual(["Marks (old)", "Marks"]);
    expect(book.valuesOn("Marks (old)")).toContain("See me");
  });

  test("Teach opens on the class that was chosen, and its latest homework", async () => {
    await classMade(teacher, "7C", ["Di"]);
    const latest = await homeworkSet(teacher, { classIds: [1, 2], title: "Week 6" });
    const other = await Player.opening(book);
    await other.teach(readMarkbook);
    expect(other.teaching.markbook.choice).toEqual({ classId: 2, homeworkId: latest.id });
  });

  test("the hardest words get a list of their own for Teams, which is used again only if it has the same words", async () => {
    const play = (...words) =>
      teacher.teach(
        playHardest(
          gameOf("Teams"),
          "Week 5",
          words.map((word) => entryOf([word, "hint"])),
          () => {},
        ),
      );
    const before = book.table("Hunch_WordBank");
    for (const words of [["a", "b"], ["a", "b"], ["c"]]) await play(...words);
    expect(book.table("Hunch_WordBank").slice(0, before.length)).toEqual(before);
    expect(
      book
        .table("Hunch_WordBank")
        .slice(before.length)
        .map((row) => row[5]),
    ).toEqual(["Hardest of Week 5", "Hardest of Week 5", "Hardest of Week 5 (2)"]);
    expect(book.cell("TeamList")).toBe("Hardest of Week 5 (2)");
    expect(book.cell("List")).toBe("Starter");
  });

  test("deleting the homework takes its hand-ins and marks, and leaves what the teacher typed", async () => {
    sheet.type("Cy", homework, "excused");
    await teacher.teach(deleteHomework(homework));
    expect(sheet.sheet.rows.flatMap((cells) => cells[3] || []).filter((cell) => !cell.formula)).toEqual([
      "Week 5",
      "excused",
    ]);
    expect(records()).not.toContain(homework.id);
  });

  test("deleting the class leaves none of its pupils' names, and all of another class's work", async () => {
    await classMade(teacher, "7C", ["Di"]);
    const shared = await homeworkSet(teacher, { classIds: [1, 2], title: "Week 6" });
    await handingIn(teacher, shared, { Ada: "333", Di: "222" });
    await teacher.teach(deleteClass(view().classes[0]));
    expect(JSON.stringify(book.sheets)).not.toMatch(/\b(Ada|Bo|Cy|7B)\b/);
    expect(view().standing.pupils).toMatchObject([{ name: "Di", counted: { points: 6 } }]);
  });

  test("Prepare for students refuses, even with every visible sheet of the teacher's deleted", async () => {
    for (const title of ["7B", "Marks", "Homework Set"]) book.deleteSheet(title);
    await teacher.do(prepareForStudents);
    expect(teacher.notices()).toContain("holds classes or hand-ins");
  });
});

test("a teacher's workbook of format 2 keeps its sheets of marks, and its hand-outs are marked into a class", async () => {
  const saved = (name) => fs.readFileSync(require.resolve(`../workbooks/${name}`));
  teacher = await Player.opening((book = await MemoryBook.inFile(saved("format-2-teacher.xlsx"))));
  const [title] = book.titles().filter((one) => one.startsWith("Marks"));
  const before = book.valuesOn(title);
  await classMade(teacher, "7B", ["Pupil A", "Pupil B"]);
  const graded = await fileGrader()({ name: "a.xlsx", size: 0, read: () => saved("format-2-late.xlsx") });
  const { handIns, strangeHomeworks } = arrivalsIn([graded], teacher.teaching.homeworks);
  await teacher.teach(addHandIns(handIns, strangeHomeworks[0]));
  expect(new Markbook(book).marks(strangeHomeworks[0])).toEqual({ "Pupil A": 0.88 });
  expect(view().standing.pupils[0].notes).toEqual(["Played 3 days late"]);
  expect(book.valuesOn(title)).toEqual(before);
});

describe.each([
  ["tried again", false],
  ["followed by a reload", true],
])("cut short anywhere and %s,", (_, isReloaded) => {
  let begun, homework;
  beforeAll(async () => {
    const first = await Player.opening((begun = await newBook()));
    homework = await weekBegun(first);
    await handingIn(first, homework, { Ada: "033" });
    new Markbook(begun).type("Cy", homework, "excused");
  });
  const cutting = (act, check) =>
    atEveryCut({ prepare: () => Player.opening(begun.copy()), act, stride: 3, then: { isReloaded, check } });

  test("adding hand-ins loses and doubles nothing", () => {
    const adding = (player) => player.teach(addHandIns(handIns));
    const handIns = handInsOf(homework, { Bo: "111", Cy: "333" });
    return cutting(adding, async (player) => {
      if (isReloaded) await adding(player);
      expect(new Markbook(player.book).marks(homework)).toEqual({ Ada: 0.66, Bo: 0.33, Cy: "excused" });
      expect(
        player.book
          .valuesOn("Hunch Records")
          .join()
          .match(/"hand-in"/g),
      ).toHaveLength(3);
      expect(player.book.titles().filter((title) => /Marks/.test(title))).toEqual(["Marks"]);
    });
  });

  test("an Accept is on the sheet if it was kept, and can be undone", () =>
    cutting(
      (player) => player.teach(acceptAnswer(homework, NO)),
      async (player) => {
        await player.teach(readMarkbook);
        const isKept = player.teaching.markbook.marks.decisions.accepted.length > 0;
        expect(new Markbook(player.book).marks(homework).Ada).toBe(isKept || !isReloaded ? 1 : 0.66);
        await player.teach(undoAccept(homework, NO));
        expect(new Markbook(player.book).marks(homework).Ada).toBe(0.66);
        expect(player.book.table("Hunch_WordBank")[0][6]).toBe("");
      },
    ));

  test("making a class makes one or none, and leaves no half-made sheet", () =>
    cutting(
      (player) => classMade(player, "7C", ["Di"]),
      async (player) => {
        await player.teach(drawClassAgain(2));
        const names = player.teaching.markbook.classes.map(({ name }) => name);
        expect(names).toEqual(isReloaded && names.length === 1 ? ["7B"] : ["7B", "7C"]);
        expect(player.book.titles().filter((title) => /7|making/.test(title))).toEqual(names);
      },
    ));
});
