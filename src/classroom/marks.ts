// A class's marks for one homework, from its graded files.

import { groupBy, itemAt, listOf, sum } from "../core/lists";
import { percentOf } from "../core/ratings";
import { count, fold, listed, quoted, tidy } from "../core/text";
import { readExchanges, RESPONSES } from "../log/format";
import { attemptsAt, bestOf, countedAttempt, markText, type Attempt } from "./attempts";
import type { GradedFile } from "./files";
import { partCount, type Homework } from "./homework";
import { sharedGames, type Done } from "./sharedGames";

export interface Mark extends GradedFile {
  readonly counted?: Attempt;
  readonly attempts?: number;
  /** About the homework, in plain words. */
  readonly notes: readonly string[];
  /** An earlier file is the same, and stands for it in the class's figures. */
  readonly isRepeat?: boolean;
}

export interface PartScore {
  /** Its place in the homework. */
  readonly index: number;
  readonly title: string;
  readonly percent: number;
  readonly wrongAnswers: readonly (readonly [answer: string, times: number])[];
}

export interface Marks {
  readonly homework?: Homework;
  readonly marks: readonly Mark[];
  /** The marks that make up the class's figures. */
  readonly counted: readonly Attempt[];
  /** Words come hardest first. */
  readonly parts: readonly PartScore[];
  /** Those on the class list who have not handed in. */
  readonly missing: readonly string[];
}

const MOST_WRONG_ANSWERS = 3;

const byLength = (one: readonly unknown[], other: readonly unknown[]) => other.length - one.length;

/** "Lovelace, Ada" is "Ada Lovelace". Anything less alike is for the teacher to judge. */
const nameKey = (name: string): string => fold(name.replace(/,/g, " ")).split(" ").sort().join(" ");

export function markClass(files: readonly GradedFile[], classList: readonly string[] = []): Marks {
  const withWork = files.filter((file): file is Done => file.work !== undefined);
  const everyCopy = groupBy(withWork, ({ player, work }) =>
    JSON.stringify([player, work.homework.id, work.rows.map(({ id, guesses }) => [id, guesses])]),
  );
  const copies = groupBy(everyCopy, (same) => itemAt(same, 0).work.homework.id).sort(byLength)[0] ?? [];
  const distinct = copies.map((same) => itemAt(same, 0));
  const homework = distinct[0]?.work.homework;
  if (!homework) return { marks: files.map((file) => ({ ...file, notes: [] })), counted: [], parts: [], missing: [] };

  const originals = new Map(copies.flatMap((same) => same.map((file): [GradedFile, Done] => [file, itemAt(same, 0)])));
  const { ownRows, sharersOf } = sharedGames(distinct);
  const namesakes = new Map(
    groupBy(distinct, ({ player }) => nameKey(player)).map((same) => [nameKey(itemAt(same, 0).player), same]),
  );
  const listedKeys = new Set(classList.map(nameKey));

  function markOf(given: GradedFile, set: Homework): Mark {
    const file = originals.get(given);
    if (!file) return { ...given, notes: given.reason ? [] : [otherWorkText(given, set)] };
    const { player, work } = file;
    const rows = ownRows(file);
    const attempts = attemptsAt(set, rows, work.openId);
    const counted = countedAttempt(set, attempts);
    const others = (found: readonly Done[] = []) =>
      listed(
        [...new Set(found)].filter((other) => other !== file).map((other) => other.file),
        3,
      );
    const sharers = others(sharersOf(rows));
    const sameName = player && others(namesakes.get(nameKey(player)));
    const alias = counted?.parts.find((row) => row?.player && nameKey(row.player) !== nameKey(player))?.player;
    const notes = [
      file !== given && `The same as ${file.file}, and counted once`,
      player === "" && "No name",
      player !== "" && classList.length > 0 && !listedKeys.has(nameKey(player)) && "This name is not on the class list",
      sharers && `Has the same game as ${sharers}`,
      sameName && `Has the same name as ${sameName}`,
      alias && `Played under the name ${quoted(alias)}`,
      ...attemptNotes(counted, attempts),
    ];
    return {
      ...given,
      counted,
      attempts: attempts.length,
      isRepeat: file !== given,
      notes: notes.flatMap((note) => note || []),
    };
  }

  const marks = files.map((file) => markOf(file, homework));
  const counted = marks.flatMap((mark) => (mark.isRepeat ? [] : (mark.counted ?? [])));
  const handedIn = new Set(files.map(({ player }) => nameKey(player)));
  return {
    homework,
    marks,
    counted,
    parts: partScores(homework, counted),
    missing: classList.filter((name) => !handedIn.has(nameKey(name))),
  };
}

function otherWorkText({ work }: GradedFile, set: Homework): string {
  if (!work) return "It holds no homework";
  return work.homework.title === set.title
    ? "Its homework is not the same as the others’, and may have been altered"
    : `It holds another homework, ${quoted(work.homework.title)}`;
}

function attemptNotes(counted: Attempt | undefined, attempts: readonly Attempt[]): (string | false)[] {
  if (!counted) return ["Not played"];
  const best = bestOf(attempts.filter(({ state }) => state === "finished"));
  return [
    counted.daysLate > 0 && `Played ${count(counted.daysLate, "day")} late`,
    counted.state === "open" && "The attempt is still open, and is marked as it stands",
    counted.state === "quit" &&
      (best ? `The attempt that counts was quit. The best finished one is ${markText(best)}` : "The attempt was quit"),
  ];
}

function partScores(homework: Homework, counted: readonly Attempt[]): PartScore[] {
  const scores = listOf(partCount(homework), (index) => {
    const rows = counted.flatMap(({ parts }) => parts[index] ?? []);
    const { pointsEach } = homework.assignment;
    const wrong = rows.flatMap((row) =>
      readExchanges(row.guesses).flatMap(([guess, response]) => (response === RESPONSES.wrong ? tidy(guess) : [])),
    );
    return {
      index,
      title: homework.words[index]?.[0] ?? `Game ${index + 1}`,
      percent: percentOf(sum(rows.map(({ points }) => Math.min(points, pointsEach))), counted.length * pointsEach),
      wrongAnswers: groupBy(wrong, fold)
        .sort(byLength)
        .slice(0, MOST_WRONG_ANSWERS)
        .map((same) => [itemAt(same, 0), same.length] as const),
    };
  });
  return homework.words.length > 0 ? scores.sort((one, other) => one.percent - other.percent) : scores;
}

const MOST_NOTES = 20;

/** All that there is to say of a file. */
export function notesText({ reason, notes, flags, remarks }: Mark): string {
  const more = flags.length > MOST_NOTES ? [`and ${flags.length - MOST_NOTES} more`] : [];
  return reason ? `Not graded: ${reason}` : [...notes, ...flags.slice(0, MOST_NOTES), ...more, ...remarks].join("; ");
}
