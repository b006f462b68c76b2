// Times "hunch grade" on copies of the example workbook.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { measured } = require("./command");

const EXAMPLE = path.join(__dirname, "../docs/example.xlsx");

exports.gradingRows = () =>
  [30, 300, 2000].map((copies) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
    for (let copy = 0; copy < copies; copy++) fs.copyFileSync(EXAMPLE, path.join(folder, `${copy}.xlsx`));
    const { time, memory } = measured(["grade", "."], folder);
    fs.rmSync(folder, { recursive: true });
    return [copies, time, memory];
  });
