// Times "hunch grade" on copies of the example workbook.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { zipSync } = require("fflate");
const { EXAMPLE, exampleWith } = require("../tests/support/zips");
const { measured } = require("./command");

const copies = (count) => Object.fromEntries(Array.from({ length: count }, (_, copy) => [`${copy}.xlsx`, EXAMPLE]));

/** Its Game Log has empty formatted cells from row 1,000 down to the last. */
function formattedToTheEnd() {
  const rows = [];
  for (let row = 1000; row <= 1_048_576; row++) {
    rows.push(
      `<row r="${row}">${[..."ABCDEFGHIJKLM"].map((column) => `<c r="${column}${row}" s="1"/>`).join("")}</row>`,
    );
  }
  return exampleWith("log", "</sheetData>", [rows.join("")]);
}

const FOLDERS = {
  30: () => copies(30),
  300: () => copies(300),
  "3,000": () => copies(3000),
  "3,000 in a .zip": () => ({ "class.zip": zipSync(copies(3000)) }),
  "1, formatted down to its last row": () => ({ "huge.xlsx": formattedToTheEnd() }),
};

exports.gradingRows = () =>
  Object.entries(FOLDERS).map(([title, makeFiles]) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
    for (const [name, bytes] of Object.entries(makeFiles())) fs.writeFileSync(path.join(folder, name), bytes);
    const { time, memory } = measured(["grade", "."], folder);
    fs.rmSync(folder, { recursive: true });
    return [title, time, memory];
  });
