// A pupil's attempts at a homework, from their rows in the log, and which of them counts.

import type { LogRow } from "../core/game";
import { groupBy, itemAt, last, listOf, sum } from "../core/lists";
import { percentOf } from "../core/ratings";
import { joined, tidy } from "../core/text";
import { readPairs, RESULTS } from "../log/format";
import { wordKey } from "../wordLists/bank";
import { partCount, type Homework } from "./homework";

export interface Attempt {
  /** The row of each word or game, in the homework's order, if it was reached. */
  readonly parts: readonly (LogRow | undefined)[];
  readonly points: number;
  readonly possible: number;
  readonly percent: number;
  readonly state: "finished" | "quit" | "open";
  readonly daysLate: number;
}

export const homeworkIdOf = (row: LogRow): string | undefined => readPairs(row.settings).Homework;

/** The oldest first. `openId` is a game that is still running, whose rows are as it stands. */
export function attemptsAt(homework: Homework, rows: readonly LogRow[], openId?: string): Attempt[] {
  const own = rows.filter((row) => row.game === homework.game.id && homeworkIdOf(row) === homework.id);
  const attempts: LogRow[][][] = [];
  for (const game of groupBy(own, ({ id }) => id)) {
    const latest = last(attempts);
    if (latest && latest.length < homework.games && !latest.flat().some(isQuit)) latest.push(game);
    else attempts.push([game]);
  }
  return attempts.map((games) => attemptOf(homework, games, openId));
}

const isQuit = ({ result }: LogRow): boolean => result === RESULTS.quit;

function attemptOf(homework: Homework, games: readonly LogRow[][], openId?: string): Attempt {
  const { words, assignment, due = Infinity } = homework;
  const rows = games.flat();
  const byWord = new Map(rows.map((row) => [wordKey(tidy(row.secret)), row]));
  const parts = listOf(partCount(homework), (index) =>
    words.length > 0 ? byWord.get(wordKey(words[index]?.[0] ?? "")) : rows[index],
  );
  const points = sum(parts.map((row) => Math.min(row?.points ?? 0, assignment.pointsEach)));
  const possible = parts.length * assignment.pointsEach;
  const isOpen = rows.some(({ id }) => id === openId) || (games.length < homework.games && !rows.some(isQuit));
  return {
    parts,
    points,
    possible,
    percent: percentOf(points, possible),
    state: isOpen ? "open" : rows.some(isQuit) ? "quit" : "finished",
    daysLate: Math.max(0, Math.floor(Math.max(...rows.map(({ date }) => date))) - due),
  };
}

export const bestOf = (attempts: readonly Attempt[]): Attempt | undefined =>
  [...attempts].sort((one, other) => other.points - one.points)[0];

/** A late attempt counts only if none was on time, and one that was not finished never replaces one that was. */
export function countedAttempt({ counts }: Homework, all: readonly Attempt[]): Attempt | undefined {
  const narrowed = (attempts: readonly Attempt[], isPreferred: (attempt: Attempt) => boolean) =>
    attempts.some(isPreferred) ? attempts.filter(isPreferred) : attempts;
  const timely = narrowed(all, ({ daysLate }) => daysLate === 0);
  if (counts === "first") return timely[0];
  const finished = narrowed(timely, ({ state }) => state === "finished");
  return counts === "best" ? bestOf(finished) : last(finished);
}

export const markText = ({ points, possible, percent }: Attempt): string => `${points} of ${possible} (${percent}%)`;

/** What the pupil is told of how they stand, if they have begun. */
export function standingOf(
  homework: Homework,
  rows: readonly LogRow[],
): { text: string; isUnderWay: boolean } | undefined {
  const attempts = attemptsAt(homework, rows);
  const counted = countedAttempt(homework, attempts);
  if (!counted) return undefined;
  const latest = itemAt(attempts, attempts.length - 1);
  if (latest.state === "open") {
    return {
      text: `You have played ${latest.parts.filter(Boolean).length} of ${homework.games} games, and won ${latest.points}.`,
      isUnderWay: true,
    };
  }
  const text = joined(
    " ",
    `Your mark: ${markText(latest)}.`,
    latest === counted
      ? "This attempt counts."
      : `This attempt does not count; the one that does is ${markText(counted)}.`,
    latest.daysLate > 0 && "It was late.",
    "To hand in, save this workbook and give it to your teacher.",
  );
  return { text, isUnderWay: false };
}
