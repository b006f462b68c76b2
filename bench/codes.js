// Times "hunch grade" on a form's result codes, and on as many homework workbooks.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const WORDS = require("../assets/packs/hard.json").slice(0, 20);
const { measured } = require("./command");
// The command writes no codes, so they are made by the source itself.
require("../tests/support/typescript");
const { codeOf } = require("../src/classroom/code");
const { readHomework } = require("../src/classroom/homework");
const { linkTo, readLink } = require("../src/classroom/link");

const PUPILS = 2000;

const saved = (name) => fs.readFileSync(path.join(__dirname, "../tests/workbooks", name));

/** Each pupil has one attempt at 20 words, and misses five. */
function responses() {
  const content = JSON.parse(readLink(String(saved("format-3-link.txt"))).value.text);
  const homework = readHomework(JSON.stringify({ ...content, words: WORDS }));
  const lines = Array.from({ length: PUPILS }, (_, number) => {
    const name = `Pupil ${number}`;
    const parts = WORDS.map(([word], drawn) => ({
      drawn,
      answers: (drawn + number) % 4 ? [[word, "right"]] : [..."aeo"].map((end) => [word + end, "wrong"]),
    }));
    const attempt = { id: `g${number}`, name, time: content.setOn + number / PUPILS, state: "finished", parts };
    return `${name},${codeOf(homework.id, { pupil: name, attempts: [attempt] })}`;
  });
  return { "responses.csv": lines.join("\n"), "link.txt": linkTo(homework, "https://school.example/") };
}

function workbooks() {
  const bytes = saved("format-2-hand-in.xlsx");
  return Object.fromEntries(Array.from({ length: PUPILS }, (_, copy) => [`${copy}.xlsx`, bytes]));
}

function marked(files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), content);
  const figures = measured(["grade", "."], folder);
  fs.rmSync(folder, { recursive: true });
  if (figures.status !== 0) throw new Error("hunch grade failed.");
  return figures;
}

exports.codeRows = () => {
  const [books, codes] = [workbooks(), responses()].map(marked);
  const share = ({ time }) => `${Math.round((100 * parseFloat(time)) / parseFloat(books.time))}%`;
  return Object.entries({ Workbooks: books, "Result codes": codes }).map(([title, figures]) => [
    title,
    figures.time,
    share(figures),
    figures.memory,
  ]);
};
