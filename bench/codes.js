// Times "hunch grade" on a form's result codes, and on as many workbooks of the same homework.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const WORDS = require("../assets/packs/hard.json").slice(0, 20);
const { measured } = require("./command");
// No command plays a homework, so the codes and the workbook are made by calling the source.
require("../tests/support/typescript");
const { codeOf } = require("../src/classroom/code");
const { handOutOf } = require("../src/classroom/handOut");
const { readHomework } = require("../src/classroom/homework");
const { linkTo, readLink } = require("../src/classroom/link");
const { pupil } = require("../tests/support/homework");

const PUPILS = 2000;

const savedLink = fs.readFileSync(path.join(__dirname, "../tests/workbooks/format-3-link.txt"), "utf8");
const content = JSON.parse(readLink(savedLink).value.text);
const homework = readHomework(
  JSON.stringify({ ...content, inputs: { ...content.inputs, Rounds: WORDS.length }, words: WORDS }),
);

/** Each pupil has one attempt, and misses five words. */
const partsOf = (number) =>
  WORDS.map(([word], drawn) => ({
    drawn,
    answers: (drawn + number) % 4 ? [[word, "right"]] : ["red", "green", "blue"].map((typed) => [typed, "wrong"]),
  }));

function responses() {
  const lines = Array.from({ length: PUPILS }, (_, number) => {
    const [name, time] = [`Pupil ${number}`, content.setOn + number / PUPILS];
    const attempt = { id: `g${number}`, name, time, state: "finished", parts: partsOf(number) };
    return `${name},${codeOf(homework.id, { pupil: name, attempts: [attempt] })}`;
  });
  return { "responses.csv": lines.join("\n"), "link.txt": linkTo(homework, "https://school.example/") };
}

/** One pupil plays the homework, and the rest hand in copies of that workbook. */
async function workbooks() {
  const player = await pupil(await handOutOf(homework), "Pupil 0");
  await player.start("Word");
  await player.play(...partsOf(0).flatMap(({ answers }) => answers.map(([typed]) => typed)));
  if (player.book.log().length !== WORDS.length) throw new Error("The homework was not played to its end.");
  const bytes = await player.book.asFile();
  return Object.fromEntries(Array.from({ length: PUPILS }, (_, copy) => [`${copy}.xlsx`, bytes]));
}

function marked(files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  for (const [name, bytes] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), bytes);
  const figures = measured(["grade", "."], folder);
  fs.rmSync(folder, { recursive: true });
  if (figures.status !== 0) throw new Error("hunch grade failed.");
  return figures;
}

exports.codeRows = async () => {
  const [books, codes] = [await workbooks(), responses()].map(marked);
  const share = ({ time }) => `${Math.round((100 * parseFloat(time)) / parseFloat(books.time))}%`;
  return Object.entries({ Workbooks: books, "Result codes": codes }).map(([title, figures]) => [
    title,
    figures.time,
    share(figures),
    figures.memory,
  ]);
};
