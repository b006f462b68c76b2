// Sets homework, does it and marks it, on workbooks in memory.

const { fileGrader } = require("../../src/classroom/files");
const { handOutOf } = require("../../src/classroom/handOut");
const { markFiles, notesText } = require("../../src/classroom/marks");
const { arrivalsIn } = require("../../src/markbook/arrivals");
const { markHomework } = require("../../src/markbook/homeworkMarks");
const { noDecisions } = require("../../src/markbook/records");
const { setHomework } = require("../../src/teach/homework");
const { MemoryBook } = require("./memoryBook");
const { gameOf, Player } = require("./player");

const WORDS = ["cahier", "=1+1", "stylo"];

/** Gives the homework, unless it was refused. */
async function homeworkSet(teacher, order = {}, id = "Word") {
  const before = teacher.teaching.homeworks;
  teacher.book.fill(
    "Hunch_WordBank",
    WORDS.map((word, index) => [word, `hint ${index}`, "", ""]),
  );
  await teacher.teach(
    setHomework({ game: gameOf(id), title: "Week 5", amount: 3, inputs: {}, counts: "first", ...order }),
  );
  return teacher.teaching.homeworks === before ? undefined : teacher.teaching.homeworks[0];
}

/** Gives the hand-out's file, unless the homework was refused. */
async function handOut(teacher, order, id) {
  const homework = await homeworkSet(teacher, order, id);
  return homework && handOutOf(homework);
}

/** Opens a file, or a copy of a workbook, and gives a name in it. */
async function pupil(file, name) {
  const player = await Player.opening(file instanceof MemoryBook ? file.copy() : await MemoryBook.inFile(file));
  if (name) await player.send({ type: "name", name });
  return player;
}

/** An attempt in which each word is found for so many points. A dash quits. */
async function attempt(player, points) {
  await player.start("Word");
  for (const [index, earned] of [...points].entries()) {
    if (earned === "-") await player.press("quit", "yes");
    else await player.play(...["no", "nope", "never"].slice(0, 3 - earned), ...(earned > 0 ? [WORDS[index]] : []));
  }
  return player;
}

/** The files are called 0.xlsx, 1.xlsx and so on. */
async function gradedFiles(books) {
  const grade = fileGrader();
  const files = [];
  for (const [index, handedIn] of books.entries()) {
    files.push(await grade({ name: `${index}.xlsx`, size: 0, read: () => handedIn.asFile() }));
  }
  return files;
}

/** The rows of hunch grade. */
const marksOf = async (books) => markFiles(await gradedFiles(books));

/** Each row's name, points and notes. */
const rowsOf = async (books) =>
  (await marksOf(books)).map((mark) => [mark.player, mark.counted?.points, notesText(mark)]);

/** Each homework's marks, as the pane works them out in a workbook that did not set it. */
async function paneMarksOf(books, classes = []) {
  const { handIns, strangeHomeworks } = arrivalsIn(await gradedFiles(books), []);
  return strangeHomeworks.map((homework) => {
    const its = handIns.filter(({ homeworkId }) => homeworkId === homework.id);
    return markHomework(homework, its, noDecisions(homework.id), classes);
  });
}

const LOG_COLUMNS = { "No.": 0, Date: 1, Game: 2, Player: 3, Result: 4, Points: 5, Guesses: 8, Settings: 9 };

/** Changes one column of the Game Log. `change` is given each cell, its row's place and the number of rows. */
const editLog = (book, header, change) =>
  book.rearrange("Game Log", (rows) =>
    rows.map((row, place) => row.with(LOG_COLUMNS[header], change(row[LOG_COLUMNS[header]], place, rows.length))),
  );

/** What a pupil can do to the Game Log of a workbook whose first three rows are their first attempt. */
const LOG_EDITS = {
  "deleting the sheet": (book) => book.deleteSheet("Game Log"),
  "deleting every row": (book) => book.rearrange("Game Log", () => []),
  "deleting the first rows": (book) => book.rearrange("Game Log", (rows) => rows.slice(3)),
  "deleting the last rows": (book) => book.rearrange("Game Log", (rows) => rows.slice(0, -3)),
  "deleting a column": (book) => book.deleteColumns("Game Log", LOG_COLUMNS.Guesses),
  "reversing No.": (book) => editLog(book, "No.", (_, place, count) => count - place),
  "editing Settings": (book) => editLog(book, "Settings", (cell, place) => (place < 3 ? "Rounds: 3" : cell)),
  "editing Game": (book) => editLog(book, "Game", (cell, place) => (place < 3 ? "Quiz" : cell)),
  "editing Date": (book) => editLog(book, "Date", (cell) => cell - 30),
  "editing Points": (book) => editLog(book, "Points", () => 3),
  "editing Player": (book) => editLog(book, "Player", (cell, place) => (place < 3 ? "Someone" : cell)),
};

module.exports = { attempt, gradedFiles, handOut, homeworkSet, LOG_EDITS, marksOf, paneMarksOf, pupil, rowsOf, WORDS };
