// A sheet of marks is made whole, or not at all.

const { plainSheetChanges } = require("../../src/workbook/plainSheet");
const { addTeachersSheet, TEACHERS } = require("../../src/workbook/teachersSheets");
const { atEveryCut, newBook, Player } = require("../support/player");

const PLAIN = { widths: [80], rows: [[{ value: "Ada" }]] };

const writeSheet = {
  activity: "Writing…",
  run: ({ sheets }) =>
    addTeachersSheet(sheets, { name: `${TEACHERS}1`, title: "Marks" }, (sheet) => plainSheetChanges(sheet, PLAIN)),
};

test("marking that is cut short anywhere leaves no half-made sheet after the next load", async () => {
  const before = (await newBook()).titles();
  await atEveryCut({
    prepare: async () => Player.opening(await newBook()),
    act: (player) => player.teach(writeSheet),
    then: {
      isReloaded: true,
      check: ({ book }) => expect(book.titles().filter((title) => title !== "Marks")).toEqual(before),
    },
  });
});
