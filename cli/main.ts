// The hunch command.

import { parseArgs } from "node:util";
import manifest from "../package.json";
import { Failure, usageFailure } from "./failure";

const HELP = `Hunch: guessing games for Excel, with homework and marks.

Usage:
  hunch [preview] [FILE]           Play in a browser, on a stand-in for Excel
  hunch serve                      Serve the add-in over HTTPS, to sideload it into Excel
  hunch grade FILES... [-o FILE]   Grade saved .xlsx workbooks, and result codes in .txt, .csv or .xlsx
                                   files, or folders or .zip files of them
  hunch words FILE                 Print, as JSON, the words that a list would import
  hunch homework LIST --title TITLE --out FILE
                                   Make a hand-out from a word list
  hunch homework LIST --title TITLE --url ADDRESS --link
                                   Print the homework's link

Options:
  -o, --out FILE   The hand-out to write, or the gradebook: .xlsx or .csv (default: gradebook.xlsx)
  --url ADDRESS    Where your Hunch is hosted, for the link or the hand-out to lead pupils there
  --link           Print the homework's link. With --out, make its hand-out too
  --hand-in ADDRESS
                   Where pupils hand in their result codes, such as a form
  --homework LINK  A homework to mark result codes by. It may be given several times
  --word C, --hint C, --synonym C, --antonym C
                   A list's columns, each by its title or its number from 1
  --header, --no-header
                   Whether a list's first row is a header
  --separator TEXT, --encoding NAME, --sheet NAME
                   How to read a list's file (default: Hunch's guess)
  -h, --help       Show this text
  -v, --version    Show the version

The environment variable PORT sets the port: 3100 for preview and 3000 for serve, unless told.`;

const LIST_FLAGS = ["word", "hint", "synonym", "antonym", "header", "no-header", "separator", "encoding", "sheet"];

const FLAGS: Partial<Record<string, readonly string[]>> = {
  grade: ["out", "homework"],
  words: LIST_FLAGS,
  homework: [...LIST_FLAGS, "title", "out", "url", "link", "hand-in"],
};

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        out: { type: "string", short: "o" },
        title: { type: "string" },
        url: { type: "string" },
        link: { type: "boolean" },
        "hand-in": { type: "string" },
        homework: { type: "string", multiple: true },
        word: { type: "string" },
        hint: { type: "string" },
        synonym: { type: "string" },
        antonym: { type: "string" },
        header: { type: "boolean" },
        "no-header": { type: "boolean" },
        separator: { type: "string" },
        encoding: { type: "string" },
        sheet: { type: "string" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    throw usageFailure(`${(error as Error).message.split(/\.(\s|$)/)[0]}.`);
  }
}

/** Each command is loaded only when it is asked for, so that --help waits for no library. */
async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command = "preview", ...files] = positionals;
  if (values.help || command === "help") return console.log(HELP);
  if (values.version) return console.log(manifest.version);
  const stray = Object.keys(values).find((flag) => !(FLAGS[command] ?? []).includes(flag));
  if (stray) throw usageFailure(`${command} does not take --${stray}.`);

  switch (command) {
    case "preview":
      if (files.length > 1) throw usageFailure("preview takes one workbook at most.");
      return (await import("./preview")).preview(files[0]);
    case "serve":
      if (files.length > 0) throw usageFailure("serve takes no files.");
      return (await import("./serve")).serve();
    case "grade":
      if (files.length === 0) throw usageFailure("grade needs at least one workbook, or file of result codes.");
      return (await import("./grade")).grade(files, values.out ?? "gradebook.xlsx", values.homework);
    case "words":
      if (!files[0] || files.length > 1) throw usageFailure("words needs exactly one file.");
      return (await import("./words")).words(files[0], values);
    case "homework":
      if (!files[0] || files.length > 1) throw usageFailure("homework needs exactly one word list.");
      return (await import("./homework")).homework(files[0], values);
    default:
      throw usageFailure(`There is no command "${command}".`);
  }
}

main().catch((error: unknown) => {
  if (!(error instanceof Failure)) throw error;
  console.error(`hunch: ${error.message}`);
  process.exitCode = error.exitCode;
});
