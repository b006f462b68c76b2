// Two co-teachers take turns at a markbook's commands and edits, while Excel fails, hangs and reloads at random.
// What must hold is worked out from what they did, with no regard to its order, and not from Hunch's own state.
// TERMS=500 npm test -- randomTerm  runs the long version.

const fc = require("fast-check");
const { acceptAnswer, undoAccept } = require("../../src/teach/accepting");
const { drawClassAgain } = require("../../src/teach/classes");
const { sayWho } = require("../../src/teach/decisions");
const { addHandIns } = require("../../src/teach/handIns");
const { setHomework } = require("../../src/teach/homework");
const { choose, lookAgain, readMarkbook } = require("../../src/teach/markbook");
const { homeworkSet } = require("../support/homework");
const { gameOf, newBook, Player } = require("../support/player");
const { attemptAt, handInAt } = require("../support/results");
const { classMade, Markbook } = require("../support/teacher");

const TERM_COUNT = Number(process.env.TERMS ?? 6);
const STEPS = 25;

const CLASSES = [
  { id: 1, pupils: ["Ada", "Bo", "Cy"], newcomer: "Gus" },
  { id: 2, pupils: ["Di", "Eve"], newcomer: "Hal" },
];
const NAMES = CLASSES.flatMap(({ pupils, newcomer }) => [...pupils, newcomer]);

class Term {
  handIns = [];
  /** Each as a homework's id and a word's place. */
  accepted = new Set();
  /** What was typed on the sheets, by a homework's id and a pupil's first name. */
  typed = new Map();
  /** Each pupil's name on the sheet now, by their first. */
  names = new Map(CLASSES.flatMap(({ pupils }) => pupils.map((name) => [name, name])));
  /** The tasks whose end was not seen. A teacher would do those again. */
  unsure = [];

  constructor(book, homework, random) {
    const below = (limit) => random.next().value % limit;
    Object.assign(this, { book, below, homeworks: [homework], pick: (items) => items[below(items.length)] });
    this.people = [new Player(book), new Player(book)];
    [this.teacher] = this.people;
  }

  sheetOf = ({ id }) => new Markbook(this.book, this.book.named(`Hunch_TeachersClass${id}`).sheet.id);

  mishap = () =>
    this.pick([
      ...Array(25).fill(() => ({})),
      () => ({ failAt: this.below(21) / 20 }),
      () => ({ failAt: 1 }),
      () => ({ wait: new Promise(() => {}) }),
    ])();

  /** Runs a task among mishaps. One that hangs, or has been given up, ends in a reload. */
  async attempt(makeTask) {
    const { teacher } = this;
    const task = makeTask();
    let isDone = false;
    const watched = { ...task, run: async (context) => [await task.run(context), (isDone = true)][0] };
    teacher.mishap = this.mishap;
    teacher.dispatch({ type: "task", task: teacher.teachTask(watched), source: "pane" });
    await teacher.wait();
    if (this.below(3) > 0) await teacher.settle();
    teacher.mishap = undefined;
    if (isDone) return teacher.settle();
    this.unsure.push(makeTask);
    teacher.teaching = {};
    await teacher.reload();
    await teacher.settle();
  }

  async calm() {
    for (const makeTask of this.unsure.splice(0)) await this.teacher.teach(makeTask());
  }

  commands = {
    addHandIns: () => {
      const fresh = Array.from({ length: 1 + this.below(3) }, () => {
        const homework = this.pick(this.homeworks);
        const points = homework.words.map(() => this.below(4));
        const attempt = attemptAt(homework, this.pick(NAMES), points, { daysLater: this.below(9) });
        return { points, attempt, handIn: handInAt(homework, [attempt]) };
      });
      this.handIns.push(...fresh);
      const all = [this.pick(this.handIns), ...fresh].map(({ handIn }) => handIn);
      return this.attempt(() => addHandIns(all));
    },
    acceptOrUndo: () => {
      const [homework, word] = [this.pick(this.homeworks), this.below(3)];
      const isUndoing = this.accepted.delete(`${homework.id} ${word}`);
      if (!isUndoing) this.accepted.add(`${homework.id} ${word}`);
      return this.attempt(() => (isUndoing ? undoAccept : acceptAnswer)(homework, { word, answer: "no" }));
    },
    setHomework: async () => {
      const title = `Week ${this.homeworks.length + 5}`;
      const order = { game: gameOf("Word"), title, amount: 3, inputs: {}, counts: "first", classIds: [1, 2] };
      await this.attempt(() => setHomework(order));
      await this.calm();
      this.homeworks.push(this.teacher.teaching.homeworks.find((homework) => homework.title === title));
    },
    choose: () => {
      const choice = { classId: this.pick(CLASSES).id, homeworkId: this.pick(this.homeworks).id };
      const pupil = this.pick([undefined, "Ada"]);
      return this.attempt(() => choose({ ...choice, pupil }, "marks"));
    },
    lookAgain: () => this.attempt(() => lookAgain),
  };

  edits = {
    typeOver: (schoolClass, sheet) => {
      const [homework, pupil] = [this.pick(this.homeworks), this.pick(schoolClass.pupils)];
      // No mark of three words is 5%, so this is never Hunch's own.
      const value = this.pick([0.05, "excused", "=1+1", ""]);
      sheet.type(this.names.get(pupil), homework, value);
      this.typed.set(`${homework.id} ${pupil}`, value);
    },
    sort: (_, sheet) => sheet.sort((rows) => rows.sort(() => this.below(3) - 1)),
    insertColumn: (_, { sheet }) => this.book.insertColumns(sheet.id, this.below(6)),
    renameSheet: ({ id }, { sheet }) => this.book.renameSheet(sheet.id, `Class ${id} ${this.below(99)}`),
    addPupil: ({ newcomer }, sheet) => {
      if (!this.names.has(newcomer)) sheet.addPupil(newcomer);
      this.names.set(newcomer, newcomer);
    },
    renamePupil: async ({ id: classId, pupils }, sheet) => {
      const pupil = this.pick(pupils);
      const [name, newName] = [this.names.get(pupil), `${this.names.get(pupil)} x`];
      sheet.rename(name, newName);
      this.names.set(pupil, newName);
      await this.attempt(() => sayWho({ name }, { classId, name: newName }, { classId }));
    },
    deleteSheet: async (schoolClass, { sheet }) => {
      await this.calm();
      await this.teacher.teach(choose({ classId: schoolClass.id }));
      this.book.deleteSheet(sheet.id);
      for (const key of this.typed.keys()) if (schoolClass.pupils.includes(key.split(" ")[1])) this.typed.delete(key);
      await this.attempt(() => drawClassAgain(schoolClass.id));
      await this.calm();
    },
  };

  async step() {
    const schoolClass = this.pick(CLASSES);
    // An edit may come between a task that was cut short and its repeat.
    if (this.below(3) === 0) return this.pick(Object.values(this.edits))(schoolClass, this.sheetOf(schoolClass));
    await this.calm();
    this.teacher = this.pick(this.people);
    await this.teacher.teach(readMarkbook);
    return this.pick([...Object.values(this.commands), this.commands.addHandIns])();
  }

  /** The first attempt counts. With "no" accepted, a word that was missed at first earns all 3 points. */
  markOf({ id }, pupil) {
    const typed = this.typed.get(`${id} ${pupil}`);
    if (typed) return typed;
    const [first] = this.handIns
      .filter(({ handIn }) => handIn.homeworkId === id && handIn.name === pupil)
      .sort((one, other) => one.attempt.time - other.attempt.time);
    const earned = first?.points.map((points, word) => (this.accepted.has(`${id} ${word}`) ? 3 : points));
    return earned && Math.floor((100 * earned.reduce((all, points) => all + points)) / 9) / 100;
  }

  async check() {
    await this.calm();
    for (const schoolClass of CLASSES) {
      const pupils = [...schoolClass.pupils, schoolClass.newcomer].filter((pupil) => this.names.has(pupil));
      for (const homework of this.homeworks) {
        await this.teacher.teach(choose({ classId: schoolClass.id, homeworkId: homework.id }));
        const expected = pupils.map((pupil) => [this.names.get(pupil), this.markOf(homework, pupil)]);
        expect(this.sheetOf(schoolClass).marks(homework)).toEqual(Object.fromEntries(expected));
      }
    }
    const keptCount = this.book.valuesOn("Hunch Records").join().split('"hand-in"').length - 1;
    expect(keptCount).toBe(this.handIns.length);
    expect(this.book.titles().filter((title) => /making|old/.test(title))).toEqual([]);
    expect(this.people.flatMap(({ bugs }) => bugs)).toEqual([]);
  }
}

test(`in ${TERM_COUNT} terms no mark, hand-in or typed cell is lost or doubled, in whatever order the work came`, async () => {
  const first = await Player.opening(await newBook());
  for (const { id, pupils } of CLASSES) await classMade(first, `Class ${id}`, pupils);
  const homework = await homeworkSet(first, { classIds: [1, 2] });
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (random) => {
      const term = new Term(first.book.copy(), homework, random);
      for (const person of term.people) await person.settle();
      for (let step = 0; step < STEPS; step++) await term.step();
      await term.check();
    }),
    { numRuns: TERM_COUNT, endOnFailure: true },
  );
}, 3_600_000);
