// The workbooks that Hunch writes keep to rules of the file format that LibreOffice does not check.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { strFromU8, unzipSync } = require("fflate");
const { hunch } = require("../support/hunch");

/** As the Open XML SDK wants them. */
const FONT_PARTS = ["b", "i", "strike", "u", "vertAlign", "sz", "color", "name", "family", "charset", "scheme"];

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-"));
const partOf = (file, part) => strFromU8(unzipSync(fs.readFileSync(path.join(folder, file)))[part]);
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

beforeAll(() => {
  fs.writeFileSync(path.join(folder, "list.csv"), "word,hint\ncahier,exercise book\nstylo,pen");
  const site = "https://school.example/hunch/";
  hunch(["homework", "list.csv", "--title", "Week 5", "--url", site, "--out", "hand-out.xlsx"], { cwd: folder });
  hunch(["grade", path.join(__dirname, "../workbooks/format-1.xlsx")], { cwd: folder });
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

test.each(["hand-out.xlsx", "gradebook.xlsx"])("each font of %s has its parts in order", (file) => {
  const fonts = all(partOf(file, "xl/styles.xml"), /<font>(.*?)<\/font>/g);
  expect(fonts.length).toBeGreaterThan(1);
  for (const font of fonts) {
    const parts = all(font, /<(\w+)/g);
    expect(parts).toEqual(FONT_PARTS.filter((part) => parts.includes(part)));
  }
});

test("the gradebook's filter has its name, on the same cells", () => {
  const [lastColumn] = all(partOf("gradebook.xlsx", "xl/worksheets/sheet1.xml"), /<autoFilter ref="A1:([A-Z]+)2"/g);
  expect(partOf("gradebook.xlsx", "xl/workbook.xml").replaceAll("&apos;", "'")).toContain(
    `<definedName name="_xlnm._FilterDatabase" localSheetId="0">'Gradebook'!$A$1:$${lastColumn}$2</definedName>`,
  );
});
