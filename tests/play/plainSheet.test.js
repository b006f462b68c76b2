// A sheet of marks is made whole, or not at all.

const { telling } = require("../../src/play/model");
const { info } = require("../../src/play/notices");
const { adding } = require("../../src/workbook/plainSheet");
const { atEveryCut, newBook, Player } = require("../support/player");

function writeSheet() {
  const add = adding({ title: "Marks", colour: "#000000", widths: [80], rows: [[{ value: "Ada" }]] });
  return { activity: "Writing…", run: async ({ sheets }) => telling(info(await add(sheets))) };
}

test("marking that is cut short anywhere leaves no half-made sheet after the next load", async () => {
  const before = (await newBook()).titles();
  await atEveryCut({
    prepare: async () => Player.opening(await newBook()),
    act: (player) => player.do(writeSheet()),
    then: {
      isReloaded: true,
      check: ({ book }) => expect(book.titles().filter((title) => title !== "Marks")).toEqual(before),
    },
  });
});
