// What the pane takes from the dialog.

const { readInput } = require("../../src/play/input");

test.each([
  { type: "guess", turn: 1, text: "7" },
  { type: "act", turn: 1, act: "pass" },
  { type: "peek", turn: 1, isHeld: false },
  { type: "press", turn: 1, action: "quit" },
])("%j is an input", (input) => expect(readInput(JSON.stringify(input))).toEqual(input));

test.each([
  "",
  "null",
  "7",
  '{"type":"guess","text":"7"}',
  '{"type":"guess","turn":1,"text":7}',
  '{"type":"act","turn":1}',
  '{"type":"peek","turn":1,"isHeld":"yes"}',
  '{"type":"press","turn":1,"action":"win"}',
  '{"type":"dialog closed","turn":1}',
])("%j is none", (json) => expect(readInput(json)).toBeUndefined());
