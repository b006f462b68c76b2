// Plays a few games in the preview, to make the README's screenshot and the manual's example workbook.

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

async function main() {
  const { server, url } = await startServer();
  const browser = await launchBrowser();
  try {
    const excel = await Preview.launch(browser, url, { reducedMotion: "reduce" });
    await playExample(excel);
    await excel.saveAsXlsx(inDocs("example.xlsx"));

    await excel.start("Number Game", 7);
    await excel.play(10, 4);
    // Moved aside, as a player would, so that the board shows.
    await excel.page
      .locator("#dialog-window")
      .evaluate(({ style }) => Object.assign(style, { translate: "130px 130px", height: "310px" }));
    await excel.page.mouse.move(700, 20);
    await excel.page.screenshot({ path: inDocs("preview.png") });
  } finally {
    await browser.close();
    server.kill();
  }
}

void main();
