// Where the numbers on a number line go.

const { lanesFor } = require("../../src/ui/lanes");

const ENDS = [
  { text: "0", at: 0 },
  { text: "100", at: 1 },
];

test.each([
  ["far apart share a lane", [20, 80], ["above", "above"]],
  ["side by side take a lane each", [50, 51], ["below", "above"]],
  ["in a crowd leave out the oldest", [50, 51, 52], [undefined, "below", "above"]],
  ["never cover an end's number", [99, 100], [undefined, "above"]],
])("guesses %s", (_, guesses, lanes) => {
  const labels = guesses.map((guess) => ({ text: String(guess), at: guess / 100 }));
  expect(lanesFor(labels, ENDS)).toEqual(lanes);
});
