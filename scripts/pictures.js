// Plays a few games in the preview, to make the manual's pictures and its example workbook.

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
      await excel.page.mouse.move(700, 20);
      await excel.page.waitForTimeout(500);
      await excel.page.screenshot({ path: inDocs(picture), clip: { x: 0, y: 168, width: 1366, height: 540 } });
      await excel.open(before, "laptop");
    }
  } finally {
    await browser.close();
    server.kill();
  }
}

void main();
