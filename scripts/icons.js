// Draws the icons in the sizes that Office asks for, from their SVG sources: "node scripts/icons.js".

const fs = require("node:fs");
const path = require("node:path");
const { launchBrowser } = require("../tests/support/browser");

const FOLDER = path.join(__dirname, "../assets/icons");

async function main() {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  for (const file of fs.readdirSync(FOLDER).filter((name) => name.endsWith(".svg"))) {
    const name = path.basename(file, ".svg");
    await page.setContent(`<body style="margin: 0">${fs.readFileSync(path.join(FOLDER, file), "utf8")}`);
    for (const size of name === "hunch" ? [16, 32, 64, 80] : [16, 32, 80]) {
      await page.setViewportSize({ width: size, height: size });
      await page.screenshot({ path: path.join(FOLDER, `${name}-${size}.png`), omitBackground: true });
    }
  }
  await browser.close();
}

void main();
