// Links and result codes, through the hunch command.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { zipSync } = require("fflate");
const { readLink } = require("../../src/classroom/link");
const { writeWorkbook } = require("../../src/xlsx/write");
const { gradebookOf, hunch } = require("../support/hunch");

const saved = (name) => fs.readFileSync(path.join(__dirname, `../workbooks/format-3-${name}.txt`), "utf8").trim();
const HOMEWORK = ["homework", path.join(__dirname, "../cases/word-lists/plain.csv"), "--title", "Week 5", "--link"];

let folder;
const run = (...args) => hunch(args, { cwd: folder });
const write = (name, content) => fs.writeFileSync(path.join(folder, name), content);
beforeEach(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

test.each(["https://school.example/hunch", "http://localhost:3100"])("homework prints a link to %s", (url) => {
  const { stdout } = run(...HOMEWORK, "--url", url, "--hand-in", "https://forms.example/1");
  expect(stdout.split("?#")[0]).toBe(`${url}/play.html`);
  expect(readLink(stdout).value).toMatchObject({ title: "Week 5", handIn: "https://forms.example/1" });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test.each([
  [HOMEWORK, "--link needs --url"],
  [[...HOMEWORK, "--url", "http://school.example"], "must be an HTTPS address"],
  [[...HOMEWORK, "--url", "https://school.example", "--hand-in", "javascript:alert(1)"], "begins with https://"],
  [["grade", ".", "--homework", saved("link").slice(0, -5)], "whole link"],
])("refuses what is wrong: %#", (args, message) => {
  expect(run(...args)).toMatchObject({ stdout: "", stderr: expect.stringContaining(message) });
});

test("grade marks a form's responses in a .zip, by a link beside it", async () => {
  const rows = [
    ["Nom", "Résultat"],
    ["Zoë", saved("code")],
    ["Ben", saved("code").slice(0, 60)],
  ];
  write("class.zip", zipSync({ "form.xlsx": await writeWorkbook({ sheets: [{ name: "Form", rows }] }) }));
  write("link.txt", saved("link"));
  expect(await gradebookOf(folder)).toMatchObject([
    { File: "class.zip/form.xlsx, row 2", Player: "Zoë Pupil", Homework: "Week 5", Mark: 55, Attempts: 1, Flags: 0 },
    { File: "class.zip/form.xlsx, row 3", Mark: null, Notes: "Not graded: the code was cut short or mistyped" },
  ]);
});

test("grade takes the homework from --homework, and never writes over the responses", () => {
  write("form.csv", `Name,Code\nZoë,${saved("code")}\n`);
  expect(run("grade", "form.csv", "--homework", saved("link"), "-o", "out.csv").stdout).toBe(
    "Wrote out.csv: 0 workbooks, 1 code, 0 flagged, 0 unreadable.\n",
  );
  expect(run("grade", "form.csv", "-o", "form.csv").stderr).toMatch("will not be overwritten");
});
