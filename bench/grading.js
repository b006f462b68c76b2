// Times "hunch grade" on copies of the example workbook.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { hunch } = require("../tests/support/hunch");

const EXAMPLE = path.join(__dirname, "../docs/example.xlsx");
const REPORT_MEMORY =
  "--import=data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

exports.gradingRows = () =>
  [30, 300, 900].map((copies) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
    for (let copy = 0; copy < copies; copy++) fs.copyFileSync(EXAMPLE, path.join(folder, `${copy}.xlsx`));
    const begun = performance.now();
    const { stdout } = hunch(["grade", "."], { cwd: folder, env: { ...process.env, NODE_OPTIONS: REPORT_MEMORY } });
    const seconds = (performance.now() - begun) / 1000;
    fs.rmSync(folder, { recursive: true });
    return [copies, `${seconds.toFixed(1)} s`, `${Math.round(Number(stdout.trim().split("\n").at(-1)) / 1024)} MB`];
  });
