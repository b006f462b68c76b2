// "npm run bench": times Hunch in the preview, and prints the tables of docs/figures.md.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { gzipSync } = require("node:zlib");
const { launchBrowser, startServer } = require("../tests/support/browser");
const { Preview } = require("../tests/support/preview");
const { codeRows } = require("./codes");
const { gradingRows } = require("./grading");
const { listRows } = require("./lists");
const { growthRows, latencyRows, longGameRows } = require("./playing");
const { pageRows } = require("./page");
const { termRows } = require("./term");

function printTable(headers, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([line(headers), line(headers.map(() => "---")), ...rows.map(line), ""].join("\n"));
}

function sizeRows() {
  const folder = path.join(__dirname, "../build/addin");
  return ["taskpane", "dialog"].map((page) => {
    const script = fs.readdirSync(folder).find((file) => file.startsWith(`${page}.`) && file.endsWith(".js"));
    return [page, `${(gzipSync(fs.readFileSync(path.join(folder, script))).length / 1000).toFixed(1)} KB`];
  });
}

async function main() {
  const { server, url } = await startServer();
  const browser = await launchBrowser();
  try {
    console.log(
      `${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}\n`,
    );
    const excel = await Preview.launch(browser, url, { reducedMotion: "reduce" });
    await excel.setUp();
    const boards = await excel.save();
    printTable(
      ["Round trip", "Baseline", "Enter to response", "Enter to row", "Row / baseline"],
      await latencyRows(excel, boards),
    );
    printTable(["Workbook", "Start", "Guess", "Finish", "Round trips"], await growthRows(excel, boards));
    printTable(["Of 100 long Cyrillic words", "Enter to response", "Enter to row"], await longGameRows(excel, boards));
    printTable(
      ["Workbook", "Add 30 results", "Accept", "Open the pane", "Start a game", "As .xlsx"],
      await termRows(excel, boards),
    );
    printTable(
      ["play.html", "Before a first guess, gzipped", "Enter to response, CPU / 4", "Slowest"],
      await pageRows(browser, url),
    );
  } finally {
    await browser.close();
    server.kill();
  }
  printTable(["Page", "JavaScript at start, gzipped"], sizeRows());
  printTable(["A list of 5 MB", "Is", "Time", "Peak memory"], listRows());
  printTable(["Workbooks graded", "Time", "Peak memory"], gradingRows());
  printTable(["2,000 hand-ins", "Time", "Share of the workbooks' time", "Peak memory"], await codeRows());
}

void main();
