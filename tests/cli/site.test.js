// The home page and the manual, as they are built.

const fs = require("node:fs");
const path = require("node:path");
const { version } = require("../../package.json");

const SITE = path.join(__dirname, "../../build/addin");

const read = (file) => fs.readFileSync(path.join(SITE, file), "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const manualPages = fs.readdirSync(path.join(SITE, "manual")).filter((file) => file.endsWith(".html"));

function isBroken(address, page) {
  if (URL.canParse(address)) return false;
  const [file, id] = address.split("#");
  const target = file ? path.join(path.dirname(page), file) : page;
  if (target.startsWith("..") || !fs.existsSync(path.join(SITE, target))) return true;
  return id !== undefined && !read(target).includes(`id="${id}"`);
}

test.each(["index.html", ...manualPages.map((file) => `manual/${file}`)])(
  "every link and picture of %s leads somewhere",
  (page) => {
    const addresses = all(read(page), / (?:href|src)="([^"]*)"/g);
    expect(addresses.filter((address) => isBroken(address, page))).toEqual([]);
  },
);

test("the manual's contents list all of its pages", () => {
  expect(new Set(all(read("manual/index.html"), /href="([\w-]+\.html)"/g))).toEqual(new Set(manualPages));
});

test("a link to what the site lacks keeps its words", () => {
  expect(read("manual/sideloading.html")).toContain("A test searches the built scripts");
});

test("the home page's first button plays", () => {
  expect(all(read("index.html"), /class="button" href="([^"]*)"/g)[0]).toBe("play.html");
});

test("the manifest's support address is the manual", () => {
  expect(read("manifest.xml")).toContain('<SupportUrl DefaultValue="https://localhost:3000/manual/index.html"/>');
});

test("the manifest has the package's version", () => {
  expect(read("manifest.xml")).toContain(`<Version>${version}.0</Version>`);
});
