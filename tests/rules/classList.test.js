const { namesIn } = require("../../src/classroom/classList");

test.each([
  ["one column", "Ada Page\n\nBo Weeks", ["Ada Page", "Bo Weeks"]],
  ["a title", "Class 7B\nAda Page\nPupil 2", ["Ada Page", "Pupil 2"]],
  ["surnames that could be titles", "Ada|Page\nBo|Weeks\nCy|Day", ["Ada Page", "Bo Weeks", "Cy Day"]],
  ["other facts and no header", "1|Ada|Page|7B|F|ada@example.org\n2|Bo|Li|7B|M|", ["Ada Page", "Bo Li"]],
  ["a register", "Spring term\nSurname|First name|Form|House\nPage|Ada|Oak|Red", ["Page Ada"]],
  ["an export", "Student ID|Student Name|Notes\nab|Page, Ada|sits in front", ["Page, Ada"]],
  ["one row", "Ada Page|Bo Weeks|Cy Day", ["Ada Page", "Bo Weeks", "Cy Day"]],
  ["nothing", "|", []],
])("a class list of %s", (_, text, names) =>
  expect(namesIn(text.split("\n").map((line) => line.split("|")))).toEqual(names),
);
