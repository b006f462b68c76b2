// The sheet of marks that a teacher gets: a row for each pupil, and the words from the hardest.

import { listOf, sum } from "../core/lists";
import { percentOf, ratingOf } from "../core/ratings";
import { COLOURS, RULED, TEACHING_PALETTE, TONES, type Style, type StyledCell } from "../core/style";
import { count, joined, type Cell } from "../core/text";
import type { PlainSheet } from "../workbook/plainSheet";
import { gradebookOf } from "../classroom/gradebook";
import { countingText, type Homework } from "../classroom/homework";
import { notesText, type HomeworkMarks, type Mark, type Marks } from "../classroom/marks";

const { main, tint } = TEACHING_PALETTE;

/** From no points to all of them. */
const FILLS = ["#F6C9CC", "#FCEBBE", "#DCEECD", "#A8DBB1"] as const;

const CENTRED: Style = { ...RULED, size: 10, align: "Center", fit: "shrink" };
const TEXT: Style = { ...RULED, isIndented: true, size: 10, fit: "wrap" };
const HEADER: Style = { size: 10, isBold: true, colour: main, fit: "wrap", borders: { bottom: { colour: main } } };

const cell = (value: Cell, style: Style, numberFormat?: string): StyledCell => ({ value, style, numberFormat });
const percent = (whole: number | undefined, style: Style) =>
  cell(whole === undefined ? "" : whole / 100, { ...style, isBold: true }, "0%");

const banner = (title: string, width: number): StyledCell[] =>
  listOf(width, (column) =>
    cell(column === 0 ? title : "", { fill: main, colour: COLOURS.paper, size: 20, isBold: true, isIndented: true }),
  );

/** One for each homework. Files that hold none are listed on the first. */
export function marksSheets({ rows, homeworks: [first, ...others] }: Marks): PlainSheet[] {
  if (!first) return [gradebookSheet(rows)];
  const strays = rows.filter(({ work }) => !work);
  return [{ ...first, marks: [...first.marks, ...strays] }, ...others].map(marksSheet);
}

function marksSheet(marks: HomeworkMarks): PlainSheet {
  const { homework, parts, missing, counted } = marks;
  const pupils = [...marks.marks].sort(
    (one, other) => Number(!one.player) - Number(!other.player) || one.player.localeCompare(other.player),
  );
  const handedIn = pupils.filter(({ isRepeat }) => !isRepeat).length;
  const toLookAt = pupils.filter((mark) => notesText(mark) !== "").length;
  const average =
    counted.length > 0
      ? percentOf(sum(counted.map(({ points }) => points)), sum(counted.map(({ possible }) => possible)))
      : undefined;
  const widths = [150, 96, 96, 84, 80, ...parts.map(() => 76), 300, 220];
  const tile: Style = {
    fill: tint,
    colour: main,
    isBold: true,
    align: "Center",
    fit: "shrink",
    borders: { right: { colour: COLOURS.paper, isThick: true } },
  };
  const alarm = toLookAt > 0 ? { fill: TONES.miss.fill, colour: TONES.miss.colour } : {};
  const band = { ...CENTRED, fill: tint };
  const isByWord = homework.words.length > 0;
  const headers = [
    "Pupil",
    "Points",
    "Score",
    "Rating",
    "Attempts",
    ...parts.map(({ title }) => title),
    "Notes",
    "File",
  ];
  return {
    title: `Marks ${homework.title}`,
    colour: main,
    widths,
    rows: [
      banner(`Marks: ${homework.title}`, widths.length),
      [
        cell(
          joined(
            " ",
            `${count(new Set(pupils.map(({ file }) => file)).size, "hand-in")} read.`,
            countingText(homework),
            isByWord && "Hardest words first.",
          ),
          { size: 10, colour: COLOURS.quiet, isIndented: true },
        ),
      ],
      ["Class average", "Handed in", "To look at"].map((label, index) =>
        cell(label, { ...tile, ...(index === 2 && alarm), size: 9, isLow: true }),
      ),
      [
        percent(average, { ...tile, size: 16 }),
        cell(handedIn, { ...tile, size: 16 }, `0" of ${handedIn + missing.length}"`),
        cell(toLookAt, { ...tile, ...alarm, size: 16 }),
      ],
      [],
      headers.map((header, column) =>
        cell(header, {
          ...HEADER,
          ...(column > 0 && column < headers.length - 2 ? { align: "Center" } : { isIndented: true }),
        }),
      ),
      ...pupils.map((mark) => pupilRow(mark, marks, homework)),
      ...missing.map((name) =>
        listOf(widths.length, (column) =>
          cell(column === 0 ? name : column === widths.length - 2 ? "Not handed in" : "", {
            ...TEXT,
            colour: COLOURS.quiet,
          }),
        ),
      ),
      [
        cell("Class", { ...band, isBold: true, align: "Left", isIndented: true }),
        cell("", band),
        percent(average, band),
        cell("", band),
        cell("", band),
        ...parts.map((part) => percent(average === undefined ? undefined : part.percent, band)),
        cell("", band),
        cell("", band),
      ],
      ...(isByWord && average !== undefined ? wordRows(marks) : []),
    ],
  };
}

function pupilRow(mark: Mark, { parts }: HomeworkMarks, { assignment }: Homework): StyledCell[] {
  const { player, file, counted, attemptCount = "" } = mark;
  const pointsEach = assignment.pointsAfter(0);
  const pointsCell = (points: number) =>
    cell(points, {
      size: 10,
      align: "Center",
      fill: FILLS[Math.round(((FILLS.length - 1) * points) / pointsEach)],
    });
  return [
    cell(player, { ...TEXT, isBold: true }),
    cell(counted?.points ?? "", CENTRED, counted && `0" of ${counted.possible}"`),
    percent(counted?.percent, CENTRED),
    cell(counted ? ratingOf(counted.percent) : "", CENTRED),
    cell(attemptCount, CENTRED),
    ...parts.map(({ index }) => (counted ? pointsCell(counted.parts[index]?.points ?? 0) : cell("", CENTRED))),
    cell(notesText(mark), { ...TEXT, colour: TONES.miss.colour }),
    cell(file, { ...TEXT, size: 9, colour: COLOURS.quiet }),
  ];
}

const wordRows = ({ parts }: HomeworkMarks): StyledCell[][] => [
  [],
  ["Word", "Class score", "Commonest wrong answers", "", ""].map((header, column) =>
    cell(header, { ...HEADER, fit: undefined, ...(column === 1 ? { align: "Center" } : { isIndented: true }) }),
  ),
  ...parts.map(({ title, percent: score, wrongAnswers }) => [
    cell(title, { ...TEXT, isBold: true }),
    percent(score, CENTRED),
    ...[wrongAnswers.map(([answer, times]) => `${answer} (${times})`).join(", "), "", ""].map((text) =>
      cell(text, { ...TEXT, fit: undefined }),
    ),
  ]),
];

/** For workbooks that were played freely. */
function gradebookSheet(marks: readonly Mark[]): PlainSheet {
  const gradebook = gradebookOf(marks);
  const widths = gradebook.widths.map((characters) => 8 * characters);
  const rows = gradebook.rows.map((row) => row.map((value) => cell(value, typeof value === "number" ? CENTRED : TEXT)));
  return {
    title: "Marks",
    colour: main,
    widths,
    rows: [banner("Marks", widths.length), gradebook.headers.map((header) => cell(header, HEADER)), ...rows],
  };
}
