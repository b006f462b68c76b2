// A sheet of marks is made whole, or not at all.

const { info } = require("../../src/play/messages");
const { adding } = require("../../src/workbook/plainSheet");
const { atEveryCut, newBook, Player } = require("../support/player");

function writeSheet() {
  const add = adding({ title: "Marks", colour: "#000000", widths: [80], rows: [[{ value: "Ada" }]] });
  return { activity: "Writing…", run: async ({ sheets }) => info(await add(sheets)) };
}

test("marking that is cut short anywhere leaves no half-made sheet after the next load", async () => {
  const before = (await newBook()).titles();
  await atEveryCut({
    prepare: async () => Player.opening(await newBook()),
    act: (player) => player.teach(writeSheet()),
    then: {
      isReloaded: true,
      check: ({ book }) => expect(book.titles().filter((title) => title !== "Marks")).toEqual(before),
    },
  });
});
