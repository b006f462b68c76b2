// Times "hunch words" on an ordinary list of the largest size, and on files of that size with awkward shapes.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { measured } = require("./command");

const SIZE = 5_000_000;
const filled = (text) => text.repeat(SIZE / text.length);

const SHAPES = {
  "10,000 words with long hints": Array.from(
    { length: 10_000 },
    (_, row) => `word${row},${"a hint ".repeat(69)}\n`,
  ).join(""),
  "Bare carriage returns": filled("\r"),
  "Blank lines": `a,b${filled("\n")}c,d`,
  "`a,b` on every line": filled("a,b\n"),
  "One word 49,000 times": `a,${"b ".repeat(50)}\n`.repeat(49_000),
  "One line of commas": `a${filled(",")}b`,
  "Quotation marks": filled('"'),
  "Quoted cells on one line": filled('"a",'),
  "One line of spaces": `a${filled(" ")}b`,
};

exports.listRows = () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  const rows = Object.entries(SHAPES).map(([shape, text]) => {
    fs.writeFileSync(path.join(folder, "list.txt"), text);
    const { status, time, memory } = measured(["words", "list.txt"], folder);
    return [shape, status === 0 ? "Read" : "Refused", time, memory];
  });
  fs.rmSync(folder, { recursive: true });
  return rows;
};
