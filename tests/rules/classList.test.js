// A class's names, as teachers paste them.

const { namesIn, readClassList } = require("../../src/markbook/classList");

function pupilsIn(text) {
  const { rows, roles, headings } = readClassList(text.replace(/\|/g, "\t"));
  return namesIn(rows, roles).filter((name, row) => name && !headings.has(row));
}

test.each([
  ["one on each line", "Ada Page\r\n\r\n  Bo\u00a0Weeks "],
  ["numbered", "1. Ada Page\n2) Bo Weeks"],
  ["numbered with no stop", "1 Ada Page\n02 - Bo Weeks"],
  ["with bullets", "• Ada Page\n- Bo Weeks"],
  ["numbered by Word", "1.|Ada Page\n2.|Bo Weeks"],
  ["with their form", "Ada Page (7B)\nBo Weeks - 7B"],
  ["with their gender", "Ada Page (F)\nBo Weeks, M"],
  ["under a title", "Class 7B\nAda Page\nBo Weeks"],
  ["under a form and a subject", "7B French\nAda Page\nBo Weeks"],
  ["under headings, with a total", "Girls:\nAda Page\nBoys\nBo Weeks\nTotal: 2"],
  ["under a header", "Pupil’s name\nAda Page\nBo Weeks"],
  ["surname first", "Page, Ada\nWeeks, Bo"],
  ["surname first, under a header", "Name\nPage, Ada\nWeeks, Bo"],
  ["in two columns", "Ada|Page\nBo|Weeks"],
  ["among other facts", "1|Ada|Page|7B|F|ada@example.org\n2|Bo|Weeks|7B|M|"],
  ["after their form", "7B|Ada|Page\n7B|Bo|Weeks"],
  ["beside their gender in full", "Ada Page|Female\nBo Weeks|Male"],
  ["beside their tutor", "Spring term\nAda Page|Ms Oak\nBo Weeks|Ms Oak"],
  ["in a register", "Spring term\nSurname|First name|Form|House\nPage|Ada|Oak|Red\nWeeks|Bo|Ash|Blue"],
  ["with legal and preferred names", "Preferred Name|Legal Surname|Legal Forename\nAda|Page|Adaline\nBo|Weeks|Boris"],
  ["in a CSV export", 'Last Name,First Name,Email Address\n"Page",Ada,a@example.org\nWeeks,Bo,b@example.org'],
  ["in French, with semicolons", "Nom;Prénom;Sexe\nPage;Ada;F\nWeeks;Bo;M"],
  ["in German", "Nr.|Name|Vorname\n1|Page|Ada\n2|Weeks|Bo"],
  ["in German, with commas", "Name, Vorname\nPage, Ada\nWeeks, Bo"],
  ["with what they are known as", "Surname|Known as\nPage|Ada\nWeeks|Bo"],
  ["whole, beside what they are known as", "Name|Known as\nAda Page|Addy\nBo Weeks|Bo"],
  ["under a title in two parts", "Nom Prénom\nAda Page\nBo Weeks"],
  [
    "in Moodle",
    "First name / Last name|Email address|Roles\nAda Page|a@example.org|Student\nBo Weeks|b@example.org|Student",
  ],
  ["beside their role", "Ada Page|Student\nBo Weeks|Student"],
  ["with middle names", "Ada|Jane|Page\nBo|Tom|Weeks"],
  ["in Classroom's grades", "Last Name,First Name,Week 1\nDate,,2 Oct\nPoints,,100\nPage,Ada,5\nWeeks,Bo,6"],
  ["copied from a page", "7B/Fr1\n2 students\nAda Page\nmore_vert\nBo Weeks\nPage 1 of 1"],
  ["with their needs", "Ada Page (PP)\nBo Weeks (EAL, PP)"],
  ["on one line", "Ada Page, Bo Weeks"],
  ["in one row", "Ada Page|Bo Weeks"],
  ["from an email", "Ada Page <ada@example.org>; Bo Weeks <bo@example.org>;"],
])("a class list %s gives the names alone", (_, text) => expect(pupilsIn(text)).toEqual(["Ada Page", "Bo Weeks"]));

test.each([
  ["that look like formulas and numbers", "1. =1+1\n2. 007\nPupil 2", ["=1+1", "007", "Pupil 2"]],
  ["that could be titles", "Ada|Page\nBo|Weeks\nCy|Day", ["Ada Page", "Bo Weeks", "Cy Day"]],
  ["that are titles too", "Ada|Last\nChristian|Day\nGiven|Moyo", ["Ada Last", "Christian Day", "Given Moyo"]],
  ["that are titles too, alone", "Ada\nChristian\nBo", ["Ada", "Christian", "Bo"]],
  ["under titles that are names too", "Last|Given\nPage|Ada", ["Ada Page"]],
  ["of two letters", "1 Al\n2 Bo", ["Al", "Bo"]],
  ["with a nickname", 'Robert "Bo" Weeks\n"Di" Young', ['Robert "Bo" Weeks', '"Di" Young']],
  ["wrapped over lines", "A Page, B Weeks, C Day,\nD Young, E Fox", ["A Page", "B Weeks", "C Day", "D Young", "E Fox"]],
  ["in Canvas's gradebook", 'Student,ID\nPoints Possible,\n"Page, Ada",12', ["Page, Ada"]],
  ["that only a form tells apart", "Sam Lee (7B)\nSam Lee (7C)\nBo (7B)", ["Sam Lee (7B)", "Sam Lee (7C)", "Bo"]],
  ["with a comma of their own", "Ada Page\nMartin King, Jr.\nBo", ["Ada Page", "Martin King, Jr.", "Bo"]],
  ["that many share", "Mo|Ali\nMo|Khan\nMo|Shah\nAmy|Cox", ["Mo Ali", "Mo Khan", "Mo Shah", "Amy Cox"]],
  ["with two surnames", "García López|María\nRuiz Gil|Ana", ["María García López", "Ana Ruiz Gil"]],
  ["in three columns", "Voornaam|Tussenvoegsel|Achternaam\nJan|van|Dam", ["Jan van Dam"]],
  ["in SIMS", "Surname Forename|Gender\nPAGE Ada|F", ["PAGE Ada"]],
  [
    "that are first names alone",
    "A, Bo, Cy, Di\nEve, Finn, Gus, Hal",
    ["A", "Bo", "Cy", "Di", "Eve", "Finn", "Gus", "Hal"],
  ],
  ["of no one", " |\n", []],
])("names %s are kept", (_, text, names) => expect(pupilsIn(text)).toEqual(names));
