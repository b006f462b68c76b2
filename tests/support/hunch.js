// Runs the built hunch command.

const { spawnSync } = require("node:child_process");
const path = require("node:path");
const ExcelJS = require("exceljs");
const { HUNCH } = require("./browser");

const hunch = (args, options = {}) => spawnSync(process.execPath, [HUNCH, ...args], { encoding: "utf8", ...options });

/** Grades a folder, and gives the gradebook's rows as objects, by header. */
async function gradebookOf(folder) {
  const { status, stderr } = hunch(["grade", "."], { cwd: folder });
  if (status !== 0) throw new Error(stderr);
  const [sheet] = (await new ExcelJS.Workbook().xlsx.readFile(path.join(folder, "gradebook.xlsx"))).worksheets;
  const [headers, ...rows] = sheet.getSheetValues().slice(1);
  return rows.map((row) => Object.fromEntries(row.flatMap((cell, column) => [[headers[column], cell]])));
}

module.exports = { gradebookOf, hunch };
