// Makes the site's manual from docs/. The pages for developers stay in the repository.

const fs = require("node:fs");
const path = require("node:path");

const DOCS = path.join(__dirname, "../docs");
const FRAME = path.join(__dirname, "../site/manual-frame.html");

const FOR_DEVELOPERS = ["architecture.md", "figures.md", "format.md", "preview.md"];

/** Where a file of docs/ is on the site, as seen from a page of the manual. Undefined if it is not there. */
function siteAddress(file) {
  if (file.includes("/") || FOR_DEVELOPERS.includes(file)) return undefined;
  if (file === "README.md") return "index.html";
  if (file.endsWith(".png")) return `../pictures/${file}`;
  return file.replace(/\.md$/, ".html");
}

/** Points a link or a picture at the site's copy of its file. A link to what the site lacks keeps only its words. */
function relink(token) {
  if (token.type !== "link" && token.type !== "image") return;
  const [file] = token.href.split("#");
  if (file === "" || URL.canParse(file)) return;
  const address = siteAddress(file);
  if (address) token.href = token.href.replace(file, address);
  else token.type = "text";
}

async function pageFrom(markdown) {
  // Both are ES modules, which the tests that load the build's settings could not require.
  const { Marked } = await import("marked");
  const { gfmHeadingId } = await import("marked-gfm-heading-id");
  const content = new Marked(gfmHeadingId(), { walkTokens: relink })
    .parse(markdown.toString())
    // On a phone these scroll sideways, which a keyboard can do only to what it can reach.
    .replace(/<(table|pre)>/g, '<$1 tabindex="0">');
  const [, title] = /<h1[^>]*>(.*)<\/h1>/.exec(content);
  return fs
    .readFileSync(FRAME, "utf8")
    .replace("{{title}}", () => title)
    .replace("{{content}}", () => content);
}

/** What webpack's CopyPlugin is to copy: the pages, their pictures and the example workbook. */
exports.manualFiles = fs
  .readdirSync(DOCS)
  .filter(siteAddress)
  .map((file) => ({
    from: path.join(DOCS, file),
    to: path.join("manual", siteAddress(file)),
    transform: file.endsWith(".md") ? pageFrom : undefined,
  }));
