// Plays a few games in the preview, to make the manual's pictures and its example workbook.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { launchBrowser, startServer } = require("../tests/support/browser");
const { Preview } = require("../tests/support/preview");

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

const FRENCH =
  "French;English\nle cahier;exercise book\nl’école (f);school\nla règle;ruler\nle stylo;pen\nle livre;book";

async function teachersWeek(excel) {
  const press = async (...names) => {
    for (const name of names) await excel.button(name, excel.pane).click();
  };
  const pane = { x: 1046, y: 48, width: 320, height: 720 };
  await excel.open(await excel.save());
  await press("Teach", "Import words");
  await excel.pane.getByLabel("paste your own").fill(FRENCH);
  await excel.pane.getByLabel("List name").fill("School words");
  await excel.pane.getByText("Read 5 words").evaluate((line) => line.scrollIntoView({ block: "start" }));
  await photograph(excel, "import.png", pane);
  await press("Add the list");
  await excel.told("Added 5 words");
  await press("Import words", "Set homework");
  await excel.pane.getByLabel("Title").fill("Week 5, school words");
  await photograph(excel, "set-homework.png", pane);
  await press("Set the homework");
  await excel.told("is set");
  const teachers = await excel.save();
  await press("Make a workbook");
  await excel.pane.getByLabel("Your name").waitFor();
  const handOut = await excel.save();

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
  const pupils = {
    "Pupil A": ["livre", "carnet", "classeur", "ecole", "règle", "stylo", "livre"],
    "Pupil B": ["livre", "cahier", "collège", "lycée", "école", "règle", "crayon", "stylo", "livre"],
    "Pupil C": ["cahier", "école", "règle", "stylo", "livre"],
  };
  for (const [name, guesses] of Object.entries(pupils)) {
    await excel.open(handOut, "laptop");
    await excel.pane.getByLabel("Your name").fill(name);
    if (name === "Pupil A") await photograph(excel, "hand-out.png");
    await excel.start("Word Game", 1, 1, 1, 1, 1);
    await excel.play(...guesses);
    await excel.saveAsXlsx(path.join(folder, `${name}.xlsx`));
  }
  await excel.open(teachers, "laptop");
  await excel.onSheet("Sheet1", (sheet) =>
    sheet
      .activate()
      .getRange("A1:A4")
      .setValues([..."ABCD"].map((letter) => [`Pupil ${letter}`]))
      .activate(),
  );
  await press("Teach", "Mark homework", "Use the selected names");
  await excel.told("The class list has");
  await excel.pane
    .getByLabel("Pick the workbooks")
    .setInputFiles(fs.readdirSync(folder).map((file) => path.join(folder, file)));
  await excel.told("The marks are on");
  await photograph(excel, "marks.png");
  fs.rmSync(folder, { recursive: true });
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
    await excel.open({ ...(await excel.save()), settings: {} });
    await teachersWeek(excel);
  } finally {
    await browser.close();
    server.kill();
  }
}

void main();
