// A teacher with classes, on a workbook in memory.

const { cellAddress } = require("../../src/core/address");
const { makeClass } = require("../../src/teach/classes");
const { addHandIns } = require("../../src/teach/handIns");
const { valueOf } = require("./memoryBook");
const { homeworkSet } = require("./homework");
const { attemptAt, handInAt } = require("./results");

/** Gives the new class's id. */
async function classMade(teacher, name, pupils) {
  await teacher.teach(makeClass(name, pupils));
  return teacher.teaching.markbook?.choice.classId;
}

/** A class called 7B, of Ada, Bo and Cy, that has been set a homework of three words. Gives the homework. */
async function weekBegun(teacher, order) {
  const classId = await classMade(teacher, "7B", ["Ada", "Bo", "Cy"]);
  return homeworkSet(teacher, { classIds: [classId], ...order });
}

/** `results` has each pupil's points for each word. */
const handInsOf = (homework, results, changes) =>
  Object.entries(results).map(([name, typed]) => handInAt(homework, [attemptAt(homework, name, typed, changes)]));

const handingIn = (teacher, ...given) => teacher.teach(addHandIns(handInsOf(...given)));

/** A class's sheet, found by its ids as Hunch finds it. */
class Markbook {
  constructor(book, title = "7B") {
    Object.assign(this, { book, sheet: book.find(title) });
  }

  get idRow() {
    return this.sheet.rows.findIndex((cells) => cells?.includes("Hunch_Pupil"));
  }

  columnOf = (id) => this.sheet.rows[this.idRow].indexOf(id);
  nameIn = (cells) => valueOf(cells?.[this.columnOf("Hunch_Pupil")]);
  rowOf = (name) => this.sheet.rows.findIndex((cells) => this.nameIn(cells) === name);
  cellAt = (name, id) => this.sheet.rows[this.rowOf(name)][this.columnOf(id)];
  pupils = () =>
    this.sheet.rows
      .slice(this.rowOf("Pupil") + 1)
      .map(this.nameIn)
      .filter(Boolean);

  /** What each pupil has for a homework, if anything. */
  marks = ({ id }) =>
    Object.fromEntries(
      this.pupils()
        .map((name) => [name, valueOf(this.cellAt(name, id))])
        .filter(([, mark]) => mark !== ""),
    );

  /** Also in the row called "Due". */
  type = (name, { id }, value, formula) =>
    this.book.type(this.sheet.id, cellAddress(this.rowOf(name), this.columnOf(id)), value, formula);

  rename = (name, newName) => this.type(name, { id: "Hunch_Pupil" }, newName);

  addPupil(name) {
    const row = this.sheet.rows.findLastIndex((cells) => this.nameIn(cells) !== "") + 1;
    this.book.put(this.sheet, row, this.columnOf("Hunch_Pupil"), name);
  }

  /** Puts the pupils' rows in another order. */
  sort(change) {
    const first = this.rowOf("Pupil") + 1;
    this.sheet.rows = [
      ...this.sheet.rows.slice(0, first),
      ...change(Array.from(this.sheet.rows.slice(first), (cells) => cells ?? [])),
    ];
  }
}

module.exports = { classMade, handingIn, handInsOf, Markbook, weekBegun };
