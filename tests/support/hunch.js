// Runs the built hunch command.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { HUNCH } = require("./browser");

const hunch = (args, options = {}) => spawnSync(process.execPath, [HUNCH, ...args], { encoding: "utf8", ...options });

/** Grades a folder, and gives the gradebook's rows as objects, by header. */
async function gradebookOf(folder) {
  const { readXlsx } = require("hucre/xlsx");
  const { status, stderr } = hunch(["grade", "."], { cwd: folder });
  if (status !== 0) throw new Error(stderr);
  const [headers, ...rows] = (await readXlsx(fs.readFileSync(path.join(folder, "gradebook.xlsx")))).sheets[0].rows;
  return rows.map((row) => Object.fromEntries(row.map((cell, column) => [headers[column], cell])));
}

module.exports = { gradebookOf, hunch };
