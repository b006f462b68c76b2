// Plays a few games in the preview, to make the manual's pictures and its example workbook.

require("../tests/support/typescript");
const path = require("node:path");
const { readLink } = require("../src/classroom/link");
const { launchBrowser, startServer } = require("../tests/support/browser");
const { Preview } = require("../tests/support/preview");
const { codeAt } = require("../tests/support/results");

const inDocs = (name) => path.join(__dirname, "../docs", name);

async function playExample(excel) {
  const game = async (name, draws, guesses) => {
    await excel.start(name, ...draws);
    await excel.play(...guesses);
  };
  await excel.setUp();
  await excel.set({ PlayerName: "Sample player", PlayerNames: ["Red team", "Blue team"], PlayerCount: 3 });
  await game("Number Game", [13], [10, 15, 12, 13]);
  await game("Number Game", [19], [1, 5, 9, 12, 15]);
  await excel.set({ ShowSecret: "Yes" });
  await game("Number Game", [4], [10, 4]);
  await excel.set({ ShowSecret: "No" });
  await game("Word Game", [1, 1, 1], ["joy", "happy", "angry", "fierce", "mean", "brave"]);
  await game("Multiplayer", [25, 62, 88], [50, 50, 50, 25, 75, 75, 62, 90, 88]);
  await game("Number Game", [5], [10, 5]);
}

/** One word at the first try, and the next at the second. */
async function wordGuesses(excel) {
  const [first, second] = (await excel.table("Hunch_WordBank")).filter((row) => !row[4]);
  return [first[0], "busy", second[0]].map((word) => word.toLowerCase());
}

async function photograph(excel, name, clip = { x: 0, y: 168, width: 1366, height: 540 }) {
  await excel.page.mouse.move(700, 20);
  await excel.page.waitForTimeout(500);
  await excel.page.screenshot({ path: inDocs(name), clip });
}

const PANE = { x: 1046, y: 48, width: 320, height: 720 };
const WINDOW = { x: 0, y: 48, width: 1366, height: 620 };

const REGISTER = ["Class 7B", ...[..."ABCDEF"].map((letter, index) => `${index + 1}. Pupil ${letter}`)].join("\n");

/** Each week's list, and what each pupil earned on each word, or typed before getting it right. */
const TERM = [
  {
    title: "Food",
    words: "le pain;bread\nle lait;milk\nla pomme;apple\nle fromage;cheese\nle poulet;chicken",
    typed: { A: "33332", B: "23122", C: "33333", D: "12012", E: "33232", F: "32232" },
  },
  {
    title: "At school",
    words: "le cahier;exercise book\nl’école (f);school\nla règle;ruler\nle stylo;pen\nle livre;book",
    typed: { A: "23233", B: "22322", C: "33323", E: "33233", F: "12222" },
  },
  {
    title: "Family",
    words: "le père;father\nla mère;mother\nle fils;son\nla sœur;sister\nle frère;brother",
    typed: { A: "33333", B: "22112", D: "21011", E: "33223", F: "33233" },
  },
  {
    title: "Hobbies",
    words: "le foot;football\nlire;to read\nle dessin;drawing\nla natation;swimming",
    typed: {
      A: [["le football"], 3, 3, 3],
      B: [["le football"], ["bouquiner"], 3, 3],
      C: "3333",
      E: [["le football"], 3, 3],
      F: "3333",
    },
  },
];

const DAY = 86_400_000;

/** The day on which the first homework is set. */
const TERM_BEGINS = Date.parse("2026-09-07T09:00:00Z");

async function teachersTerm(excel) {
  const field = (label) => excel.pane.getByLabel(label, { exact: true });
  const press = async (...names) => {
    for (const name of names) {
      await excel.button(name, excel.pane).click();
      await excel.settled();
    }
  };
  /** With no box focused, and each showing its first line. */
  const photographForm = async (name) => {
    await excel.pane.locator(":focus").evaluate((box) => (box.blur(), box.scrollTo(0, 0)));
    await photograph(excel, name, PANE);
  };
  /** This clears the last notice. */
  const reload = async () => {
    await excel.reloadAddIn();
    await press("Teach");
    await excel.button("Add hand-ins", excel.pane).waitFor();
    await excel.settled();
  };

  await press("Teach", "New class");
  await field("Class name").fill("7B");
  await field("Pupils").fill(REGISTER);
  await photographForm("new-class.png");
  await press("Make the class");

  for (const [week, { title, words, typed }] of TERM.entries()) {
    const [setOn, isLast] = [TERM_BEGINS + 7 * week * DAY, week === TERM.length - 1];
    await excel.page.clock.setSystemTime(setOn);
    await reload();
    await press("Word lists");
    await excel.pane.getByLabel("paste your own").fill(`French;English\n${words}`);
    await excel.told(/Read \d words/);
    await field("List name").fill(title);
    if (title === "At school") {
      await excel.pane.getByText("Or look at a pack").evaluate((line) => line.scrollIntoView({ block: "start" }));
      await photographForm("import.png");
    }
    await press("Add the list", "Set homework");
    await field("Due date, if any").fill(new Date(setOn + 4 * DAY).toISOString().slice(0, 10));
    if (isLast) await photographForm("set-homework.png");
    await press("Set the homework");
    const homework = readLink(await field("Link").inputValue()).value;
    const codes = Object.entries(typed).map(([letter, answers]) => {
      const name = isLast && letter === "F" ? "pupl f" : `Pupil ${letter}`;
      return codeAt(homework, name, answers, { daysLater: isLast && letter === "B" ? 5.7 : 1.7 });
    });
    await excel.page.clock.setSystemTime(setOn + 6 * DAY);
    await press("Add hand-ins");
    await field("Result codes").fill(codes.join("\n"));
    await press("Add the codes");
    await excel.told(`Added ${codes.length} hand-ins`);
  }
  await excel.onSheet("7B", (sheet) => sheet.getRange("F10").setValue("excused"));

  await reload();
  await excel.show("7B");
  await photograph(excel, "class.png", WINDOW);
  await press("That’s them", "Show the marks");
  await photograph(excel, "marks.png", WINDOW);

  await press("Make a workbook");
  await field("Your name").waitFor();
  await excel.open(await excel.save(), "laptop");
  await field("Your name").fill("Pupil A");
  await photograph(excel, "hand-out.png");
}

async function main() {
  const { server, url } = await startServer();
  const browser = await launchBrowser();
  try {
    const excel = await Preview.launch(browser, url, { reducedMotion: "reduce" });
    await playExample(excel);
    await excel.saveAsXlsx(inDocs("example.xlsx"));

    await excel.open(await excel.save(), "laptop");
    await excel.set({ PlayerNames: ["Red team", "Blue team", "Green team", "Gold team"], PlayerCount: "" });
    for (const [picture, game, draws, guesses] of [
      ["preview.png", "Number Game", [7], [10, 4]],
      ["words.png", "Word Game", [1, 1, 1], await wordGuesses(excel)],
      ["multiplayer.png", "Multiplayer", [25, 62, 88, 40], [50, 50, 50, 50, 25, 75]],
    ]) {
      const before = await excel.save();
      await excel.start(game, ...draws);
      await excel.play(...guesses);
      await photograph(excel, picture);
      await excel.open(before, "laptop");
    }
    await excel.open(await excel.save());
    await excel.set({ TeamNames: ["Red", "Blue", "Green"] });
    await excel.start("Teams", 1, 1, 1);
    await excel.play("happy", "angry", "aggressive");
    await excel.dialog.locator("[aria-keyshortcuts=ArrowUp][aria-disabled=false]").waitFor();
    await photograph(excel, "teams.png", await excel.page.locator("#dialog").boundingBox());
    await excel.closeDialog();
    await excel.page.clock.setSystemTime(TERM_BEGINS);
    await excel.open();
    await excel.setUp();
    await teachersTerm(excel);
  } finally {
    await browser.close();
    server.kill();
  }
}

void main();
