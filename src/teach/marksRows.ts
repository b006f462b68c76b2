// What the Marks sheet shows, for a homework or for a pupil's term.

import type { MarkedPart } from "../classroom/attempts";
import { gradebookOf } from "../classroom/gradebook";
import { countingText } from "../classroom/homework";
import type { Mark } from "../classroom/marks";
import { sum } from "../core/lists";
import { COLOURS, TONES, type Style, type StyledCell } from "../core/style";
import { count, joined } from "../core/text";
import { countedIn, termOf, type Standing } from "../markbook/standings";
import { hardestFirst, partScores, percentIn, wordsUnder, type PartScore } from "../markbook/words";
import { withWholeWords } from "../workbook/fit";
import type { PlainSheet } from "../workbook/plainSheet";
import { about, BAND, banner, cell, CENTRED, DAY, FILLS, HEADER, LEFT, PERCENT, TEXT } from "./look";

/** The banner, a line about the marks, and the header. */
export const HEAD_ROWS = 3;

const PART_WIDTH = 92;
const MOST_WRONG_ANSWERS = 5;

const NAME: Style = { ...TEXT, isBold: true };
const NOTE: Style = { ...TEXT, colour: TONES.miss.colour };

const heading = (text: string): StyledCell => cell(text, { ...HEADER, ...LEFT });

const markCell = ({ mark }: Pick<Standing["pupils"][number], "mark">): StyledCell =>
  cell(mark ?? "", { ...CENTRED, isBold: true }, PERCENT);

function notesCell({ mark, notes }: Standing["pupils"][number]): StyledCell {
  if (notes.length > 0) return cell(notes.join("; "), NOTE);
  return cell(mark === undefined ? "Not handed in" : "", { ...TEXT, colour: COLOURS.quiet });
}

const scoreCell = (score: PartScore, style: Style): StyledCell =>
  cell(score.possible > 0 ? percentIn(score) / 100 : "", style, PERCENT);

export function homeworkRows(standing: Standing, className: string | undefined): PlainSheet {
  const { homework, pupils } = standing;
  const isByWord = homework.words.length > 0;
  const scores = partScores(countedIn(standing));
  const answered = hardestFirst(scores);
  const parts = isByWord ? [...answered, ...scores.filter((score) => !answered.includes(score))] : scores;
  const marks = pupils.flatMap(({ mark }) => (typeof mark === "number" ? mark : []));
  const pointsEach = homework.assignment.pointsAfter(0);
  // A word that was never answered earns nothing, but tells nothing of whether it is known.
  const pointsCell = (part?: MarkedPart) =>
    part?.answers.length
      ? cell(part.points, {
          size: 10,
          align: "Center",
          fill: FILLS[Math.round(((FILLS.length - 1) * part.points) / pointsEach)],
        })
      : cell("", CENTRED);
  const widths = [190, 84, 300, ...parts.map(() => PART_WIDTH)];
  return {
    widths,
    rows: [
      banner(joined(": ", className, homework.title), widths.length),
      about(
        `${marks.length} of ${count(pupils.length, "pupil")} in.`,
        joined(" ", countingText(homework), isByWord && "The hardest words come first, with each pupil’s points."),
      ),
      [
        heading("Pupil"),
        cell("Mark", HEADER),
        heading("Notes"),
        ...parts.map(({ title }) => cell(title, withWholeWords(title, PART_WIDTH, HEADER))),
      ],
      ...pupils.map((pupil) => [
        cell(pupil.name, NAME),
        markCell(pupil),
        notesCell(pupil),
        ...parts.map(({ index }) => pointsCell(pupil.counted?.parts[index])),
      ]),
      [
        cell("Class", { ...BAND, ...LEFT }),
        cell(marks.length > 0 ? Math.round((10_000 * sum(marks)) / marks.length) / 10_000 : "", BAND, PERCENT),
        cell("", BAND),
        ...parts.map((score) => scoreCell(score, BAND)),
      ],
      ...(isByWord && answered.length > 0 ? wordRows(answered) : []),
    ],
  };
}

const wordRows = (scores: readonly PartScore[]): StyledCell[][] => [
  [],
  [heading("Word"), cell("Class", HEADER), heading("Commonest wrong answers")],
  ...scores.map((score) => {
    const wrong = score.wrongAnswers.slice(0, MOST_WRONG_ANSWERS).map(({ answer, pupils }) => `${answer} (${pupils})`);
    return [cell(score.title, NAME), scoreCell(score, CENTRED), cell(wrong.join(", "), TEXT)];
  }),
];

/** `term` has each of the class's homeworks, the oldest first. */
export function pupilRows(name: string, term: readonly Standing[]): PlainSheet {
  const own = termOf(name, term);
  const missed = wordsUnder(100, [own.map(countedIn)]);
  const widths = [190, 84, 84, 360];
  const wide = (first: StyledCell, text: string, style: Style) => [
    first,
    ...[text, "", ""].map((piece) => cell(piece, { ...style, fit: undefined })),
  ];
  return {
    widths,
    rows: [
      banner(name, widths.length),
      about(`${count(own.length, "homework")}.`, `${count(missed.length, "word")} still missed.`),
      [heading("Homework"), cell("Due", HEADER), cell("Mark", HEADER), heading("Notes")],
      ...own.flatMap(({ homework, due, pupils }) =>
        pupils.map((pupil) => [
          cell(homework.title, NAME),
          cell(due ?? "", CENTRED, DAY),
          markCell(pupil),
          notesCell(pupil),
        ]),
      ),
      ...(missed.length > 0 ? [[], wide(heading("Still missed"), "Hint", { ...HEADER, ...LEFT })] : []),
      ...missed.map(({ word, hint }) => wide(cell(word, NAME), hint, TEXT)),
    ],
  };
}

/** For workbooks that were played with no homework. */
export function freePlayRows(marks: readonly Mark[]): PlainSheet {
  const gradebook = gradebookOf(marks);
  const widths = gradebook.widths.map((characters) => 8 * characters);
  const rows = gradebook.rows.map((row) => row.map((value) => cell(value, typeof value === "number" ? CENTRED : TEXT)));
  return {
    widths,
    rows: [
      banner("Free play", widths.length),
      about(`${count(marks.length, "workbook")} with no homework.`, ""),
      gradebook.headers.map((header) => cell(header, HEADER)),
      ...rows,
    ],
  };
}
